package dev.earshot.jme;

import static dev.earshot.jme.Stage.buffer;
import static dev.earshot.jme.Stage.sine;
import static dev.earshot.jme.Stage.stream;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import com.jme3.app.LegacyApplication;
import com.jme3.audio.AudioBuffer;
import com.jme3.audio.AudioKey;
import com.jme3.audio.AudioNode;
import com.jme3.audio.AudioRenderer;
import com.jme3.audio.AudioSource.Status;
import com.jme3.audio.AudioStream;
import com.jme3.audio.Environment;
import com.jme3.audio.Listener;
import com.jme3.audio.LowPassFilter;
import com.jme3.math.Vector3f;
import com.jme3.system.AppSettings;
import com.jme3.system.JmeSystem;
import dev.earshot.Audio;
import dev.earshot.Internals;
import dev.earshot.OfflineOutput;
import dev.earshot.SoundBank;
import dev.earshot.internal.control.record.Replayed;
import dev.earshot.support.Clip;
import dev.earshot.support.ClockedOutput;
import dev.earshot.support.Log;
import java.io.ByteArrayInputStream;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.concurrent.Semaphore;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** What the adapter does beyond {@link JmeContractTest}. */
@Timeout(120)
class EarshotRendererTest {
  private static final SoundBank RADIO = SoundBank.parse("{buses: {radio: {parent: 'world'}}}");

  private static AudioNode named(String name) {
    AudioNode node = new AudioNode(buffer(1, sine(500)), new AudioKey(name));
    node.setLooping(true);
    return node;
  }

  private static AudioStream unseekable(ByteArrayInputStream bytes) {
    AudioStream data = new AudioStream();
    data.setupFormat(1, 16, Stage.RATE);
    data.updateData(bytes, -1);
    return data;
  }

  @Test
  void anApplicationGetsItOnceItIsInstalled() {
    Audio own = EarshotRenderer.engineBuilder().output(OfflineOutput.stereo(Stage.RATE)).open();
    try {
      EarshotRenderer.install(() -> own);
      AudioRenderer made = JmeSystem.newAudioRenderer(new AppSettings(true));
      LegacyApplication app =
          new LegacyApplication() {
            {
              audioRenderer = made;
            }
          };
      assertThat(EarshotRenderer.of(app).engine()).isSameAs(own);
      made.cleanup();
      assertThat(own.play("any").refusal().orElseThrow()).hasToString("CLOSED");
      assertThatThrownBy(() -> EarshotRenderer.of(new LegacyApplication()))
          .hasMessageContaining("has not started");
    } finally {
      JmeSystem.setSystemDelegate(null);
    }
  }

  @Test
  void theLongestPrefixChoosesTheBusWhichAlsoRulesTheReverb() {
    try (Log log = new Log();
        EarshotStage stage = new EarshotStage(EarshotRenderer.engineBuilder().bank(RADIO))) {
      stage.earshot.route("Sounds/", "music").route("Sounds/Car", "radio").route("S", "musik");
      assertThat(log.messages).singleElement().asString().contains("musik", "music");
      AudioNode radio = named("Sounds/Car/it's \"on\".ogg");
      radio.setReverbEnabled(true);
      stage.audio.bus("world").mute(true);
      radio.play();
      assertThat(stage.settled().level()).isEqualTo(Heard.SILENT);
      named("Sounds/theme.ogg").playInstance();
      assertThat(stage.settled().level()).isGreaterThan(-20);
      stage.audio.bus("music").mute(true);
      assertThat(stage.settled().level()).isEqualTo(Heard.SILENT);
      stage.audio.bus("world").mute(false);
      assertThat(stage.settled().level()).isGreaterThan(-22);
      assertThat(log.messages).hasSize(1);
    }
  }

  @Test
  void theGamesOcclusionApplies() {
    try (EarshotStage stage =
        new EarshotStage(
            EarshotRenderer.engineBuilder().occlusion((ears, at) -> at.z() > 0 ? 1 : 0))) {
      AudioNode node = stage.node(buffer(1, sine(8000)));
      node.setLooping(true);
      node.setLocalTranslation(5, 0, -0.01f);
      node.play();
      double open = stage.settled().level();
      node.setLocalTranslation(5, 0, 0.01f);
      assertThat(stage.settled().level()).isLessThan(open - 10);
    }
  }

  @Test
  void inSurroundANodeBehindIsHeardBehind() {
    OfflineOutput output = OfflineOutput.surround(Stage.RATE);
    EarshotRenderer renderer =
        new EarshotRenderer(EarshotRenderer.engineBuilder().output(output).open());
    renderer.setListener(new Listener());
    AudioNode node = named("behind");
    node.setLocalTranslation(0, 0, -20);
    renderer.playSource(node);
    float[] samples = output.render(4800);
    double[] power = new double[10];
    for (int i = 0; i < samples.length; i++) {
      power[i % 10] += samples[i] * samples[i] / 4800;
    }
    assertThat(power[6] + power[7]).isCloseTo(Arrays.stream(power).sum(), within(1e-6));
    assertThat(10 * Math.log10(power[6] + power[7])).isCloseTo(-15.05 - 1.49 - 6.02, within(0.2));
    renderer.cleanup();
  }

