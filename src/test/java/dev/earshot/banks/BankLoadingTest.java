package dev.earshot.banks;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dev.earshot.LoadException;
import dev.earshot.PlanInput;
import dev.earshot.Planner;
import dev.earshot.SoundBank;
import dev.earshot.SoundPlan;
import dev.earshot.spi.AssetSource;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class BankLoadingTest {
  private static final String CLEAN =
      """
      {"sounds": [{"id": "s", "bus": "world", "order": "burst", "duration": [0.5, 1], "falloff": "game_sfx", "layers": [{
        "source": {"kind": "noise", "offset": "random"},
        "filters": {"mode": "serial", "bank": [{"type": "lowpass", "frequency": {"set": 900}}]},
        "envelope": [[0, 1, "set"], ["1d", 0.001, "exp", "fixed"]]}]}]}
      """;

  private static SoundPlan plan(SoundBank bank) {
    return Planner.planSound(bank.recipe("s"), PlanInput.seed(7).distance(5)).orElseThrow();
  }

  private static AssetSource holding(String json) {
    return name -> new ByteArrayInputStream(json.getBytes(StandardCharsets.UTF_8));
  }

  static Stream<String> typed() {
    return Stream.of(
        "\uFEFF" + CLEAN,
        CLEAN.replace("\n", "\r\n"),
        "// é\n/* a\n b */" + CLEAN.replace("\n", " # remark\n"),
        CLEAN.replace("]", ",]").replace("}", ",}"),
        CLEAN.toUpperCase(Locale.ROOT).replace("\"S\"", "\"s\""),
        CLEAN.replaceAll("\"(\\w+)\":", "$1:").replace('"', '\''),
        CLEAN.replace("0.5", ".5").replace("900", "+9e2").replace("[0, 1,", "[00, 1.,"),
        CLEAN.replace("{\"sounds\"", "{\"$schema\": \"x\", \"version\": 1.0, \"sounds\""),
        CLEAN.replace(
            "\"bus\"",
            "\"note\": \"n\", \"sources\": [\"a\"], \"caption\": \"c\", \"group\": null, \"bus\""),
        CLEAN
            .replace("{\"set\": 900}", "900")
            .replace("{\"mode\": \"serial\", \"bank\": ", "")
            .replace("}]},", "}],"),
        CLEAN.replace("{\"sounds\": [", "").replace("]}]}]}", "]}]}"));
  }

  @ParameterizedTest
  @MethodSource("typed")
  void aBankAsPeopleTypeItPlansLikeACleanOne(String json) {
    assertThat(json).isNotEqualTo(CLEAN);
    assertThat(plan(SoundBank.parse(json))).isEqualTo(plan(SoundBank.parse(CLEAN)));
  }

  @ParameterizedTest
  @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE"})
  void aFileMayBeSavedWithAByteOrderMark(String charset, @TempDir Path folder) throws IOException {
    Path file =
        Files.writeString(
            folder.resolve("my bank é.json"), "\uFEFF" + CLEAN, Charset.forName(charset));
    assertThat(plan(SoundBank.load(file))).isEqualTo(plan(SoundBank.parse(CLEAN)));
  }

  @Test
  void aFileInALegacyEncodingIsToldHowToBeSaved(@TempDir Path folder) throws IOException {
    Path file =
        Files.writeString(
            folder.resolve("b.json"), "{\n\"note\": \"café noir\"}", StandardCharsets.ISO_8859_1);
    assertThatThrownBy(() -> SoundBank.load(file))
        .hasMessageContainingAll("b.json:2:", "save it as UTF-8");
  }

  @Test
  void banksComeFromTheClassPathAndFromTheHostWithNoAudioFileOpened() {
    AssetSource classPath = AssetSource.classPath(getClass());
    List<String> opened = new ArrayList<>();
    AssetSource host =
        name -> {
          opened.add(name);
          return classPath.open(name);
        };
    assertThat(SoundBank.load(host, "banks/every-field.json").ids())
        .containsExactly(
            "shot", "hum", "wind", "either", "radio", "battle", "gun", "theme", "rifle");
    assertThat(opened).containsExactly("banks/every-field.json");
  }

  @Test
  void aBankThatIsNotThereIsNamed(@TempDir Path folder) {
    assertThatThrownBy(() -> SoundBank.load(folder.resolve("gone.json")))
        .isInstanceOf(LoadException.class)
        .hasMessageContainingAll("gone.json", "no such file");
    assertThatThrownBy(() -> SoundBank.load(folder)).isInstanceOf(LoadException.class);
    assertThatThrownBy(() -> SoundBank.load(AssetSource.classPath(getClass()), "gone.json"))
        .isInstanceOf(LoadException.class)
        .hasMessageContaining("gone.json");
    assertThatThrownBy(() -> SoundBank.shipped("libary"))
        .isInstanceOf(LoadException.class)
        .hasMessageContaining("did you mean \"library\"?");
    assertThatThrownBy(() -> SoundBank.shipped("library").recipe("hron"))
        .hasMessageContaining("did you mean \"horn\"?");
  }

  @ParameterizedTest
  @ValueSource(strings = {"source: {kind: 'noise'}", "layers: [{source: {kind: 'noise'}}]"})
  void aBareLoopIsABankOfOne(String body) {
    assertThat(plan(SoundBank.parse("{id: 's', bus: 'world', " + body + "}")).toJson())
        .contains("\"kind\":\"loop\"");
  }

  @Test
  void aLaterBanksIdReplacesAnEarlierOnes() {
    SoundBank earlier = SoundBank.parse(CLEAN);
    SoundBank later = SoundBank.parse(CLEAN.replace("900", "123"));
    assertThat(plan(earlier.with(later))).isEqualTo(plan(later)).isNotEqualTo(plan(earlier));
    assertThat(earlier.with(later).ids()).containsExactly("s");
  }

  @Test
  void aSampleSharesARecipesIdWhicheverComesFirst() {
    SoundBank recipe = SoundBank.parse(CLEAN);
    SoundBank sample = SoundBank.parse("{samples: [{id: 's', bus: 'world', close: 'a.wav'}]}");
    assertThat(plan(recipe.with(sample)))
        .isEqualTo(plan(sample.with(recipe)))
        .isEqualTo(plan(sample));
  }

  @Test
  void anExtensionSeesTheEarlierBanksDefinitionsAndSounds() {
    SoundBank base =
        SoundBank.parse(
            """
        {buses: {cars: {priority: 9}, vans: {parent: 'cars'}}, groups: {g: {}}, curves: {half: {model: 'linear', range: 10}},
         samples: [{id: 'old', bus: 'cars', close: 'a.wav'}]}
        """);
    String more =
        "{samples: [{id: 's', bus: 'vans', group: 'g', falloff: 'half', close: 'b.wav'}], sets: [{id: 'both', variants: ['old', 's']}]}";
    SoundBank extended = base.extend(holding(more), "more.json");
    assertThat(extended.ids()).containsExactlyInAnyOrder("old", "s", "both");
    Plans.assertNumbers(Plans.tree(plan(extended)), "/priority /level", 9, 0.5);
    assertThat(catchThrowableOfType(LoadException.class, () -> SoundBank.parse(more)).problems())
        .hasSize(4);
  }
}
