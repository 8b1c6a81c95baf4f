package dev.earshot.gdx;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import com.badlogic.gdx.Application;
import com.badlogic.gdx.Files.FileType;
import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.audio.AudioDevice;
import com.badlogic.gdx.audio.Music;
import com.badlogic.gdx.audio.Sound;
import com.badlogic.gdx.backends.lwjgl3.Lwjgl3FileHandle;
import com.badlogic.gdx.files.FileHandle;
import com.badlogic.gdx.utils.GdxRuntimeException;
import dev.earshot.support.Clip;
import dev.earshot.tools.wav.WavWriter;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.lang.reflect.Proxy;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.DoubleUnaryOperator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Makes the same calls on libGDX's own audio and on Earshot's, and compares what comes of them. */
class ContractTest {
  /** A tenth of a decibel, with a floor for where one speaker is all but silent. */
  private static final double LEVEL_SHARE = 0.012;

  private static final double LEVEL_FLOOR = 0.0003;

  @TempDir Path folder;

  /** What a game could notice. */
  private static final class Notes {
    record Note(String what, double value, double tolerance) {}

    final List<Note> all = new ArrayList<>();
    double loudest;

    void near(String what, double value, double tolerance) {
      all.add(new Note(what, value, tolerance));
    }

    void exact(String what, long value) {
      near(what, (double) value, 0);
    }

    void flag(String what, boolean value) {
      exact(what, value ? 1 : 0);
    }

    void level(String what, double level) {
      loudest = Math.max(loudest, level);
      near(what, level, LEVEL_SHARE * level + LEVEL_FLOOR);
    }

    void levels(String what, Clip clip) {
      level(what + ", left", Clip.rms(clip.left));
      level(what + ", right", Clip.rms(clip.right));
    }

    void state(String what, Music music) {
      flag(what + ", playing", music.isPlaying());
      near(what + ", position", music.getPosition(), 0.02);
    }
  }

  private static void same(BiConsumer<Backend, Notes> game) {
    same(16, game);
  }

  private static void same(int sources, BiConsumer<Backend, Notes> game) {
    Notes stock = new Notes();
    Notes earshot = new Notes();
    try (Backend backend = Backend.stock(sources)) {
      game.accept(backend, stock);
    }
    try (Backend backend = Backend.earshot(sources)) {
      game.accept(backend, earshot);
    }
    assertThat(stock.loudest).as("libGDX's own level").isGreaterThan(0.005);
    assertThat(earshot.all).hasSameSizeAs(stock.all);
    for (int i = 0; i < stock.all.size(); i++) {
      Notes.Note wanted = stock.all.get(i);
      assertThat(earshot.all.get(i).value)
          .as(wanted.what)
          .isCloseTo(wanted.value, within(wanted.tolerance));
    }
  }

  /** The right channel is half of the left. */
  private FileHandle wav(String name, int channels, double seconds, DoubleUnaryOperator signal) {
    int frames = (int) Math.round(seconds * Backend.RATE);
    float[] samples = new float[frames * channels];
    for (int i = 0; i < samples.length; i++) {
      int frame = i / channels;
      samples[i] = (float) signal.applyAsDouble((double) frame / Backend.RATE) / (1 + i % channels);
    }
    Path file = folder.resolve(name + ".wav");
    try (WavWriter wav = new WavWriter(file, Backend.RATE, channels, true)) {
      wav.write(samples, samples.length);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return new FileHandle(file.toFile());
  }

  private FileHandle tone(int hertz, int channels, double seconds) {
    return wav("tone" + hertz, channels, seconds, t -> 0.5 * Math.sin(2 * Math.PI * hertz * t));
  }

  private static FileHandle fixture(String name) {
    return new Lwjgl3FileHandle("audio-files/" + name, FileType.Classpath);
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 2})
  void everyPanAndVolumeHasTheSameLevel(int channels) {
    FileHandle file = tone(1000, channels, 1);
    same(
        (gdx, notes) -> {
          Sound sound = gdx.audio().newSound(file);
          for (int step = -24; step <= 24; step++) {
            sound.play(0.8f, 1, step / 10f);
            notes.levels("played at " + step / 10f, gdx.run(0.03).between(0.02, 0.03));
            sound.stop();
            gdx.run(0.05);
          }
          long id = sound.loop(0);
          notes.levels("silent", gdx.settled());
          for (float volume : new float[] {0.3f, -1, 2, 0, 1e-12f, 1}) {
            sound.setVolume(id, volume);
            notes.levels("volume " + volume, gdx.settled());
          }
          sound.setPan(id, -0.4f, 0.5f);
          notes.levels("panned", gdx.settled());
          sound.stop(id);
          Music music = gdx.audio().newMusic(file);
          music.setVolume(0.5f);
          music.play();
          notes.levels("music", gdx.settled());
          music.setPan(0.5f, 0.9f);
          notes.levels("panned music", gdx.settled());
          notes.near("volume", music.getVolume(), 0);
          assertThatThrownBy(() -> music.setVolume(-1))
              .isInstanceOf(IllegalArgumentException.class);
          music.dispose();
        });
  }

