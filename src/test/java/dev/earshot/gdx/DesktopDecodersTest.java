package dev.earshot.gdx;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import com.badlogic.gdx.Files.FileType;
import com.badlogic.gdx.audio.Music;
import com.badlogic.gdx.audio.Sound;
import com.badlogic.gdx.backends.lwjgl3.Lwjgl3FileHandle;
import com.badlogic.gdx.files.FileHandle;
import com.badlogic.gdx.utils.GdxRuntimeException;
import java.nio.file.Path;
import java.util.Arrays;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@Timeout(120)
class DesktopDecodersTest {
  private final Backend gdx = Backend.earshot(16);

  private static FileHandle fixture(String path) {
    return new Lwjgl3FileHandle(path, FileType.Classpath);
  }

  @AfterEach
  void close() {
    gdx.close();
  }

  @Test
  void layerTwoMusicLoopsSeeksAndStaysOnItsBus() {
    Music music = gdx.audio().newMusic(fixture("gdx/layer2.mp3"));
    music.setLooping(true);
    music.play();
    double level = gdx.run(2).between(1.4, 1.7).amplitudeAt(500);
    assertThat(level).isGreaterThan(0.1);
    ((EarshotAudio) gdx.audio()).engine().bus("music").volume(0.5);
    music.setPosition(0.55f);
    assertThat(gdx.settled().amplitudeAt(500) / level).isCloseTo(0.5, within(0.01));
  }

  @ParameterizedTest
  @ValueSource(strings = {"bad_hole.ogg", "bad_hole.mp3"})
  void aFileWithAHoleAndNoEndIsHeard(String name, @TempDir Path folder) {
    byte[] whole = fixture("audio-files/" + name).readBytes();
    FileHandle cut = new FileHandle(folder.resolve(name).toFile());
    cut.writeBytes(Arrays.copyOf(whole, whole.length - 300), false);
    Sound sound = gdx.audio().newSound(cut);
    sound.play();
    assertThat(gdx.run(0.2).peak()).isGreaterThan(0.01);
  }

  @ParameterizedTest
  @ValueSource(strings = {"bad_lfs_pointer.ogg", "bad_cut_header.ogg", "bad_cut_header.mp3"})
  void whatNoDecoderReadsIsRefusedWithEarshotsReason(String name) {
    assertThatThrownBy(() -> gdx.audio().newSound(fixture("audio-files/" + name)))
        .isInstanceOf(GdxRuntimeException.class)
        .hasMessageContaining(name)
        .hasMessageMatching(".*(Git LFS|ends inside).*");
  }
}
