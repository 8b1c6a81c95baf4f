package dev.earshot.gdx;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import com.badlogic.gdx.Files.FileType;
import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.assets.AssetManager;
import com.badlogic.gdx.assets.loaders.FileHandleResolver;
import com.badlogic.gdx.audio.AudioDevice;
import com.badlogic.gdx.audio.Music;
import com.badlogic.gdx.audio.Sound;
import com.badlogic.gdx.backends.lwjgl3.Lwjgl3ApplicationConfiguration;
import com.badlogic.gdx.backends.lwjgl3.Lwjgl3FileHandle;
import com.badlogic.gdx.files.FileHandle;
import dev.earshot.Audio;
import dev.earshot.AudioBuilder;
import dev.earshot.OfflineOutput;
import dev.earshot.SoundBank;
import dev.earshot.openal.OpenAlOutput;
import dev.earshot.support.Clip;
import dev.earshot.support.Wavs;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** What a libGDX game gains beyond libGDX's own audio. */
@Timeout(60)
class EarshotAudioTest {
  /** A mono file at 0.3, in the centre. */
  private static final double CENTRED = 0.3 * 0.40434;

  @TempDir Path folder;
  private EarshotAudio audio;
  private Backend gdx;

  private Audio open(AudioBuilder builder) {
    OfflineOutput out = OfflineOutput.stereo(Backend.RATE);
    audio = new EarshotAudio(builder.output(out).open());
    gdx = Backend.of(audio, out);
    Gdx.audio = audio;
    return audio.engine();
  }

  private Audio open() {
    return open(EarshotAudio.engineBuilder());
  }

  @AfterEach
  void close() {
    audio.dispose();
    Gdx.audio = null;
  }

  private FileHandle tone(String name, int hertz) throws IOException {
    return new FileHandle(Wavs.tone(folder.resolve(name), hertz, 3).toFile());
  }

  @Test
  void theNearestRouteChoosesTheBus() throws IOException {
    Audio engine = open();
    List<FileHandle> files =
        List.of(tone("ui/a.wav", 300), tone("ui/b.wav", 700), tone("ui2/c.wav", 1100));
    List<Sound> sounds = files.stream().map(audio::newSound).toList();
    EarshotAudio.get().route(folder + "/./ui/", "ui").route(files.get(1).path(), "ambience");
    engine.bus("ui").volume(0.5);
    engine.bus("ambience").volume(0.25);
    sounds.forEach(Sound::play);
    Clip clip = gdx.settled();
    assertThat(clip.amplitudeAt(300)).isCloseTo(CENTRED / 2, within(1e-3));
    assertThat(clip.amplitudeAt(700)).isCloseTo(CENTRED / 4, within(1e-3));
    assertThat(clip.amplitudeAt(1100)).isCloseTo(CENTRED, within(1e-3));
    assertThat(EarshotAudio.length(sounds.get(0))).isEqualTo(3);
  }

  @Test
  void whatPlaysOnDialogueDucksTheMusic() throws IOException {
    open();
    FileHandle line = tone("speech/line.wav", 700);
    audio.route(line.parent().path(), "dialogue");
    audio.newMusic(tone("theme.wav", 300)).play();
    Sound speech = audio.newSound(line);
    speech.play();
    assertThat(gdx.settled().amplitudeAt(300)).isCloseTo(0.4 * CENTRED, within(1e-3));
    speech.stop();
    gdx.run(1);
    assertThat(gdx.settled().amplitudeAt(300)).isCloseTo(CENTRED, within(1e-3));
  }

  @Test
  void nothingBurstsOutAfterAHiddenGameAndStoppedMusicDoesNotComplete() throws IOException {
    Audio engine = open();
    Music music = audio.newMusic(tone("theme.wav", 300));
    music.setOnCompletionListener(Music::play);
    engine.hide(true);
    music.play();
    audio.newSound(tone("shot.wav", 700)).play();
    assertThat(gdx.settled().peak()).isZero();
    engine.hide(false);
    Clip clip = gdx.settled();
    assertThat(clip.amplitudeAt(300)).isCloseTo(CENTRED, within(1e-3));
    assertThat(clip.amplitudeAt(700)).isLessThan(1e-4);
    engine.stopAll(0);
    assertThat(gdx.settled().peak()).isZero();
    assertThat(music.isPlaying()).isFalse();
  }

