package dev.earshot.internal.rendering.decode;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.File;
import java.io.IOException;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Decodes in a class loader that lacks a library. */
class MissingLibraryTest {
  private static float[] decodeWithout(String jars, String file) throws Exception {
    List<URL> kept = new ArrayList<>();
    for (String entry : System.getProperty("java.class.path").split(File.pathSeparator, -1)) {
      if (!entry.isEmpty() && !Path.of(entry).getFileName().toString().matches(jars)) {
        kept.add(Path.of(entry).toUri().toURL());
      }
    }
    try (URLClassLoader loader =
        new URLClassLoader(kept.toArray(URL[]::new), ClassLoader.getPlatformClassLoader())) {
      Class<?> decoded = loader.loadClass(Decoded.class.getName());
      Method of = decoded.getDeclaredMethod("of", String.class);
      Method samples = decoded.getDeclaredMethod("samples");
      of.setAccessible(true);
      samples.setAccessible(true);
      return (float[]) samples.invoke(of.invoke(null, file));
    }
  }

  @ParameterizedTest
  @CsvSource({
    "lwjgl.*, opus_stereo.opus, org.lwjgl:lwjgl-opus",
    "lwjgl.*natives.*, opus_stereo.opus, natives for this platform"
  })
  void theErrorNamesTheArtifactToAdd(String jars, String file, String artifact) {
    assertThatThrownBy(() -> decodeWithout(jars, file))
        .isInstanceOf(InvocationTargetException.class)
        .cause()
        .isInstanceOf(IOException.class)
        .hasMessageContaining(artifact);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "wav_s16_mono.wav",
        "ogg_mono.ogg",
        "flac_s8.flac",
        "flac_in_ogg.oga",
        "mp3_mono.mp3"
      })
  void onlyOpusNeedsALibrary(String file) throws Exception {
    assertThat(decodeWithout(".*\\.jar", file)).isEqualTo(Decoded.of(file).samples());
  }
}
