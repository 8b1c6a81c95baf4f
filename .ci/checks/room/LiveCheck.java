import java.nio.file.Files;

/** Loops and scores play on together, and follow their controls and saves as they sound. */
final class LiveCheck extends Studio {
  @Override
  void run() throws Exception {
    openStudio();
    playsUntilStopped();
    followsItsControls();
    followsSaves();
    mixes();
    playsOnUnderANewName();
    changesScore();
    endsWithItsTab();
  }

  private void playsUntilStopped() throws Exception {
    choose("calm", "score");
    page.press(" ");
    hearWithout(300, 600);
    choose("hum", "loop");
    page.press(" ");
    page.expect("text('#play') === 'Stop' && $$('#playing-list li').length === 2");
    // Ten seconds in, which is past the end of both renderings.
    page.expect("parseInt(text('[data-item=\"score:calm\"] small').slice(4)) >= 5");
    hearAt(1000, 0, 300);
    page.screenshot("live");
  }

  private void followsItsControls() throws Exception {
    type("power", "0.125" + ENTER);
    hearAt(1000, -12, 300);
    type("volume", "2" + ENTER);
    hearAt(1000, -6, 300);
    choose("calm", "score");
    type("danger", "1" + ENTER);
    hearAt(600, 0, 300);
    page.expect("text('#parts').includes('gain 1 (follows danger)')");
    page.screenshot("score");
    watchFor("level(3000) > -55 && level(300) > -55");
    choose("ping", "");
    expectPassed();
    type("volume", "0.5" + ENTER);
    page.click("[data-item='sound:hum'] .name");
    page.expect("$('#box-volume').value === '2' && $('[data-name=power]').value === '0.125'");
  }

  private void followsSaves() throws Exception {
    String bank = Files.readString(work.resolve("studio.json"));
    save("studio.json", bank.replace("1000", "1500").replace("600", "750"));
    hearWithout(1500, 1000);
    hearAt(1500, -6, 300);
    hearWithout(750, 600);
    page.expect("parseInt(text('[data-item=\"score:calm\"] small').slice(4)) >= 5");
    page.press(" ");
    hearWithout(300, 1500);
  }

  private void mixes() throws Exception {
    page.press(" 3");
    hear(1500);
    page.expect("text('#mixer [data-bus=radio] .chain').includes('gain')");
    page.expect("/\\d/.test(text('#mixer [data-bus=music] .loudness'))");
    page.click("#mixer [data-bus=music] .mute");
    hearWithout(1500, 300);
    page.screenshot("mixer");
    page.click("#mixer .reset-mix");
    page.click("#mixer [data-bus=music] .solo");
    hearWithout(300, 1500);
    page.press("1");
    page.click("#mix-changed");
    page.click("#mixer .reset-mix");
    hear(1500);
    page.press("1");
  }

  private void playsOnUnderANewName() throws Exception {
    String bank = Files.readString(work.resolve("studio.json"));
    save("studio.json", bank.replace("hum", "drone").replace("1500", "1250"));
    page.expect("text('#title') === 'drone' && $('[data-item=\"sound:drone\"]')");
    hearAt(1250, -6, 300);
  }

  private void changesScore() throws Exception {
    choose("calm", "score");
    page.expect("text('#parts').includes('<b>battle</b>on the bar, fading 0.2 s')");
    page.click("#parts .go");
    hearWithout(2000, 300);
    page.expect("text('#playing-list .name') === '<b>battle</b>' && !$('#playing b, #list b, #parts b')");
  }

  /** The room has engines for four tabs, so the fifth would be refused if any were left. */
  private void endsWithItsTab() throws Exception {
    for (int tab = 0; tab < 4; tab++) {
      page.reload();
      page.expect("text('#title') === 'calm' && $('#playing').hidden");
      page.press(" ");
      page.expect("$('#live-level').value > -40");
    }
    stopAll();
  }
}
