import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Opens a bank without the one that it needs, and follows the room's advice. */
final class NeededBankCheck extends Check {
  @Override
  void run() throws Exception {
    copy("tuning.json");
    save(
        "level.json",
        IntStream.range(0, 29)
            .mapToObj(i -> "{id: 'alarm_" + i + "', variants: ['<img src=x>']}")
            .collect(Collectors.joining(",\n", "{sets: [\n", "]}")));
    openRoom("--bank", "level.json");
    page.expect("text('#problem-list li').includes('needs tuning.json for the sound \"<img src=x>\"')");
    page.expect("!$('#problems img')");
    page.expect(
        "$('#problem-list li + li').getBoundingClientRect().bottom <= $('#problem-list').getBoundingClientRect().bottom");
    page.screenshot("needed-bank");

    String advice = page.value("text('#problem-list li + li')").asText();
    openRoom(advice.substring(advice.indexOf("--bank")).split(" "));
    page.expect("$('#problems').hidden && text('#list').includes('alarm_28')");
  }
}
