import java.nio.file.Files;

/** Opens the page that {@code earshot diff} writes, and hears both versions. */
final class DiffCheck extends Check {
  @Override
  void run() throws Exception {
    copy("tuning.json");
    String bank = Files.readString(work.resolve("tuning.json"));
    save(
        "new.json",
        bank.replace("\"scale\": 1000", "\"scale\": 3000")
            .replace("\"cooldown\": 0.1", "\"cooldown\": 0.2")
            .replace("quiet_hum", "<script>hum</script>"));
    Program diff =
        earshot("diff", "--bank", "tuning.json", "--against", "new.json", "--page", "diff.html");
    require(diff.awaitStatus() == 1, diff.output());

    page.open(work.resolve("diff.html").toUri().toString());
    page.expect("text('h1') === '5 sounds have changed' && !$('script, h2 *')");
    page.expect(
        "$$('h2').map((h) => h.textContent).join() === '<img src=x>,<script>hum</script>,beep,quiet_hum,shot'");
    page.expect("text('section:last-of-type').includes('defined differently: cooldown')");
    page.expect("$$('img').length === 6 && $$('img').every((img) => img.naturalWidth > 0)");
    page.expect("$$('audio').every((audio) => audio.duration > 0.3)");
    page.expect("document.documentElement.scrollWidth <= innerWidth");
    page.screenshot("diff");

    page.click("h1");
    for (int side = 0; side < 2; side++) {
      page.value("$$('audio')[" + side + "].play()");
      page.expect("$$('audio')[" + side + "].ended");
    }
  }
}
