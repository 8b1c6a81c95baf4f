package dev.earshot.world;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.charset.StandardCharsets;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DefinitionsTest {
  private static final String ORC =
      """
      Object orc
      sound attacks 20 100 10 grunt snarl
      sound death 100 120 15 die*99 squeak
      end
      """;

  private final Archetypes archetypes = Archetypes.create();

  private ObjectFile read(String text) {
    return archetypes.read(Texts.of(text), "f");
  }

  private static List<String> inForce(ObjectFile file) {
    return file.objects().stream()
        .flatMap(
            item ->
                item.sounds().definitions().stream()
                    .map(line -> item.sounds().archetype() + ": " + line))
        .toList();
  }

  @Test
  void readsEveryFieldOfALine() {
    SoundDefinition line = SoundDefinition.parse("SOUND Death 12.5% 200 127 a*99 dir/b # rare");
    assertThat(line.event()).isEqualTo("death");
    assertThat(line.chance()).isEqualTo(12.5);
    assertThat(line.volume()).isEqualTo(200);
    assertThat(line.range()).isEqualTo(127);
    assertThat(line.names()).containsExactly("a", "dir/b");
    assertThat(line.weights()).containsExactly(99, 1);
    assertThat(SoundDefinition.parse(line.toString())).isEqualTo(line);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "sound | the event is missing",
        "sound 20 100 10 a | the event is missing",
        "sound hit | the chance is missing",
        "sound hit 20 | the volume is missing",
        "sound hit 20 100 10 | the name is missing",
        "sound hit 101 100 10 a | chance must be a percentage",
        "sound hit NaN 100 10 a | chance must be a percentage",
        "sound hit -1 100 10 a | chance must be a percentage",
        "sound hit 20 201 10 a | volume must be a whole number from 0 to 200, not 201",
        "sound hit 20 100 128 a | range must be a whole number from 0 to 127, not 128",
        "sound hit 20 100 a b | range must be a whole number",
        "sound hit 20 100 10 a*0 | weight must be",
        "sound hit 20 100 10 a*99999999999 | weight must be",
        "sound hit 20 100 10 a *3 | has no name",
        "sound hit 20 100 10 a // loud | a comment begins with #",
        "Sound: hit 20 100 10 a | begin the line with sound",
        "sound hit 20 100 10 a, b | only spaces between them",
      })
  void aBadLineIsReportedAndTheRestLoads(String line, String cause) {
    ObjectFile file = read("Object a\nsound hit 5 6 7 old\n" + line + "\nsound say 1 2 3 hi\nend");
    assertThat(file.problems()).singleElement().asString().startsWith("f:3: ").contains(cause);
    assertThat(inForce(file)).containsExactly("a: sound hit 5 6 7 old", "a: sound say 1 2 3 hi");
  }

  @Test
  void aNameMustFitThePacket() {
    assertThatThrownBy(() -> SoundDefinition.parse("sound hit 1 1 1 " + "é".repeat(128)))
        .hasMessageContaining("longer than 255 bytes");
  }

  @Test
  void copiesReplaceAndClearWithoutTouchingTheArchetype() {
    read(ORC);
    ObjectFile map =
        read(
            """
            arch map
            maplore
            arch orc
            endmaplore
            end
            arch orc
            x 3
            y 4
            sound ATTACKS 0
            sound death 1 1 1 first
            sound Death 50 60 7 second
            end
            arch orc
            end
            """);
    assertThat(map.problems()).isEmpty();
    assertThat(inForce(map))
        .containsExactly(
            "orc: sound death 50 60 7 second",
            "orc: sound attacks 20 100 10 grunt snarl",
            "orc: sound death 100 120 15 die*99 squeak");
    ObjectFile.Item chief = map.objects().get(1);
    assertThat(List.of(chief.x(), chief.y())).containsExactly(3, 4);
  }

  @Test
  void inventoryPartsAndFreeTextKeepTheirLinesApart() {
    ObjectFile file =
        read(
            """
            Object Dragon Guild
            sound_chance 10
            msg
            sound of the sea
            end
            endmsg
            lore
            Object lesson
            endlore
            arch bell
            sound drop 9 9 9 thud
            end
            sound open 1 2 3 creak
            end
            More
            Object wing
            end
            Object bell
            sound apply 4 5 6 ding
            end
            """);
    assertThat(file.problems()).isEmpty();
    assertThat(inForce(file))
        .containsExactly(
            "Dragon Guild: sound open 1 2 3 creak",
            "bell: sound apply 4 5 6 ding",
            "bell: sound drop 9 9 9 thud",
            "bell: sound apply 4 5 6 ding");
    assertThat(file.objects())
        .extracting(item -> item.owner().map(file.objects()::indexOf).orElse(-1))
        .containsExactly(-1, 0, 0, -1);
  }

  @Test
  void brokenStructureIsReportedWhereItBegins() {
    ObjectFile file = read("sound a 1 1 1 x\nend\nObject a\nsound a 1 1 1 x\n" + ORC + "msg\n");
    assertThat(file.problems())
        .containsExactly(
            "f:1: sound is outside any Object or arch",
            "f:2: end is outside any Object or arch",
            "f:3: \"a\" has no end",
            "f:9: msg has no endmsg, so the rest is skipped");
    assertThat(inForce(file)).hasSize(3);
  }

  @Test
  void aFileAsAnEditorSavesItReadsTheSame() {
    String saved =
        "\uFEFF"
            + ORC.replace("Object", "OBJECT")
                .replace(" ", " \t\u00A0")
                .replace("\n", " # note\r\n\r\n  ");
    assertThat(inForce(read(saved))).isEqualTo(inForce(read(ORC))).hasSize(2);
  }

  @Test
  void latin1MattersOnlyInASoundLine() {
    byte[] bytes =
        "Object a\nname café\nsound say 1 1 1 café\nend".getBytes(StandardCharsets.ISO_8859_1);
    assertThat(archetypes.read(Texts.of(bytes), "f").problems())
        .singleElement()
        .asString()
        .startsWith("f:3: ")
        .contains("UTF-8");
    assertThatThrownBy(() -> archetypes.read(Texts.of(ORC.getBytes(StandardCharsets.UTF_16)), "f"))
        .hasMessage("f: is not UTF-8 text; save it as UTF-8");
  }

  @Test
  void deepNestingNeedsNoStack() {
    assertThat(read("arch a\n".repeat(50_000) + "end\n".repeat(50_000)).objects()).hasSize(50_000);
  }
}
