package dev.earshot.tools.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.earshot.PlanInput;
import dev.earshot.Planner;
import dev.earshot.SoundBank;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BankCommandsTest {
  @TempDir Path dir;
  private Path bank;

  @BeforeEach
  void writeBank() throws IOException {
    bank = Files.writeString(dir.resolve("bank.json"), Cli.BANK);
  }

  @Test
  void listShowsTheGivenBankOrElseTheShippedOnes() throws IOException {
    assertThat(Cli.run("list").succeeds().out()).contains("sfx_pistol", "engine_saw");
    assertThat(Cli.json(Cli.run("list", "--json", "--bank", bank).succeeds().out()))
        .extracting(line -> line.get("id").asText() + " " + line.get("kind").asText())
        .containsExactly("beep recipe", "hiss recipe", "tuned recipe", "hum loop");
  }

  @Test
  void checkListsTheMistakesOfEveryBank() throws IOException {
    Path typo =
        Files.writeString(dir.resolve("typo.json"), Cli.BANK.replace("cooldown", "cooldwn"));
    Cli run = Cli.run("check", typo, dir.resolve("absent.json"));
    run.fails(1, "typo.json:5: $.sounds[1].cooldwn", "\"cooldown\"", "absent.json: cannot be read");
    assertThat(run.out()).isEmpty();
    assertThat(Cli.run("check", "--bank", bank).succeeds().out()).contains("ok, 4 sounds");
  }

  @Test
  void aLaterBankMayUseAnEarlierOnesSounds() throws IOException {
    Path sets =
        Files.writeString(dir.resolve("sets.json"), "{sets: [{id: 'any', variants: ['beep']}]}");
    assertThat(Cli.run("plan", "any", "--bank", bank, "--bank", sets).succeeds().out())
        .contains("\"beep\"");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "2 | plna                                  | Did you mean",
        "2 | plan                                  | name a SOUND",
        "2 | plan horn --volume -1                 | --volume: -1 is out of range",
        "2 | plan horn --volume NaN                | --volume: expected a number",
        "2 | plan horn --position 1,2              | --position: expected three numbers",
        "2 | plan horn --param size                | NAME=VALUE",
        "2 | plan horn --mode flat                 | --mode: expected",
        "2 | render horn                           | --out",
        "2 | render horn --scene s --out o         | either a SOUND or --scene",
        "2 | render --scene s --volume 1 --out o   | --volume is for a SOUND",
        "2 | render --batch b --out o              | --batch cannot",
        "2 | play horn --max-voices 0              | --max-voices must be",
        "1 | plan hron                             | did you mean \"horn\"",
        "1 | check --mix dri                       | did you mean \"dry\"",
        "1 | plan --batch absent.jsonl             | absent.jsonl: cannot be read: no such file",
      })
  void badUsageIs2AndBadInputIs1(int status, String words, String message) {
    Cli.run((Object[]) words.split(" ", -1)).fails(status, message);
  }

  @Test
  void planPrintsWhatThePublicPlannerGives() {
    String expected =
        Planner.planSounds(SoundBank.load(bank).recipe("hiss"), PlanInput.seed(7).volume(0.5), 3)
            .stream()
            .map(plan -> plan.orElseThrow().toJson() + "\n")
            .collect(Collectors.joining());
    Cli run = Cli.run("plan", "hiss", "--bank", bank, "--seed", 7, "--volume", 0.5, "--plays", 3);
    assertThat(run.succeeds().out()).isEqualTo(expected);
    assertThat(Cli.run("plan", "beep", "--bank", bank, "--distance", 60).succeeds().out())
        .isEqualTo("null\n");
  }

  @Test
  void aBatchLineEqualsTheSameFlagsAndKeepsDoubles() throws IOException {
    String line =
        "{sound: 'beep', position: [-0.1, 0.7, 0], listener: [0, 0, 0], yaw: 1, mode: '3d'}\n";
    Path batch =
        Files.writeString(dir.resolve("b.jsonl"), line + "{sound: 'hiss'}\n{sound: 'hiss'}\n");
    List<String> plans =
        Cli.run("plan", "--bank", bank, "--batch", batch).succeeds().out().lines().toList();
    Cli flags =
        Cli.run(
            "plan", "beep", "--bank", bank, "--position", "-0.1,0.7,0", "--yaw", 1, "--mode", "3d");
    assertThat(plans.get(0)).isEqualTo(flags.out().strip());
    assertThat(Cli.json(plans.get(0)).get(0).get("distance").asDouble())
        .isEqualTo(Math.sqrt(0.1 * 0.1 + 0.7 * 0.7));
    assertThat(plans.get(1)).isEqualTo(plans.get(2));
  }

  @Test
  void aBatchReportsEveryBadLineAndPrintsNoPlan() throws IOException {
    Path batch =
        Files.writeString(
            dir.resolve("b.jsonl"),
            "{sound: 'beep'}\n{sound: 'bep'}\n{sound: 'tuned'}\n{sound: 'beep', sead: 1}\n{}");
    Cli run = Cli.run("plan", "--bank", bank, "--batch", batch);
    run.fails(
        1,
        "b.jsonl:2: $.sound: unknown sound",
        ":3: $.sound: Sound \"tuned\" needs",
        ":4: $.sead",
        ":5: $: the field");
    assertThat(run.out()).isEmpty();
  }

  @Test
  void goldenRecordsThenShowsWhatMoved() throws IOException {
    Cli.run("golden", bank).fails(1, "bank.golden.jsonl: no such file", "--record");
    Cli.run("golden", bank, "--record", "--param", "size=2").succeeds();
    Cli.run("golden", bank).succeeds();
    Files.writeString(bank, Cli.BANK.replace("\"scale\": 400", "\"scale\": 450"));
    assertThat(Cli.run("golden", bank).fails(1, "--record").out())
        .contains("tuned (near): layers[0].source.frequency", "800 -> 900")
        .doesNotContain("beep");
  }

  @ParameterizedTest
  @CsvSource({"plan horn", "golden", "measure horn", "bake horn --out unused"})
  void everyCommandReadsParametersAlike(String command) {
    Cli.run((Object[]) (command + " --param {a:1,b=2} --params b=3").split(" ", -1))
        .fails(2, "--param b is given twice");
  }
}
