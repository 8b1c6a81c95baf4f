/** Reads a scene's timeline, and finds out why a play was not heard. */
final class SceneCheck extends Check {
  @Override
  void run() throws Exception {
    copy("tuning.json", "fight.jsonl");
    openRoom("--bank", "foley", "--bank", "game_sfx", "--bank", "library", "--bank", "tuning.json");
    page.expect("text('#plan')");
    opensAScene();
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
    page.tabTo("#losses button");
    page.press(ENTER);
    page.expect("text('#cursor') === '0.21 s'");
    page.screenshot("scene");
  }
}
