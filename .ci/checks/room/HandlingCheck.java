import java.nio.file.Files;
import java.nio.file.Path;

/** The page does what a new user expects of its search, keys and boxes, and keeps its place. */
final class HandlingCheck extends Check {
  private static final String LISTED = "$$('[role=option] span').map((id) => id.textContent)";
  private static final String BANK =
      """
      {sounds: [{id: 'beep', bus: 'sfx', vars: {pitch: [0.9, 1.1]}, layers: [{duration: 0.2, gain: 0.25,
         source: {kind: 'osc', frequency: {set: {param: 'pitch', scale: 1000}}},
         envelope: [[0, 1, 'set'], ['1d', 0, 'linear']]}]}],
       samples: [{id: 'lost', bus: 'sfx', close: 'nowhere.wav', fallback: 'sfx_pistol'}]}
      """;

  @Override
  void run() throws Exception {
    save("own.json", BANK);
    earshot("render", "beep", "--bank", "own.json", "--occlusion", "0.5", "--volume", "0.25", "--out", "expected.wav");
    openRoom("--bank", "foley", "--bank", "game_sfx", "--bank", "library", "--bank", "own.json");
    page.expect("text('#plan')");
    findsByWhatPeopleSay();
    keepsTheKeysInTheSearchBox();
    takesShortcutsAfterAClick();
    showsBounds();
    downloadsWhatTheControlsSay();
    keepsItsPlace();
    tellsOfAMissingFileInC10();
    showsAllTheCriteria();
  }

  private void find(String id) throws Exception {
    page.press(ESCAPE + "/" + id + ENTER);
    page.expect("text('#title') === '" + id + "' && $('#sound').ariaBusy === 'false'");
  }

  private void findsByWhatPeopleSay() throws Exception {
    page.press("/footsteps");
    page.expect(LISTED + ".every((id) => id.includes('step')) && " + LISTED + ".includes('sfx_step')");
    String[][] firsts = {
      {"walking on snow", "step_snow"},
      {"helicopter", "rotor_blades"},
      {"explsion", "sfx_explosion"},
      {"car", "engine_saw"},
      {"doorbell", "door_open"}
    };
    for (String[] pair : firsts) {
      page.press(ESCAPE + "/" + pair[0]);
      page.expect(LISTED + "[0] === '" + pair[1] + "'");
    }
  }

  private void keepsTheKeysInTheSearchBox() throws Exception {
    page.press(ESCAPE + "/zzz" + ENTER + DOWN + "]2");
    page.expect("$('#search').value === 'zzz]2' && text('#list-count') === 'Nothing matches'");
    page.expect("$('#seed').value === '1' && !$('#sounds-view').hidden");
  }

  private void takesShortcutsAfterAClick() throws Exception {
    find("beep");
    page.click("#autoplay");
    page.value("$('#audio').onplay = () => { window.plays = (window.plays ?? 0) + 1; }");
    String[] controls = {"#box-volume", "#range-occlusion", "#choice-environment option", "#reset"};
    for (int i = 0; i < controls.length; i++) {
      page.expect("$('#audio').paused");
      page.click(controls[i]);
      int seed = page.value("+$('#seed').value").asInt();
      page.press("] ");
      page.expect("window.plays === " + (i + 1) + " && +$('#seed').value === " + (seed + 1));
    }
    page.press("r");
  }

  private void showsBounds() throws Exception {
    String[][] cases = {
      {"occlusion", "5", "1", "from 0 to 1"},
      {"distance", "-5", "0", "0 or more"},
      {"volume", "500", "100", "from 0 to 100"},
      {"direction", "270", "180", "to 180"},
      {"intensity", "--", "", "not a number"}
    };
    for (String[] typed : cases) {
      type(typed[0], typed[1] + TAB);
      page.expect(
          "$('#box-%1$s').value === '%2$s' && text('#box-%1$s-note').includes('%3$s')"
              .formatted(typed[0], typed[2], typed[3]));
    }
    page.screenshot("bounds");
    page.press(ESCAPE + "r");
    page.expect("$$('.bounds').every((note) => !note.textContent)");
  }

  /** The last number is not even entered. */
  private void downloadsWhatTheControlsSay() throws Exception {
    type("occlusion", "0.5");
    type("volume", "0.25");
    page.click("#download");
    Path saved = work.resolve("beep_seed_1.wav");
    await(
        "the download equals earshot render's file",
        () -> Files.exists(saved) && Files.mismatch(saved, work.resolve("expected.wav")) < 0);
  }

  private void keepsItsPlace() throws Exception {
    page.press("/" + BACKSPACE);
    type("pitch", "1.");
    save("own.json", BANK.replace("beep", "bleep").replace("1.1", "1.5"));
    page.expect("text('#title') === 'bleep' && text('[aria-selected=true]') === 'bleep'");
    page.press("25" + ENTER);
    page.expect("text('#plan').includes('1250')");

    page.press("/ble");
    page.click("#show-mixer");
    page.click("#box-volume");
    page.reload();
    page.expect("text('#title') === 'bleep' && !$('#mixer').hidden && $('#search').value === 'ble'");
    page.expect("document.activeElement.id === 'box-volume' && $('#box-volume').value === '0.25'");
    page.expect("$('[data-name=pitch]').value === '1.25' && !$('#autoplay').checked");
    page.press(ESCAPE + "r1");
  }

  private void tellsOfAMissingFileInC10() throws Exception {
    find("lost");
    page.press("e");
    page.expect("text('#title') === 'lost \\u00b7 C10 with files missing'");
    page.expect("/nowhere.wav: no such file.*fallback/s.test(text('#notices'))");
    page.screenshot("missing");
  }

  private void showsAllTheCriteria() throws Exception {
    find("sfx_pistol");
    page.press("c");
    page.expect("$('#findings').rows.length === 10");
    page.expect("$('#findings').getBoundingClientRect().bottom <= $('#criteria').getBoundingClientRect().bottom");
    page.expect("$('#criteria').getBoundingClientRect().bottom <= innerHeight");
    page.press("f");
    page.expect("$('#plots').clientHeight > 180");
  }
}
