package dev.earshot.openal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.earshot.support.Clip;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The real OpenAL Soft in a process of its own. */
@Tag("slow")
class ProcessTest {
  private static final Map<String, String> NULL_DRIVER = Map.of("ALSOFT_DRIVERS", "null");

  @TempDir Path folder;

  private Clip capture(String scenario) throws Exception {
    Files.writeString(folder.resolve("alsoft.conf"), "[wave]\nfile = out.wav\n");
    Map<String, String> waveWriter = Map.of("ALSOFT_DRIVERS", "wave", "ALSOFT_CONF", "alsoft.conf");
    Child child = Child.run(folder, waveWriter, jar -> true, scenario);
    assertThat(child.printed()).contains("sounding on Wave File Writer", " 0 underruns");

    byte[] wav = Files.readAllBytes(folder.resolve("out.wav"));
    int data = new String(wav, 0, 200, StandardCharsets.ISO_8859_1).indexOf("data") + 8;
    float[] samples = new float[(wav.length - data) / Float.BYTES];
    ByteBuffer.wrap(wav).position(data).order(ByteOrder.LITTLE_ENDIAN).asFloatBuffer().get(samples);
    return Clip.ofInterleaved(samples);
  }

  @Test
  @EnabledOnOs(OS.LINUX)
  void aLoopSoundsAgainAfterARealDisconnect() throws Exception {
    // The wave writer disconnects when its disk is full.
    Files.createSymbolicLink(folder.resolve("out.wav"), Path.of("/dev/full"));
    Files.createFile(folder.resolve("working.wav"));
    Clip clip = capture("replug");
    double start = clip.firstSound() / 48_000.0 + 0.1;
    assertThat(clip.between(start, start + 0.3).amplitudeAt(100)).isCloseTo(0.5, within(0.001));
    assertThat(clip.largestStep()).isLessThan(Tones.NO_CLICK);
  }

  @Test
  void theWaveWriterGetsAnUnbrokenToneThatEndsWithoutAClick() throws Exception {
    Clip clip = capture("tone");
    assertThat(clip.largestStep()).isLessThan(Tones.NO_CLICK);
    assertThat(clip.left[clip.left.length - 1]).isZero();
    double start = clip.firstSound() / 48_000.0 + 0.1;
    // A dropped or repeated block would shift the phase, and so lower this.
    assertThat(clip.between(start, start + 2.4).amplitudeAt(100)).isCloseTo(0.5, within(1e-4));
  }

  @ParameterizedTest
  @ValueSource(strings = {"close", "return", "exit", "unload"})
  void theJvmExitsCleanlyHoweverTheGameEnds(String scenario) throws Exception {
    Child child = Child.run(folder, NULL_DRIVER, jar -> true, scenario);
    assertThat(child.printed()).contains("sounding on").doesNotContain("Exception in thread");
    assertThat(child.exitCode()).isZero();
  }

  @Test
  void withNoDeviceTimePassesAndTheStatusSaysWhy() throws Exception {
    // The wave writer has no device until it is given a file.
    Child child = Child.run(folder, Map.of("ALSOFT_DRIVERS", "wave"), jar -> true, "close");
    assertThat(child.printed()).contains("silent: no audio device could be opened");
    assertThat(child.exitCode()).isZero();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          lwjgl.*                  | LWJGL is missing: add org.lwjgl:lwjgl;
          lwjgl-openal.*           | LWJGL is missing: add org.lwjgl:lwjgl-openal;
          lwjgl-[0-9.]+-natives.*  | add org.lwjgl:lwjgl with the classifier natives-
          lwjgl-openal.*-natives.* | add org.lwjgl:lwjgl-openal with the classifier natives-
          """)
  void withAJarMissingTimePassesAndTheStatusNamesTheArtifact(String missing, String reason)
      throws Exception {
    Child child = Child.run(folder, NULL_DRIVER, jar -> !jar.matches(missing), "close");
    assertThat(child.printed().lines().filter(line -> line.startsWith("silent: ")))
        .singleElement()
        .asString()
        .contains(reason)
        .endsWith("devices []");
    assertThat(child.exitCode()).isZero();
  }

  @ParameterizedTest
  @CsvSource({
    "Windows 11, amd64, natives-windows",
    "Windows 10, x86, natives-windows-x86",
    "Mac OS X, aarch64, natives-macos-arm64",
    "Mac OS X, x86_64, natives-macos",
    "Linux, arm, natives-linux-arm32",
    "Linux, riscv64, natives-linux-riscv64"
  })
  void theMissingArtifactIsNamedForThisMachine(String os, String arch, String classifier) {
    assertThat(Natives.classifier(os, arch)).isEqualTo(classifier);
  }
}
