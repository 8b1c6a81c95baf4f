package dev.earshot.internal.control.format;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.earshot.internal.control.format.SchemaPlaces.Place;
import dev.earshot.internal.control.json.InvalidFileException;
import dev.earshot.internal.planning.bank.Asset;
import dev.earshot.internal.planning.bank.Bank;
import dev.earshot.internal.rendering.effect.EffectType;
import dev.earshot.internal.text.Names;
import java.io.File;
import java.lang.reflect.Field;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Keeps recipes/bank.schema.json in step with the loader, by asking the loader. */
class BankSchemaTest {
  private static final JsonNode DEFINITIONS = SchemaPlaces.SCHEMA.get("definitions");
  private static final SchemaPlaces EVERY_FIELD =
      new SchemaPlaces("src/test/resources/banks/every-field.json");

  private static Stream<Place> places(Predicate<Place> which) {
    return EVERY_FIELD.places.stream().skip(1).filter(which);
  }

  /** The bank, or else its problems. */
  private static Object load(Place place, Object value) {
    byte[] json = EVERY_FIELD.with(place, value).getBytes(StandardCharsets.UTF_8);
    try {
      return BankReader.read(json, Asset.of(Path.of("bank.json")), "bank.json", Bank.EMPTY);
    } catch (InvalidFileException e) {
      return e.getMessage();
    }
  }

  private static String problemAt(Place place, Object value) {
    String prefix = "bank.json:1: " + place.path() + ": ";
    return (load(place, value) instanceof String problems ? problems : "")
        .lines()
        .filter(line -> line.startsWith(prefix))
        .collect(Collectors.joining("\n"));
  }

  private static Map<String, List<String>> fieldsByShape() {
    Map<String, List<String>> fields = new TreeMap<>();
    for (Map.Entry<String, JsonNode> definition : DEFINITIONS.properties()) {
      if (definition.getValue().has("properties")) {
        fields.put(
            definition.getKey(),
            definition
                .getValue()
                .get("properties")
                .propertyStream()
                .map(Map.Entry::getKey)
                .sorted()
                .toList());
      }
    }
    return fields;
  }

  private static Stream<String> keywords(JsonNode rule) {
    return Stream.concat(Stream.of(rule.path("const")), rule.path("enum").valueStream())
        .filter(JsonNode::isTextual)
        .map(JsonNode::asText);
  }

  private static Stream<String> effectDefinitions() {
    return fieldsByShape().keySet().stream().filter(name -> name.endsWith("Effect"));
  }

  private static Stream<String> typesOf(String definition) {
    return keywords(DEFINITIONS.get(definition).at("/properties/type"));
  }

  private static String definitionOf(EffectType type) {
    return effectDefinitions()
        .filter(name -> typesOf(name).anyMatch(Names.keyword(type)::equals))
        .findAny()
        .orElseThrow();
  }

  @Test
  void itHasTheLoadersObjectsAndFields() throws ReflectiveOperationException {
    Map<String, List<String>> loader = new TreeMap<>();
    String inPackage = Shape.class.getPackageName() + ".";
    for (String file : new File("src/main/java/" + inPackage.replace('.', '/')).list()) {
      if (file.startsWith("package-info")) {
        continue;
      }
      for (Field field : Class.forName(inPackage + file.replace(".java", "")).getDeclaredFields()) {
        if (field.getType() == Shape.class) {
          field.setAccessible(true);
          String name =
              Pattern.compile("_(.)")
                  .matcher(field.getName().toLowerCase(Locale.ROOT))
                  .replaceAll(m -> m.group(1).toUpperCase(Locale.ROOT));
          loader.put(name, ((Shape) field.get(null)).names().stream().sorted().toList());
        }
      }
    }
    for (EffectType type : EffectType.values()) {

      loader.put(definitionOf(type), EffectReader.fieldsOf(type).stream().sorted().toList());
    }
    loader.put(
        "customEffect",
        Stream.concat(EffectReader.COMMON.stream(), Stream.of("name")).sorted().toList());
    assertThat(fieldsByShape()).containsExactlyInAnyOrderEntriesOf(loader);
  }

  @Test
  void everyFieldIsDescribedAndProbed() {
    Set<String> plainText = Set.of("$schema", "version", "sources", "note", "caption", "manifest");
    List<String> probed = places(place -> true).map(Place::field).toList();
    fieldsByShape()
        .forEach(
            (shape, fields) ->
                fields.stream()
                    .filter(field -> !plainText.contains(field))
                    .forEach(
                        field -> {
                          assertThat(probed).contains(shape + "." + field);
                          assertThat(
                                  DEFINITIONS
                                      .get(shape)
                                      .get("properties")
                                      .get(field)
                                      .has("description"))
                              .as(field)
                              .isTrue();
                        }));
    assertThat(load(EVERY_FIELD.places.get(1), "")).isInstanceOf(Bank.class);
  }

