import java.net.URI;

/** Starts the room, and shows that the checks can hear web audio and see a page's errors. */
final class StartCheck extends Check {
  @Override
  void run() throws Exception {
    int port = URI.create(openRoom("--bank", "foley")).getPort();
    page.expect("document.title.includes('Earshot') && text('#title') !== 'No sound'");

    Program second = earshot("room", "--port", String.valueOf(port));
    require(
        second.awaitStatus() != 0 && second.output().contains("cannot listen on port"),
        second.output());

    page.click("h1");
    page.value(
        """
        void (() => {
          window.probe = new AnalyserNode(new AudioContext());
          const tone = new OscillatorNode(probe.context);
          tone.connect(probe).connect(probe.context.destination);
          tone.start();
        })()""");
    page.expect(
        """
        ((wave) => {
          probe.getFloatTimeDomainData(wave);
          return probe.context.currentTime > 0.3 && Math.max(...wave) > 0.9;
        })(new Float32Array(512))""");

    // A module of the page's own throws this, as a fault in it would.
    expectError("dom.js");
    page.value("void import('/dom.js').then((dom) => setTimeout(dom.element, 0, 'p', null))");
    await("the error is seen", () -> page.errors().toString().contains("dom.js"));
  }
}