  @Test
  void neitherTheEnginesCapsNorItsMemoryCostASound() throws IOException {
    Audio engine = open(EarshotAudio.engineBuilder().maxVoices(1).maxLoops(1).memoryBudget(1000));
    FileHandle file = tone("a.wav", 300);
    Sound sound = audio.newSound(file);
    file.delete();
    sound.play();
    sound.play();
    sound.loop();
    sound.loop();
    gdx.run(1);
    assertThat(gdx.settled().amplitudeAt(300)).isCloseTo(4 * CENTRED, within(1e-3));
    sound.dispose();
    assertThat(engine.loading().bytes()).isZero();
  }

  @ParameterizedTest
  @EnumSource(FileType.class)
  void playsFilesOfEveryType(FileType type) throws IOException {
    open();
    Path file = Wavs.tone(folder.resolve("take #1.wav"), 300, 1);
    String name =
        switch (type) {
          case Classpath, Internal -> "audio-files/ogg_stereo.ogg";
          case Absolute -> file.toString();
          case Local -> new File("").toPath().toAbsolutePath().relativize(file).toString();
          case External -> Path.of(System.getProperty("user.home")).relativize(file).toString();
        };
    FileHandle handle = new Lwjgl3FileHandle(name, type);
    Sound sound = audio.newSound(handle);
    sound.loop();
    Clip held = gdx.run(2);
    sound.dispose();
    gdx.run(0.08);
    Music music = audio.newMusic(handle);
    music.setLooping(true);
    music.play();
    assertThat(Clip.rms(held.left)).isGreaterThan(0.01);
    assertThat(Clip.rms(gdx.run(2).left)).isCloseTo(Clip.rms(held.left), within(1e-3));
  }

  @Test
  void anAssetManagerLoadsSoundsAndBanksAndUnloadsThem() throws IOException {
    Audio engine = open();
    tone("banks/a.wav", 300);
    Files.writeString(
        folder.resolve("banks/base.json"), "{\"buses\": {\"cave\": {\"parent\": \"sfx\"}}}");
    Files.writeString(
        folder.resolve("banks/level.json"),
        "{\"samples\": [{\"id\": \"drip\", \"bus\": \"cave\", \"close\": \"a.wav\", \"pitch\": 0}]}");
    FileHandleResolver resolver = new FileHandle(folder.toFile())::child;
    AssetManager assets = new AssetManager(resolver);
    assets.setLoader(BankAsset.class, new BankLoader(resolver, engine));
    assets.load("banks/level.json", BankAsset.class, new BankLoader.Parameters("banks/base.json"));
    assets.load("banks/a.wav", Sound.class);
    assets.finishLoading();
    engine.play("drip");
    assets.get("banks/a.wav", Sound.class).play();
    assertThat(gdx.settled().amplitudeAt(300)).isCloseTo(0.3 + CENTRED, within(1e-3));
    assets.dispose();
    assertThat(engine.has("drip")).isFalse();
    assertThat(engine.loading().bytes()).isZero();
  }

  @Test
  void aFolderOfFileHandlesIsAnAssetSource() throws IOException {
    GdxAssets source = GdxAssets.folder(tone("sfx/a.wav", 300).parent());
    open(EarshotAudio.engineBuilder().bank(SoundBank.files(source, List.of("a.wav")))).play("a");
    assertThat(gdx.settled().amplitudeAt(300)).isCloseTo(0.3, within(1e-3));
    assertThatThrownBy(() -> source.open("b.wav"))
        .isInstanceOf(IOException.class)
        .hasMessageContaining("b.wav");
  }

  @Test
  void theDesktopFollowsItsConfigurationAndItsDevices() throws IOException {
    Lwjgl3ApplicationConfiguration config = new Lwjgl3ApplicationConfiguration();
    config.setAudioConfig(2, 4800, 4);
    audio = new DesktopAudio(EarshotAudio.engineBuilder().open(), config);
    Sound sound = audio.newSound(tone("a.wav", 300));
    assertThat(List.of(sound.loop(), sound.loop(), sound.loop())).containsExactly(0L, 1L, -1L);
    assertThat(audio.getAvailableOutputDevices()).containsExactlyElementsOf(OpenAlOutput.devices());
    assertThat(audio.switchOutputDevice(audio.getAvailableOutputDevices()[0])).isTrue();
    assertThat(audio.switchOutputDevice("no such device")).isFalse();
    assertThat(audio.switchOutputDevice(null)).isTrue();

    AudioDevice device = audio.newAudioDevice(48_000, true);
    assertThat(device.getLatency()).isGreaterThanOrEqualTo(9600);
    double before = audio.engine().time();
    Thread.currentThread().interrupt();
    device.writeSamples(new short[24_000], 0, 24_000);
    assertThat(Thread.interrupted()).isTrue();
    assertThat(audio.engine().time() - before)
        .as("seconds mixed during the write")
        .isGreaterThan(0.25);
  }
}