  /** Where the bounds depend on a neighbour, as for q, the schema has the widest. */
  @ParameterizedTest
  @CsvSource({"minimum,-1", "maximum,1"})
  void boundsAreTheLoaders(String end, int outwards) {
    Map<String, Boolean> reached = new TreeMap<>();
    places(place -> place.rule().has(end))
        .forEach(
            place -> {
              double bound = place.rule().get(end).asDouble();
              assertThat(
                      problemAt(place, bound + outwards * Math.max(1e-9, Math.abs(bound) * 1e-9)))
                  .as(place.path())
                  .containsPattern("out of range|whole number");
              reached.merge(
                  place.field(),
                  !problemAt(place, bound).contains("out of range"),
                  Boolean::logicalOr);
            });
    assertThat(reached)
        .hasSizeGreaterThan(80)
        .allSatisfy((field, allowed) -> assertThat(allowed).as(field).isTrue());
  }

  @Test
  void listsAreAsLongAsTheLoaderAllows() {
    places(place -> place.rule().path("maxItems").asInt() > 4)
        .forEach(
            place -> {
              int most = place.rule().get("maxItems").asInt();
              assertThat(load(place, Collections.nCopies(most + 1, 0)).toString())
                  .as(place.path())
                  .containsPattern("the limit is " + most + "\\b");
              assertThat(problemAt(place, List.of()).contains("has no"))
                  .as(place.path())
                  .isEqualTo(place.rule().has("minItems"));
            });
  }

  @Test
  void keywordsAreTheLoaders() {
    places(place -> SchemaPlaces.isKeyword(place.rule()) && !place.field().endsWith("Effect.type"))
        .forEach(
            place -> {
              String key = place.pointer().last().getMatchingProperty();
              Stream<JsonNode> words =
                  place.rule().has("enum")
                      ? place.rule().get("enum").valueStream()
                      : DEFINITIONS
                          .valueStream()
                          .map(shape -> shape.at("/properties/" + key + "/const"))
                          .filter(JsonNode::isTextual);
              List<String> offered = words.map(JsonNode::asText).toList();
              offered.forEach(
                  word -> assertThat(problemAt(place, word)).as(place.path()).isEmpty());
              String[] refusal = problemAt(place, "??????").split("expected one of ", -1);
              assertThat(refusal[0]).as(place.path()).isNotEmpty();
              if (refusal.length > 1) {
                assertThat(refusal[1].split(", ", -1)).containsExactlyInAnyOrderElementsOf(offered);
              }
            });
  }

  @Test
  void effectsHaveTheTablesTypesAndDefaults() {
    assertThat(
            effectDefinitions()
                .flatMap(BankSchemaTest::typesOf)
                .filter(type -> !type.equals("custom")))
        .containsExactlyInAnyOrderElementsOf(
            Stream.of(EffectType.values()).map(Names::keyword).toList());
    for (EffectType type : EffectType.values()) {
      for (EffectType.Field field : type.fields()) {
        JsonNode declared = DEFINITIONS.get(definitionOf(type)).get("properties").get(field.name());
        assertThat(Double.valueOf(declared.path("default").asDouble(Double.NaN)))
            .as(type + " " + field.name())
            .isEqualTo(Double.valueOf(field.byDefault()));
      }
    }
  }

  @Test
  void writingADefaultChangesNothing() {
    Set<String> shownInPlansOnlyIfWritten =
        Set.of("filter.q", "filter.gain", "filter.level", "modulator.wave");
    places(
            place ->
                place.declared().has("default")
                    && !place.field().contains("Effect.")
                    && !shownInPlansOnlyIfWritten.contains(place.field()))
        .forEach(
            place ->
                assertThat(load(place, place.declared().get("default")))
                    .as(place.path())
                    .isEqualTo(load(place, null)));
  }

  @Test
  void requiredFieldsAreTheLoaders() {
    Set<String> sometimes =
        Set.of(
            "osc.frequency",
            "loop.source",
            "loop.layers",
            "sample.close",
            "sample.bus",
            "rule.text");
    places(
            place ->
                place.field().matches("\\w+\\.\\w+")
                    && place.path().endsWith(place.field().replaceFirst("\\w+", ""))
                    && !sometimes.contains(place.field()))
        .forEach(
            place -> {
              String shape = place.field().substring(0, place.field().indexOf('.'));
              boolean required =
                  DEFINITIONS
                      .get(shape)
                      .path("required")
                      .valueStream()
                      .anyMatch(name -> place.field().equals(shape + "." + name.asText()));
              assertThat(
                      load(place, null) instanceof String problems
                          && problems.contains("is missing"))
                  .as(place.path())
                  .isEqualTo(required);
            });
  }

  @Test
  void shippedBanksFitIt() {
    for (String name : Shipped.NAMES) {
      assertThat(new SchemaPlaces("recipes/" + name + ".json").places).hasSizeGreaterThan(50);
    }
  }
}
