import dev.earshot.Audio;
import dev.earshot.DistanceMode;
import dev.earshot.OfflineOutput;
import dev.earshot.Play;
import dev.earshot.SoundBank;
import dev.earshot.live.LiveUpdate;

/** Attaching from the page to a 2D game whose names are markup, which ends and restarts. */
final class GameCheck extends Check {
  private static final String NAME = "<img src=x>";
  private static final String BANK =
      """
      {loops: [{id: 'NAME', bus: 'NAME', volume: 0.2, pan: true, source: {kind: 'noise'}},
               {id: 'river', bus: 'ambience', volume: 0.2, source: {kind: 'noise'}}],
       buses: {'NAME': {effects: {type: 'lowpass', frequency: {param: 'NAME', points: [[0, 400], [10, 4400]]}},
                        sends: {hall: 0.5}, duck: {by: 'weapons'}},
               hall: {effects: {type: 'reverb'}}},
       rooms: {'NAME': {box: [[0, 0], [320, 192]]}},
       portals: {'NAME': {between: ['NAME', 'outside'], position: [320, 96], open: 0.5}}}
      """
          .replace("NAME", NAME);

  static final class Game {
    public static void main(String[] args) throws InterruptedException {
      OfflineOutput output = OfflineOutput.stereo(48_000);
      Audio audio =
          Audio.builder()
              .bank(SoundBank.parse(BANK))
              .distanceMode(DistanceMode.XY)
              .unitsPerMetre(32)
              .output(output)
              .open();
      LiveUpdate.listen(audio, args[0]);
      audio.listener(64, 32);
      audio.listener(1).move(480, 96);
      audio.play(NAME, Play.at(96, 160));
      audio.play("river", Play.along(400, 0, 420, 100, 400, 192));
      audio.play("river", Play.at(200, 40).volume(0));
      while (true) {
        audio.play(NAME + "?", Play.at(224, 128));
        output.render(2400);
        Thread.sleep(50);
      }
    }
  }

  private void paste(String line) throws Exception {
    page.click("#game-address");
    page.value("$('#game-address').value = " + Browser.quoted(line));
    page.press(ENTER);
  }

  private void expectTitle(String title) throws Exception {
    page.expect("text('#game-title').startsWith(" + Browser.quoted(title) + ")");
  }

  @Override
  void run() throws Exception {
    Program game = java("GameCheck$Game", "0:0123456789abcdef");
    openRoom();
    page.expect("text('#status').startsWith('Loaded')");
    page.press("4");
    expectTitle("No game");
    String line = game.awaitOutput("Earshot live update: java.*(?=\\n)");
    String address = line.substring(line.lastIndexOf(' ') + 1);
    expectError("400");
    paste("7341");
    page.expect("text('#game-notices').includes('PORT:SECRET')");
    paste(address + "0");
    expectTitle("Wrong secret");
    paste(line);
    expectTitle("Attached");

    showsNamesAsText();
    steers();

    game.close();
    expectTitle("The game has ended");
    game = java("GameCheck$Game", address);
    page.expect("text('#game-about').startsWith('Restarted once')");
    page.expect("$('#show-game').dataset.link === 'attached'");
    page.click("#game-detach");
    expectTitle("No game");
    game.awaitOutput("(?s)the room has left(?!.*has attached)");
    paste(address);
    expectTitle("Attached");
    game.close();
    java("GameCheck$Game", address + "new");
    expectTitle("The game has restarted");
    page.screenshot("game-restarted");
  }

  private void showsNamesAsText() throws Exception {
    page.expect(AttachCheck.row("#game-voices", NAME, NAME, "looping"));
    page.expect(AttachCheck.row("#game-voices", "river", "ambience", "virtual"));
    page.expect(AttachCheck.row("#game-losses", NAME + "?", "Refused, unknown\nNo bank has this id"));
    page.expect("text('#game-map .where') === 'Listener at 64, 32, in " + NAME + "'");
    page.expect("$('#game-map canvas').ariaLabel === 'Listeners: 2. Sounds: 3. Rooms: 1. Portals: 1.'");
    page.expect(AttachCheck.drawn("refused"));
    page.expect("text('.parameter span') === '" + NAME + "' && !$('#game-view img')");
  }

  private void steers() throws Exception {
    String strip = "#game-mixer tr[data-bus^=\"<img\"] ";
    page.expect("/lowpass frequency 400.*→ hall −6.0 dB.*ducks under weapons/.test(text('" + strip + ".chain'))");
    page.click(".parameter [type=range]");
    page.press(END);
    page.expect("text('" + strip + ".chain').includes('frequency 4400')");
    page.click(strip + ".fader");
    page.press(END + LEFT);
    page.expect("text('" + strip + ".gain') === '11.5'");
    page.screenshot("game");
    page.click(".parameter .release");
    page.expect("text('" + strip + ".chain').includes('frequency 400') && $('.parameter.unset')");
    page.click("#game-find");
    page.press("RIV");
    page.expect("$$('#game-voices tbody tr').length === 2 && !$('#game-losses tbody tr')");
    page.press(ESCAPE + "1");
    page.expect("$('#game-view').hidden && $('#game-find').value === 'RIV'");
    page.press("4/" + BACKSPACE);
    page.expect("$$('#game-voices tbody tr').length === 3");
  }
}
