import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Map;

/** Works in the sound room by keyboard alone. Arguments: its URL, and the folder of its bank. */
final class RoomCheck {
  private static final String TAB = "\uE004";
  private static final String ENTER = "\uE007";
  private static final String ESCAPE = "\uE00C";
  private static final String END = "\uE010";
  private static final String RIGHT = "\uE014";
  private static final String DOWN = "\uE015";
  private static final String PEAK = "parseFloat(text('#peak').replace('\\u2212', '-'))";

  private final Browser page;
  private final Path work;

  private RoomCheck(Browser page, Path work) {
    this.page = page;
    this.work = work;
  }

  public static void main(String[] args) throws Exception {
    Path work = Path.of(args[1]);
    try (Browser page = new Browser(work)) {
      page.post("/url", Map.of("url", args[0]));
      RoomCheck check = new RoomCheck(page, work);
      try {
        check.playsAndDownloads();
        check.movesTheSound();
        check.followsSaves();
        check.leavesALoopItsOwnVolume();
        check.keepsTextAsText();
        check.runsTheCriteria();
        check.opensAScene();
      } catch (AssertionError e) {
        page.screenshot("failure");
        System.err.println(page.post("/se/log", Map.of("type", "browser")));
        throw e;
      }
      check.staysAtHomeWithoutErrors();
    }
    System.out.println("room: passed");
  }

  private void find(String id) throws Exception {
    page.press(ESCAPE + "/" + id + ENTER);
    page.expect("text('#title') === '" + id + "' && $('#sound').ariaBusy === 'false'");
  }

  private void tabTo(String selector) throws Exception {
    Browser.await(
        "Tab reaches " + selector,
        () -> {
          page.press(TAB);
          return page.value("document.activeElement.matches('" + selector + "')").asBoolean();
        });
  }

  private void save(String text) throws Exception {
    Files.move(
        Files.writeString(work.resolve("draft"), text),
        work.resolve("tuning.json"),
        StandardCopyOption.REPLACE_EXISTING);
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
    Browser.await(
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
    tabTo("[type=range][data-name=distance]");
    page.press(RIGHT.repeat(60));
    page.expect(PEAK + " < " + (near - 1));
    tabTo("[type=number][data-name=direction]");
    page.press("90" + ENTER);
    page.expect("parseFloat(text('#balance')) > 0.2");
    tabTo("[type=number][data-name=pitch]");
    page.press("2" + ENTER);
    page.expect("parseFloat(text('#centroid')) > 1800");
    page.press(ESCAPE + "r");
    page.expect("text('#plan') === firstPlan");
  }

  private void followsSaves() throws Exception {
    String good = Files.readString(work.resolve("tuning.json"));
    double before = page.value(PEAK).asDouble();
    save(good.replace("0.25", "0.025"));
    page.expect(PEAK + " < " + (before - 10));
    save(good.replace("0.25", "\"<u>loud</u>\""));
    page.expect(
        "text('#problems').includes('tuning.json:6') && text('#problems code').includes('<u>loud</u>')");
    page.expect("$('#sound').ariaBusy === 'false' && " + PEAK + " < " + (before - 10));
    page.screenshot("problem");
    save(good);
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
    page.press("/" + "\uE003" + ESCAPE + "c");
    page.expect(
        "$('#findings').rows.length === 10 && $('#findings td.pass') && text('#findings tr:last-child').includes('listen')");
    page.screenshot("sound");
    page.press("e");
    page.expect("text('#title').endsWith('C10') && text('#seconds') === '3.00 s'");
    page.screenshot("ear");
  }

  private void opensAScene() throws Exception {
    page.press("2");
    page.pick("#scene-file", work.resolve("fight.jsonl"));
    page.expect(
        "['cooldown', 'gave its place to beep', '<i>unheard</i>unknown'].every((words) => text('#losses').includes(words))");
    page.expect("text('#scene-about').endsWith('3 refused \\u00b7 1 stolen')");
    for (String ink :
        new String[] {"95,212,192", "122,167,255", "242,184,75", "255,122,122", "58,85,96"}) {
      page.expect(
          "((c) => c.getContext('2d').getImageData(0, 0, c.width, c.height).data.join().includes('"
              + ink
              + "'))($('#timeline'))");
    }
    page.press(END);
    page.expect("text('#cursor') === '4.00 s'");
    tabTo("#losses button");
    page.press(ENTER);
    page.expect("text('#cursor') === '0.21 s'");
    page.screenshot("scene");
  }

  private void staysAtHomeWithoutErrors() throws Exception {
    page.expect(
        "performance.getEntriesByType('resource').every(({ name }) => new URL(name).origin === location.origin)");
    for (JsonNode entry : page.post("/se/log", Map.of("type", "browser"))) {
      if (entry.get("level").asText().equals("SEVERE")) {
        throw new AssertionError("The browser logged " + entry.get("message"));
      }
    }
  }
}
