package check;

import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertFalse;
import static org.junit.Assert.assertTrue;

import android.content.res.AssetManager;
import android.media.AudioFormat;
import com.badlogic.gdx.ApplicationAdapter;
import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.audio.Music;
import com.badlogic.gdx.audio.Sound;
import com.badlogic.gdx.backends.android.AndroidApplicationConfiguration;
import com.badlogic.gdx.backends.android.AndroidAudio;
import com.badlogic.gdx.backends.android.AndroidFiles;
import com.badlogic.gdx.backends.android.AndroidGraphics;
import com.badlogic.gdx.backends.android.DefaultAndroidFiles;
import dev.earshot.Audio;
import dev.earshot.Play;
import dev.earshot.SoundBank;
import dev.earshot.android.AndroidAssets;
import dev.earshot.gdx.EarshotAndroidApplication;
import dev.earshot.gdx.EarshotAudio;
import dev.earshot.settings.AudioSettings;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.BooleanSupplier;
import org.joml.Vector3f;
import org.junit.Before;
import org.junit.Test;
import org.junit.runner.RunWith;
import org.robolectric.Robolectric;
import org.robolectric.RobolectricTestRunner;
import org.robolectric.RuntimeEnvironment;
import org.robolectric.annotation.Config;

/** Plays as an app does, on API 26. */
@RunWith(RobolectricTestRunner.class)
@Config(sdk = 26, manifest = Config.NONE, shadows = SimulatedTrack.class)
public class AndroidCheck {
  private static final Path OUT = Path.of(System.getProperty("out"));

  private AssetManager assets;

  public static class Launcher extends EarshotAndroidApplication {
    @Override
    protected AndroidFiles createFiles() {
      return new DefaultAndroidFiles(RuntimeEnvironment.getApplication().getAssets(), this, false);
    }

    /** Robolectric has no EGL to ask. */
    @Override
    protected AndroidGraphics createGraphics(AndroidApplicationConfiguration config) {
      return new AndroidGraphics(this, config, config.resolutionStrategy) {
        @Override
        protected boolean checkGL20() {
          return true;
        }
      };
    }

    void start() {
      AndroidApplicationConfiguration config = new AndroidApplicationConfiguration();
      config.nativeLoader = () -> {};
      initialize(new ApplicationAdapter() {}, config);
    }

    void end() {
      onDestroy();
    }
  }

  @Before
  public void beAndroid() {
    System.setProperty("java.vm.name", "Dalvik");
    SimulatedTrack.ALL.clear();
    assets = RuntimeEnvironment.getApplication().getAssets();
    assets.addAssetPath(OUT.resolve("app.apk").toString());
  }

  private static void await(String what, BooleanSupplier done) throws InterruptedException {
    for (int i = 0; !done.getAsBoolean(); i++) {
      assertTrue(what, i < 6000);
      Thread.sleep(5);
    }
  }

  private static SimulatedTrack track(int number) throws InterruptedException {
    await("track " + number, () -> SimulatedTrack.ALL.size() > number);
    SimulatedTrack track = SimulatedTrack.ALL.get(number);
    await("its first writes", () -> track.writes > 4);
    return track;
  }

  /** The peaks of the 0.7 s after a play. */
  private static float[] peaks(SimulatedTrack track, Runnable play) throws InterruptedException {
    Arrays.fill(track.peaks, 0);
    play.run();
    await("a sound", () -> track.peaks[0] > 0.01);
    int end = track.writes + 240;
    await("its end", () -> track.writes > end);
    return track.peaks.clone();
  }

  @Test
  public void theDefaultOutputPlaysAssetsAndOutlivesItsTrack() throws Exception {
    AndroidAssets sounds = AndroidAssets.of(assets).folder("./sounds/");
    assertEquals(List.of("deep/ogg.ogg", "mp3.mp3"), sounds.names());
    try (Audio audio = Audio.builder().bank(SoundBank.files(sounds, sounds.names())).open()) {
      SimulatedTrack first = track(0);
      assertEquals(44_100, first.track.getSampleRate());
      assertEquals(AudioFormat.ENCODING_PCM_FLOAT, first.track.getAudioFormat());
      assertEquals(882, first.depth);
      peaks(first, () -> audio.play("mp3"));

      first.underruns = 1;
      await("a longer queue", () -> first.depth == 1323);
      first.router.onRoutingChanged(first.track);
      await("a short queue", () -> first.depth == 882);

      first.dead = true;
      peaks(track(1), () -> audio.play("deep/ogg"));
      assertTrue(first.released);
      assertEquals(1, audio.status().underruns());
    }
    await("the release", () -> SimulatedTrack.ALL.get(1).released);
  }

  @Test
  public void recordingsAndSettingsAreWrittenWithoutRealRecords() throws Exception {
    assertFalse(Class.forName("dev.earshot.spi.FolderAssets").isRecord());
    Path scene = OUT.resolve("recorded.jsonl");
    Path saved = OUT.resolve("settings.json");
    try (Audio audio = Audio.builder().bank(SoundBank.shipped("cards")).record(scene).open();
        AudioSettings settings = AudioSettings.builder(audio).open(saved)) {
      settings.volume("music", 0.5);
      audio.listener(new Vector3f(1, 0, 0), 0.5);
      audio.pause(false);
      peaks(track(0), () -> audio.play("card_knock", Play.at(new Vector3f(0, 0, -1))).volume(0.9));
    }
    assertTrue(Files.readString(saved).contains("0.5"));
    assertTrue(Files.readString(scene).contains("\"listener\""));
  }

  @Test
  public void libGdxKeepsAndroidsLevelsAndFollowsTheActivity() throws Exception {
    Launcher launcher = Robolectric.buildActivity(Launcher.class).create().get();
    launcher.start();
    SimulatedTrack first = track(0);
    for (String file : List.of("mono.wav", "stereo.wav")) {
      Sound sound = Gdx.audio.newSound(Gdx.files.internal(file));
      float[] peaks = peaks(first, () -> sound.play(0.8f, 1, 0.5f));
      assertEquals(file, 0.1, peaks[0], 0.005);
      assertEquals(file, 0.2, peaks[1], 0.01);
    }

    Path foreign =
        Files.write(OUT.resolve("voice.amr"), "#!AMR\n".getBytes(StandardCharsets.US_ASCII));
    Sound handedOver = Gdx.audio.newSound(Gdx.files.absolute(foreign.toString()));
    assertEquals("AndroidSound", handedOver.getClass().getSimpleName());

    Music music = Gdx.audio.newMusic(Gdx.files.internal("sounds/mp3.mp3"));
    AtomicBoolean completed = new AtomicBoolean();
    music.setOnCompletionListener(ended -> completed.set(true));
    AndroidAudio audio = (AndroidAudio) Gdx.audio;
    audio.pause();
    await("the pause", () -> first.released);
    music.play();
    for (int i = 0; i < 20_000; i++) {
      music.setVolume(i % 2);
    }
    Thread.sleep(1000);
    assertTrue(music.isPlaying());
    audio.resume();
    SimulatedTrack second = track(1);
    await(
        "the completion",
        () -> {
          launcher.getRunnables();
          return completed.get();
        });
    assertTrue(second.peaks[0] > 0.01);

    launcher.end();
    await("the release", () -> second.released);
    assertFalse(EarshotAudio.get().engine().status().isSounding());
  }
}