  @Test
  void aRecordingReplaysExactly(@TempDir Path dir) {
    Path scene = dir.resolve("run.jsonl");
    float[] first;
    float[] second;
    try (EarshotStage stage =
        new EarshotStage(EarshotRenderer.engineBuilder().bank(RADIO).record(scene))) {
      stage.earshot.route("radio", "radio");
      stage.renderer.setEnvironment(Environment.Cavern);
      stage.node(stream(2, sine(200), sine(300))).play();
      named("radio").play();
      AudioNode node = stage.node(buffer(1, sine(700)));
      node.setReverbEnabled(true);
      node.play();
      first = stage.run(0.2).samples;
      node.setLocalTranslation(30, 0, 4);
      node.setDryFilter(new LowPassFilter(0.7f, 0.1f));
      node.playInstance();
      stage.listener.setVelocity(new Vector3f(9, 0, 0));
      second = stage.run(0.2).samples;
    }
    Replayed replayed = Replayed.of(scene);
    assertThat(replayed.warnings()).isEmpty();
    assertThat(Clip.peak(second)).isGreaterThan(0.2);
    assertThat(replayed.firstDifference(first)).isEqualTo(first.length);
    assertThat(Arrays.copyOfRange(replayed.samples(), first.length, 2 * first.length))
        .isEqualTo(second);
  }

  @Test
  void aStreamIsFedWhileTheGameStandsStill() throws InterruptedException {
    ClockedOutput output = new ClockedOutput(2);
    EarshotRenderer renderer =
        new EarshotRenderer(EarshotRenderer.engineBuilder().output(output).open());
    Semaphore bytesRead = new Semaphore(0);
    AudioStream data =
        unseekable(
            new ByteArrayInputStream(Stage.pcm(Stage.RATE, 16, 6, sine(500))) {
              @Override
              public synchronized int read(byte[] into, int offset, int length) {
                int count = super.read(into, offset, length);
                bytesRead.release(Math.max(0, count));
                return count;
              }
            });
    renderer.playSource(new AudioNode(data, null));
    bytesRead.acquire(Stage.RATE / 2);
    for (int halfSeconds = 0; halfSeconds < 6; halfSeconds++) {
      bytesRead.acquire(Stage.RATE);
      assertThat(new Heard(output.blocks(187)).level()).isCloseTo(-16.5, within(0.2));
    }
    renderer.cleanup();
  }

  @Test
  void aStreamThatCannotGoOnIsLoggedAndEnds() {
    try (Log log = new Log();
        EarshotStage stage = new EarshotStage()) {
      AudioNode node =
          stage.node(
              unseekable(new ByteArrayInputStream(Stage.pcm(Stage.RATE, 16, 0.4, sine(500)))));
      node.setLooping(true);
      node.play();
      assertThat(stage.run(0.8).soundsUntil()).isCloseTo(0.4, within(0.02));
      assertThat(node.getStatus()).isEqualTo(Status.Stopped);
      assertThat(log.messages).singleElement().asString().contains("Sounds/test.wav");
    }
  }

  @Test
  void emptyDataEndsEvenIfItLoops() {
    try (Log log = new Log();
        EarshotStage stage = new EarshotStage()) {
      for (AudioNode node :
          new AudioNode[] {stage.node(stream(0, sine(1))), stage.node(buffer(0, sine(1)))}) {
        node.setLooping(true);
        node.play();
        stage.run(0.2);
        assertThat(node.getStatus()).isEqualTo(Status.Stopped);
      }
    }
  }

  @Test
  void aPositionThatIsNoNumberIsIgnored() {
    try (Log log = new Log();
        EarshotStage stage = new EarshotStage()) {
      AudioNode node = stage.node(buffer(2, sine(500)));
      node.setLocalTranslation(40, 0, 0);
      node.play();
      double before = stage.settled().left();
      stage.listener.setLocation(Vector3f.NAN);
      node.setVelocity(Vector3f.NAN);
      assertThat(stage.settled().left()).isCloseTo(before, within(0.01));
      node.setLocalTranslation(20, 0, 0);
      assertThat(stage.settled().left()).isCloseTo(before + 6.02, within(0.05));
    }
  }

  @Test
  void aCloneOfAPlayingNodeIsANodeOfItsOwn() {
    try (EarshotStage stage = new EarshotStage()) {
      AudioNode node = named("hum");
      node.play();
      AudioNode clone = node.clone();
      clone.play();
      clone.stop();
      assertThat(stage.settled().level()).isCloseTo(-16.5, within(0.2));
      assertThat(node.getStatus()).isEqualTo(Status.Playing);
    }
  }

  @Test
  void aLongGameGathersNeitherBusesNorBuffers() {
    try (EarshotStage stage = new EarshotStage()) {
      int buses = Internals.engine(stage.audio).busNames().size();
      for (int i = 0; i < 100; i++) {
        AudioBuffer data = buffer(0.02, sine(500));
        new AudioNode(data, null).play();
        stage.run(0.08);
        assertThat(stage.audio.loading().bytes()).isPositive();
        data.dispose();
        stage.run(0.02);
      }
      assertThat(stage.audio.loading().bytes()).isZero();
      assertThat(Internals.engine(stage.audio).busNames()).hasSizeLessThanOrEqualTo(buses + 6);
    }
  }

  @Test
  void aNodeOutlivesItsRenderer() {
    AudioNode node = named("hum");
    for (int i = 0; i < 2; i++) {
      try (EarshotStage stage = new EarshotStage()) {
        node.play();
        assertThat(stage.settled().level()).isCloseTo(-16.5, within(0.2));
      }
      assertThat(node.getStatus()).isEqualTo(Status.Stopped);
    }
  }
}
