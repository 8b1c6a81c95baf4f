package dev.earshot.openal;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SoundServerTest {
  @TempDir Path folder;
  private int ticks;

  private SoundServer watching() {
    return new SoundServer(Map.of("XDG_RUNTIME_DIR", folder.toString()));
  }

  private void make(String file) throws IOException {
    Files.createDirectories(folder.resolve(file).getParent());
    Files.write(folder.resolve(file), new byte[0]);
    Files.setLastModifiedTime(folder.resolve(file), FileTime.fromMillis(1000L * ++ticks));
  }

  private long connections(SoundServer server) {
    return IntStream.range(0, 20).filter(i -> server.wantsNewConnection(0.25 * ticks++)).count();
  }

  @ParameterizedTest
  @ValueSource(strings = {"pulse/native", "pulse/pid", "pipewire-0"})
  void eachStartOfAServerCallsForOneConnection(String file) throws IOException {
    SoundServer server = watching();
    assertThat(connections(server)).isZero();
    make(file);
    assertThat(server.wantsNewConnection(0.25 * ticks)).as("before it has settled").isFalse();
    assertThat(connections(server)).isOne();
    Files.delete(folder.resolve(file));
    assertThat(connections(server)).isZero();
    make(file);
    assertThat(connections(server)).isOne();
  }

  @Test
  void aServerWithNoDeviceIsTriedTwiceMoreAndNoServerNever() throws IOException {
    SoundServer none = watching();
    none.foundNoDevice();
    assertThat(connections(none)).isZero();

    make("pulse/native");
    SoundServer server = watching();
    assertThat(connections(server)).isZero();
    long tries = 0;
    for (int i = 0; i < 5; i++) {
      server.foundNoDevice();
      tries += connections(server);
    }
    assertThat(tries).isEqualTo(2);
  }
}
