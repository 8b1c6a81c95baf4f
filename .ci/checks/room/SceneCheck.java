import java.nio.file.Files;

/** Reads a scene's timeline, and finds out why a play was not heard. */
final class SceneCheck extends Check {
  private static final String VOICE = "95,212,192";
  private static final String UNHEARD = "199,155,255";
  private static final String ROWS = "$('#timeline-box').ariaDescription";
  private static final String REASONS =
      "$$('#losses tr').map((row) => row.cells[3]?.textContent).join()";

  private static final String ODD_BANK =
      """
      {"buses": {"<img src=bus>": {"parent": "sfx"}},
       "snapshots": {"<img src=snapshot>": {"<img src=bus>": {"volume": 0}}},
       "loops": [{"id": "<img src=loop>", "bus": "<img src=bus>", "source": {"kind": "osc", "frequency": 220}}]}
      """;

  @Override
  void run() throws Exception {
    copy("tuning.json", "fight.jsonl", "unheard.jsonl");
    save("odd.json", ODD_BANK);
    openRoom(
        "--bank foley --bank game_sfx --bank library --bank tuning.json --bank odd.json".split(" "));
    page.expect("text('#title') !== 'No sound'");
    page.press("2");
    showsRefusedAndStolenPlays();
    tellsWhyEachPlayWasUnheard();
    filters();
    outlivesAReloadAndASave();
    keepsNamesAsText();
  }

  private static String drawn(String ink) {
    return "((c) => c.getContext('2d').getImageData(0, 0, c.width, c.height).data.join().includes('"
        + ink
        + "'))($('#timeline'))";
  }

  private void showsRefusedAndStolenPlays() throws Exception {
    page.pick("#scene-file", work.resolve("fight.jsonl"));
    page.expect(REASONS + " === 'cooldown,stolen,unknown,inaudible'");
    page.expect("text('#losses').includes('gave its place to beep')");
    page.expect("text('#scene-about').endsWith('3 refused \\u00b7 1 stolen \\u00b7 0 unheard')");
    for (String ink : new String[] {VOICE, "122,167,255", "242,184,75", "255,122,122", "58,85,96"}) {
      page.expect(drawn(ink));
    }
    page.press(END);
    page.expect("text('#cursor') === '4.00 s'");
    page.tabTo("#losses button");
    page.press(ENTER);
    page.expect("text('#cursor') === '0.21 s'");
    page.screenshot("scene");
  }

  private void tellsWhyEachPlayWasUnheard() throws Exception {
    page.pick("#scene-file", work.resolve("unheard.jsonl"));
    page.expect(REASONS + " === 'far,muted,snapshot,volume,unknown,not_loaded,scene_ended'");
    for (String words :
        new String[] {
          "5,000 m away", "The bus sfx is muted", "volume turns it off", "--bank weather"
        }) {
      page.expect("text('#losses').includes('" + words + "')");
    }
    page.expect(drawn(UNHEARD));
    page.screenshot("unheard");
  }

  private void filters() throws Exception {
    page.press("/DOOR" + ENTER);
    page.expect(ROWS + " === 'bus master, bus sfx, bus world, door_open' && " + REASONS + " === 'muted'");
    page.expect("text('#filter-count').startsWith('2 of') && text('#cursor') === '0.50 s'");
    page.press(ENTER + LEFT);
    page.expect("text('#cursor') === '1.60 s'");
    page.screenshot("filter");
    page.click("#clear-filter");

    page.click("#bus-filter [value='<img src=bus>']");
    page.expect(ROWS + " === 'bus <img src=bus>, <img src=loop>' && " + REASONS + " === 'snapshot'");
    page.click("#bus-filter [value=sfx]");
    page.expect(REASONS + ".includes('muted,snapshot') && !" + REASONS + ".includes('unknown')");
    page.click("#reason-filter [value=snapshot]");
    page.expect(REASONS + " === 'snapshot' && !" + drawn(VOICE));
  }

  private void outlivesAReloadAndASave() throws Exception {
    page.reload();
    page.expect("text('#scene-title') === 'unheard.jsonl' && text('#cursor') === '1.60 s'");
    page.expect("$('#bus-filter').value === 'sfx' && " + REASONS + " === 'snapshot'");
    save("odd.json", ODD_BANK.replace("\"volume\": 0", "\"volume\": 1"));
    page.expect("text('#reason-filter :checked') === 'snapshot (0)'");
    page.expect("text('#losses').startsWith('None') && text('#cursor') === '1.60 s'");
    save("odd.json", ODD_BANK);
    page.click("#clear-filter");
  }

  private void keepsNamesAsText() throws Exception {
    page.expect("text('#losses').includes('The snapshot <img src=snapshot> turns the bus <img src=bus> off')");
    page.expect("!$('main img')");
    expectError("400");
    Files.writeString(work.resolve("<img src=file>"), "{\"t\": 0, \"<img src=field>\": 1}");
    page.pick("#scene-file", work.resolve("<img src=file>"));
    page.expect("text('#scene-notices').includes('<img src=field>')");
    page.expect("text('#scene-title') === '<img src=file>' && !$('main img')");
  }
}
