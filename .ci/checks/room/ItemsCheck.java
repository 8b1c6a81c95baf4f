import java.nio.file.Files;
import java.nio.file.Path;

/** Every kind of item in a bank is listed, and is heard. */
final class ItemsCheck extends Studio {
  @Override
  void run() throws Exception {
    openStudio();
    sequences();
    snapshot();
    bus();
    events();
    line();
  }

  private void sequences() throws Exception {
    choose("album", "playlist");
    page.press(" ");
    hearWithout(3000, 4000);
    page.expect("text('#playing-list small') === 'pong' && $('#playing-list .skip')");
    hearWithout(4000, 3000);
    stopAll();
    choose("forest", "scatterer");
    page.press(" ");
    hear(4000);
    stopAll();
  }

  private void snapshot() throws Exception {
    choose("low", "loop");
    page.press(" ");
    choose("hum", "loop");
    page.press(" ");
    hearAt(1000, 0, 300);
    choose("underwater", "snapshot");
    page.expect("$('[data-name=on]').selectedOptions[0].text === 'all that plays' && /\\d/.test(text('#peak'))");
    page.press(" ");
    page.expect("level(300) > -55 && level(1000) < level(300) - 20");
    page.screenshot("snapshot");
    type("weight", "0" + ENTER);
    hearAt(1000, 0, 300);
    stopAll();
  }

  /** With nothing playing, it brings a sound to be heard on. */
  private void bus() throws Exception {
    choose("radio", "bus");
    page.click("[data-name=on] option[value='\"drums\"']");
    type("signal", "1" + ENTER + " ");
    hear(2000);
    page.expect("text('#parts').includes('gain 0.2 (follows signal)')");
    page.expect("$('#live-level').value > -40 && $('#live-level').value < -32");
    page.screenshot("bus");
    type("signal", "0.25" + ENTER);
    page.expect("$('#live-level').value > -52 && $('#live-level').value < -44");
    stopAll();
  }

  private void events() throws Exception {
    watchFor("level(3000) > -55");
    choose("land", "event");
    expectPassed();
    watchFor("level(4000) > -55");
    page.click("#part-1-try");
    expectPassed();
    page.expect("text('#parts .answers') === 'speed from 3play pongTry' && !$('#parts i, #controls i')");
    page.screenshot("event");

    page.press("d");
    save("land.jsonl", page.value("text('#plan')").asText());
    earshot("render", "--scene", "land.jsonl", "--bank", "studio.json", "--mix", "dry", "--out", "expected.wav");
    Path saved = work.resolve("land_seed_1.wav");
    await(
        "the download equals earshot render's file",
        () -> Files.exists(saved) && Files.mismatch(saved, work.resolve("expected.wav")) < 0);

    choose("ignite", "event");
    page.press(" ");
    hear(2000);
    page.click("[data-item='sound:drums'] .stop");
    page.expect("$('#playing').hidden && $('#live-level').value === -60");
  }

  private void line() throws Exception {
    choose("low", "loop");
    page.press(" ");
    hear(300);
    // The line is 6 dB above the music, which ducks by 8.
    watchFor(
        "text('#caption') === '<u>Crow</u>: Up, then.' && !$('body u') && level(5000) > -55"
            + " && Math.abs(level(5000) - level(300) - 14) < 1.5");
    choose("hello", "line");
    expectPassed();
    page.screenshot("line");
  }
}
