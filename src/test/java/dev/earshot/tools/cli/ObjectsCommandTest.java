package dev.earshot.tools.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ObjectsCommandTest {
  @TempDir Path folder;

  @Test
  void printsTheSoundsInForceAndThenEveryProblem() throws IOException {
    Path archetypes =
        Files.writeString(
            folder.resolve("archetypes"),
            "Object orc\nsound Attacks 20 100 10 a b\nsound death 100 120 15 c*99 d\nend\n");
    Path map =
        Files.writeString(
            folder.resolve("cave"), "arch orc\nsound death 0\nsound say 5 500 5 e\nend\n");
    String attacks =
        """
        {"object":"orc","event":"attacks","chance":20,"volume":100,"range":10,"names":["a","b"]}
        """;
    String death =
        """
        {"object":"orc","event":"death","chance":100,"volume":120,"range":15,"names":["c","d"],\
        "weights":[99,1]}
        """;
    assertThat(Cli.run("objects", archetypes).succeeds().out()).isEqualTo(attacks + death);
    Cli run = Cli.run("objects", archetypes, folder.resolve("absent"), map);
    run.fails(1, "absent: cannot be read: no such file", "cave:3: volume must be");
    assertThat(run.out()).isEqualTo(attacks + death + attacks);
  }
}