  @Test
  void aSoundAndALoopStartAtFullLevel() {
    FileHandle file = tone(1000, 2, 1);
    same(
        (gdx, notes) -> {
          gdx.audio().newSound(file).play();
          gdx.audio().newSound(file).loop(0.5f);
          notes.levels("the first 10 ms", gdx.run(0.01));
        });
  }

  @Test
  void pitchReachesBeyondItsDocumentedRange() {
    FileHandle file = tone(400, 1, 1);
    same(
        (gdx, notes) -> {
          Sound sound = gdx.audio().newSound(file);
          long id = sound.loop(1, 1.5f, 0);
          notes.near("played", gdx.settled().pitch(), 2);
          for (float pitch : new float[] {0.5f, 2, -1, 0.2f, 6}) {
            sound.setPitch(id, pitch);
            Clip clip = gdx.settled();
            notes.near("pitch " + pitch, clip.pitch(), 2);
            notes.levels("pitch " + pitch, clip);
          }
        });
  }

  @Test
  void idsPauseLoopAndStopTheirOwnPlays() {
    FileHandle file = tone(500, 1, 0.5);
    same(
        (gdx, notes) -> {
          Sound sound = gdx.audio().newSound(file);
          long first = sound.play(0.2f);
          long second = sound.loop(0.6f);
          notes.exact("first id", first);
          notes.exact("second id", second);
          sound.setLooping(first, true);
          gdx.run(1);
          notes.levels("both loop", gdx.settled());
          sound.pause(second);
          notes.levels("one paused", gdx.settled());
          sound.pause();
          notes.levels("both paused", gdx.settled());
          sound.stop(first);
          sound.resume();
          sound.stop(-1);
          sound.setVolume(99, 0);
          notes.levels("one resumed", gdx.settled());
          sound.setLooping(second, false);
          notes.levels("the last lap", gdx.run(0.1));
          gdx.run(0.4);
          notes.levels("over", gdx.settled());
          sound.loop();
          notes.levels("again", gdx.settled());
          sound.dispose();
          sound.dispose();
          notes.flag("an id once disposed", sound.play() >= 0);
          notes.levels("disposed", gdx.settled());
        });
  }

  @ParameterizedTest
  @ValueSource(ints = {4, 16, 64})
  void theSameSoundsGiveWayWhenSourcesRunOut(int sources) {
    List<FileHandle> files = List.of(tone(300, 2, 3), tone(700, 2, 3), tone(1100, 2, 3));
    same(
        sources,
        (gdx, notes) -> {
          List<Sound> sounds = files.stream().map(gdx.audio()::newSound).toList();
          Music music = gdx.audio().newMusic(files.get(0));
          music.setVolume(0);
          music.play();
          for (int i = 0; i < 3 * sources; i++) {
            Sound sound = sounds.get(i * i % 7 % 3);
            notes.exact("id " + i, i % 5 == 4 ? sound.loop(0.025f) : sound.play(0.025f));
          }
          Clip clip = gdx.settled();
          for (int hertz : new int[] {300, 700, 1100}) {
            notes.level(hertz + " Hz", clip.amplitudeAt(hertz));
          }
          music.dispose();
        });
  }

