/** A check on the bank studio.json, whose sounds are tones, with an ear on the page's live stream. */
abstract class Studio extends Check {
  /** Above this a tone is heard, and 30 dB below it is gone. */
  private static final int HEARD_DB = -55;

  /** Listens at the analyser that the page will put on its stream. */
  private static final String EAR =
      """
      void (() => {
        let ear = null;
        window.AnalyserNode = class extends window.AnalyserNode {
          constructor(...given) {
            super(...given);
            ear = this;
          }
        };
        window.level = (hertz) => {
          if (!ear) return -200;
          const levels = new Float32Array(ear.frequencyBinCount);
          ear.getFloatFrequencyData(levels);
          const bin = Math.round((hertz / 24000) * levels.length);
          return Math.max(-200, ...levels.slice(bin - 1, bin + 2));
        };
      })()""";

  final void openStudio() throws Exception {
    copy("studio.json");
    openRoom("--bank", "studio.json", "--mix", "dry");
    page.expect("text('#title') === 'ping'");
    page.value(EAR);
  }

  /** Chooses an item with the mouse, which starts only a one-shot. */
  final void choose(String id, String kind) throws Exception {
    String row = Browser.quoted(id + kind);
    page.click("#" + page.value("$$('[role=option]').find((o) => o.textContent === " + row + ").id").asText());
    page.expect("text('#title') === " + Browser.quoted(id) + " && $('#sound').ariaBusy === 'false'");
  }

  /** Has the page watch for what is soon over, so that {@link #expectPassed} cannot miss it. */
  final void watchFor(String condition) throws Exception {
    page.value(
        "(clearInterval(window.watch), window.passed = false, window.watch = setInterval(() => { window.passed ||= %s; }, 50))"
            .formatted(condition));
  }

  final void expectPassed() throws Exception {
    page.expect("window.passed");
  }

  final void hear(int hertz) throws Exception {
    page.expect("level(" + hertz + ") > " + HEARD_DB);
  }

  /** Hears the one tone while the other is gone, so that a gap in the stream cannot pass for that. */
  final void hearWithout(int hertz, int gone) throws Exception {
    page.expect("level(%d) > %d && level(%d) < %d".formatted(hertz, HEARD_DB, gone, HEARD_DB - 30));
  }

  /** The level of a tone against one that stays as it is, to a decibel. */
  final void hearAt(int hertz, double decibels, int reference) throws Exception {
    page.expect(
        "level(%d) > %d && Math.abs(level(%d) - level(%d) - %s) < 1.5"
            .formatted(reference, HEARD_DB, hertz, reference, "(" + decibels + ")"));
  }

  final void stopAll() throws Exception {
    page.press("s");
    page.expect("$('#playing').hidden && $('#live-level').value === -60");
  }
}
