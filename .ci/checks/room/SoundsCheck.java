import java.nio.file.Files;
import java.nio.file.Path;

/** Works in the Sounds view by keyboard alone. */
final class SoundsCheck extends Check {
  private static final String PEAK = "parseFloat(text('#peak').replace('\\u2212', '-'))";

  @Override
  void run() throws Exception {
    copy("tuning.json");
    earshot("render", "beep", "--bank", "tuning.json", "--seed", "2", "--out", "expected.wav");
    openRoom("--bank", "foley", "--bank", "game_sfx", "--bank", "library", "--bank", "tuning.json");
    playsAndDownloads();
    movesTheSound();
    followsSaves();
    leavesALoopItsOwnVolume();
    keepsTextAsText();
    runsTheCriteria();
  }

  private void find(String id) throws Exception {
    page.press(ESCAPE + "/" + id + ENTER);
    page.expect("text('#title') === '" + id + "' && $('#sound').ariaBusy === 'false'");
  }

  private void playsAndDownloads() throws Exception {
    page.expect("text('#plan')");
    page.press(DOWN);
    page.expect("text('#title') === text('#option-1 span')");
    find("beep");
    page.expect(
        "$('#audio').played.length && Math.abs(parseFloat(text('#centroid')) - 1000) < 100");
    // The spectrogram's brightest row, early in the sound, is the one for 1 kHz.
    page.expect(
        """
        ((canvas) => {
          const rows = canvas.height - 18;
          const reds = canvas.getContext('2d').getImageData(70, 0, 1, rows).data.filter((_, i) => i % 4 === 0);
          return Math.abs(40 * 500 ** (1 - reds.indexOf(Math.max(...reds)) / rows) - 1000) < 150;
        })($('#spectrogram'))""");
    page.value("window.firstPlan = text('#plan')");
    page.press("]");
    page.expect("$('#seed').value === '2' && text('#plan') !== firstPlan");
    page.press("d");
    Path saved = work.resolve("beep_seed_2.wav");
    await(
        "the download equals earshot render's file",
        () -> Files.exists(saved) && Files.mismatch(saved, work.resolve("expected.wav")) < 0);
    page.expect("$('#audio').paused");
    page.value("$('#audio').onplay = () => { window.replayed = true; }");
    page.press(" ");
    page.expect("window.replayed");
    page.press("[");
    page.expect("text('#plan') === firstPlan");
  }

  private void movesTheSound() throws Exception {
    double near = page.value(PEAK).asDouble();
    page.tabTo("[type=range][data-name=distance]");
    page.press(RIGHT.repeat(60));
    page.expect(PEAK + " < " + (near - 1));
    page.tabTo("[type=number][data-name=direction]");
    page.press("90" + ENTER);
    page.expect("parseFloat(text('#balance')) > 0.2");
    page.tabTo("[type=number][data-name=pitch]");
    page.press("2" + ENTER);
    page.expect("parseFloat(text('#centroid')) > 1800");
    page.press(ESCAPE + "r");
    page.expect("text('#plan') === firstPlan");
  }

  private void followsSaves() throws Exception {
    String good = Files.readString(work.resolve("tuning.json"));
    double before = page.value(PEAK).asDouble();
    save("tuning.json", good.replace("0.25", "0.025"));
    page.expect(PEAK + " < " + (before - 10));
    save("tuning.json", good.replace("0.25", "\"<u>loud</u>\""));
    page.expect(
        "text('#problems').includes('tuning.json:6') && text('#problems code').includes('<u>loud</u>')");
    page.expect("$('#sound').ariaBusy === 'false' && " + PEAK + " < " + (before - 10));
    page.screenshot("problem");
    save("tuning.json", good);
    page.expect("$('#problems').hidden && text('#plan') === firstPlan");
    find("missing_take");
    page.expect("text('#notices').includes('nowhere.wav: no such file')");
  }

  private void leavesALoopItsOwnVolume() throws Exception {
    find("quiet_hum");
    page.expect(PEAK + " < -20");
  }

  private void keepsTextAsText() throws Exception {
    find("<img src=x>");
    page.expect("text('#about').includes('<b>bold</b>') && !$('main img, main b, main script')");
  }

  private void runsTheCriteria() throws Exception {
    find("impact_metal");
    page.press("/" + BACKSPACE + ESCAPE + "c");
    page.expect(
        "$('#findings').rows.length === 10 && $('#findings td.pass') && text('#findings tr:last-child').includes('listen')");
    page.screenshot("sound");
    page.press("e");
    page.expect("text('#title').endsWith('C10') && text('#seconds') === '3.00 s'");
    page.screenshot("ear");
  }
}