  @Test
  void musicKeepsItsPositionAndCompletesInTheGamesLoop() {
    FileHandle file = wav("ramp", 2, 30, t -> (0.1 + t / 60) * Math.sin(2 * Math.PI * 500 * t));
    same(
        (gdx, notes) -> {
          Music music = gdx.audio().newMusic(file);
          List<Thread> completed = new ArrayList<>();
          music.setOnCompletionListener(
              done -> {
                completed.add(Thread.currentThread());
                notes.state("in the listener", done);
              });
          music.setPosition(5);
          music.pause();
          notes.state("new", music);
          music.play();
          music.play();
          notes.levels("from the top", gdx.settled());
          notes.state("playing", music);
          music.pause();
          notes.levels("paused", gdx.settled());
          notes.state("paused", music);
          music.setPosition(20);
          notes.flag("sought, playing", music.isPlaying());
          music.play();
          notes.levels("later", gdx.settled());
          notes.state("later", music);
          music.stop();
          notes.state("stopped", music);
          notes.levels("stopped", gdx.settled());
          music.play();
          music.setPosition(29);
          gdx.run(0.95);
          notes.exact("completions before the end", completed.size());
          gdx.run(0.1);
          assertThat(completed).containsExactly(Thread.currentThread());
          music.play();
          music.setPosition(40);
          notes.exact("completions after a seek past the end", completed.size());
          notes.state("past the end", music);
          music.dispose();
        });
  }

  @Test
  void musicLoopsWhenToldWhilePlayingAndCanBePlayedOnceDisposed() {
    FileHandle file = tone(500, 2, 1.5);
    same(
        (gdx, notes) -> {
          Music music = gdx.audio().newMusic(file);
          music.setOnCompletionListener(done -> notes.flag("completed", done.isLooping()));
          music.play();
          music.setLooping(true);
          Clip laps = gdx.run(3.3);
          notes.levels("across the seam", laps.between(1.49, 1.51));
          notes.state("third lap", music);
          music.setLooping(false);
          gdx.run(1.1);
          notes.state("near the end", music);
          gdx.run(0.2);
          notes.state("over", music);
          music.dispose();
          music.play();
          notes.levels("after dispose", gdx.settled());
          gdx.run(1.5);
          music.dispose();
        });
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "ogg_mono.ogg",
        "ogg_loop_length.ogg",
        "mp3_no_header.mp3",
        "wav_u8_mono.wav",
        "wav_smpl_cue_loop.wav"
      })
  void eachFormatLoopsAllOfItsFile(String name) {
    same(
        (gdx, notes) -> {
          gdx.audio().newSound(fixture(name)).loop();
          double level = Clip.rms(gdx.run(3).left);
          notes.loudest = level;
          // OpenAL's resampler softens the treble.
          notes.near("level", Clip.decibels(level), 0.5);
        });
  }

  @Test
  void anMp3InsideAWavPlays() {
    byte[] mp3 = fixture("mp3_no_header.mp3").readBytes();
    ByteBuffer wav = ByteBuffer.allocate(44 + mp3.length).order(ByteOrder.LITTLE_ENDIAN);
    wav.put(fixture("wav_s16_stereo.wav").readBytes(), 0, 16).putInt(16).position(36);
    wav.put(new byte[] {'d', 'a', 't', 'a'}).position(44).put(mp3);
    wav.putInt(4, 36 + mp3.length).putShort(20, (short) 0x55).putInt(40, mp3.length);
    FileHandle file = new FileHandle(folder.resolve("wrapped.wav").toFile());
    file.writeBytes(wav.array(), false);
    same(
        (gdx, notes) -> {
          gdx.audio().newSound(file).play();
          notes.loudest = Clip.rms(gdx.run(2).left);
          notes.near("level", Clip.decibels(notes.loudest), 0.5);
        });
  }

  @ParameterizedTest
  @ValueSource(strings = {"bad_hole.ogg", "bad_hole.mp3", "bad_cut_body.mp3"})
  void aDamagedFileIsStillHeard(String name) {
    same(
        (gdx, notes) -> {
          Sound sound = gdx.audio().newSound(fixture(name));
          sound.play();
          notes.loudest = gdx.run(0.2).peak();
          notes.flag("as a sound", notes.loudest > 0.01);
          sound.dispose();
          gdx.run(0.1);
          Music music = gdx.audio().newMusic(fixture(name));
          music.play();
          notes.flag("as music", gdx.run(0.2).peak() > 0.01);
          music.dispose();
        });
  }

  @ParameterizedTest
  @ValueSource(strings = {"audio-files/bad_hole.ogg", "audio-files/bad_hole.mp3", "gdx/layer2.mp3"})
  void musicPlaysPastAHoleAndInMpegLayerTwo(String path) {
    // libGDX's Ogg decoder logs each hole through the application.
    Gdx.app =
        (Application)
            Proxy.newProxyInstance(
                getClass().getClassLoader(),
                new Class<?>[] {Application.class},
                (self, method, arguments) -> null);
    try {
      same(
          (gdx, notes) -> {
            Music music = gdx.audio().newMusic(new Lwjgl3FileHandle(path, FileType.Classpath));
            music.play();
            Clip heard = gdx.run(4);
            int end = heard.left.length;
            while (end > 0 && Math.abs(heard.left[end - 1]) < 0.002) {
              end--;
            }
            notes.near("its end", (double) end / Backend.RATE, 0.03);
            notes.levels("all of it", heard);
            notes.flag("playing", music.isPlaying());
            music.dispose();
          });
    } finally {
      Gdx.app = null;
    }
  }

  @Test
  void aSoundMayBeMpegLayerTwo() {
    same(
        (gdx, notes) -> {
          gdx.audio().newSound(new Lwjgl3FileHandle("gdx/layer2.mp3", FileType.Classpath)).play();
          Clip heard = gdx.settled();
          notes.levels("its level", heard);
          notes.near("its pitch", heard.pitch(), 1);
        });
  }

  @Test
  void aSoundOutlivesItsFileAndOnlyWhatIsNoAudioThrows() {
    same(
        (gdx, notes) -> {
          FileHandle real = tone(500, 1, 1);
          Sound sound =
              gdx.audio()
                  .newSound(
                      new FileHandle("made/by/the/game.wav") {
                        @Override
                        public InputStream read() {
                          return real.read();
                        }
                      });
          real.delete();
          sound.play();
          notes.flag("an empty file", gdx.audio().newSound(wav("empty", 1, 0, t -> 0)).play() > 0);
          notes.levels("deleted", gdx.settled());
          for (FileHandle bad : List.of(real, fixture("bad_cut_header.wav"))) {
            assertThatThrownBy(() -> gdx.audio().newSound(bad))
                .isInstanceOf(GdxRuntimeException.class)
                .hasMessageContaining(bad.name());
            assertThatThrownBy(() -> gdx.audio().newMusic(bad))
                .isInstanceOf(GdxRuntimeException.class)
                .hasMessageContaining(bad.name());
          }
        });
  }

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void aDeviceClampsItsSamplesAndHasAFilesLevel(boolean mono) {
    // All that libGDX takes without waiting.
    float[] samples = new float[2 + 9 * 256];
    Arrays.fill(samples, 1.5f);
    same(
        (gdx, notes) -> {
          AudioDevice device = gdx.audio().newAudioDevice(Backend.RATE, mono);
          notes.flag("mono", device.isMono());
          notes.flag("latency", device.getLatency() > 0);
          device.setVolume(0.5f);
          device.writeSamples(samples, 2, samples.length - 2);
          Clip clip = gdx.run(0.2);
          double start = (double) clip.firstSound() / Backend.RATE;
          notes.near("start", start, 0.05);
          notes.levels("written", clip.between(start + 0.01, start + 0.02));
          device.dispose();
          device.dispose();
        });
  }
}
