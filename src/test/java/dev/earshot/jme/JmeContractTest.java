package dev.earshot.jme;

import static dev.earshot.jme.Stage.buffer;
import static dev.earshot.jme.Stage.sine;
import static dev.earshot.jme.Stage.stream;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;
import static org.assertj.core.api.Assertions.within;

import com.jme3.audio.AudioBuffer;
import com.jme3.audio.AudioData;
import com.jme3.audio.AudioNode;
import com.jme3.audio.AudioStream;
import com.jme3.audio.BandPassFilter;
import com.jme3.audio.Environment;
import com.jme3.audio.Filter;
import com.jme3.audio.HighPassFilter;
import com.jme3.audio.Listener;
import com.jme3.audio.LowPassFilter;
import com.jme3.math.Quaternion;
import com.jme3.math.Vector3f;
import java.io.ByteArrayInputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.DoubleUnaryOperator;
import org.assertj.core.api.SoftAssertions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Runs the same calls on jMonkeyEngine's own renderer and on the adapter, and compares. */
class JmeContractTest {
  private static final double DECIBELS = 0.2;
  private static final double SECONDS = 0.03;

  /** Rises by 1 kHz a second, so that its pitch tells the place in it. */
  private static double sweep(double time) {
    return 0.25 * Math.sin(2 * Math.PI * (500 * time + 500 * time * time));
  }

  enum Kind {
    BUFFER,
    STREAM;

    AudioData of(double seconds, DoubleUnaryOperator... channels) {
      return this == BUFFER ? buffer(seconds, channels) : stream(seconds, channels);
    }
  }

  private record Fact(String what, Object value, double tolerance) {}

  private static final class Facts {
    final List<Fact> all = new ArrayList<>();

    void near(String what, double value, double tolerance) {
      all.add(new Fact(what, value, tolerance));
    }

    void same(String what, Object value) {
      all.add(new Fact(what, value, 0));
    }

    /** A side that is 30 dB under the other is as good as silent. */
    void levels(String what, Heard heard) {
      double floor = Math.max(-70, heard.level() - 30);
      near(what + ", left", Math.max(floor, heard.left()), DECIBELS);
      near(what + ", right", Math.max(floor, heard.right()), DECIBELS);
    }

    void state(String what, AudioNode node) {
      same(what + ", status", node.getStatus());
      same(what + ", has a channel", node.getChannel() >= 0);
      near(what + ", time", node.getPlaybackTime(), SECONDS);
    }

    void thrown(String what, Runnable call) {
      same(what, catchThrowable(call::run).getClass());
    }
  }

  private static void agree(BiConsumer<Stage, Facts> game) {
    Facts stock = new Facts();
    Facts earshot = new Facts();
    try (Stage stage = new StockStage()) {
      game.accept(stage, stock);
    }
    try (Stage stage = new EarshotStage()) {
      game.accept(stage, earshot);
    }
    assertThat(earshot.all).isNotEmpty().hasSameSizeAs(stock.all);
    SoftAssertions softly = new SoftAssertions();
    for (int i = 0; i < stock.all.size(); i++) {
      Fact wanted = stock.all.get(i);
      Object got = earshot.all.get(i).value();
      if (wanted.value() instanceof Double number) {
        softly
            .assertThat((Double) got)
            .as(wanted.what())
            .isCloseTo(number, within(wanted.tolerance()));
      } else {
        softly.assertThat(got).as(wanted.what()).isEqualTo(wanted.value());
      }
    }
    softly.assertAll();
  }

  private static AudioNode looping(Stage stage, AudioData data) {
    AudioNode node = stage.node(data);
    node.setLooping(true);
    node.play();
    return node;
  }

  @Test
  void formatsAndVolumes() {
    agree(
        (stage, facts) -> {
          for (int rate : new int[] {11_025, 44_100}) {
            for (int bits : new int[] {8, 16}) {
              for (AudioData data :
                  List.of(
                      buffer(rate, bits, 1, sine(200)),
                      buffer(rate, bits, 1, sine(200), time -> 0),
                      stream(rate, bits, 1, sine(200)),
                      stream(rate, bits, 1, time -> 0, sine(200)))) {
                AudioNode node = stage.node(data);
                node.setPositional(false);
                node.setLocalTranslation(50, 0, 0);
                node.setVolume(0.5f);
                node.play();
                Heard heard = stage.settled();
                facts.levels(rate + " Hz, " + bits + " bits, " + data, heard);
                facts.near("pitch", heard.hertz(), 1);
                node.setVolume(3);
                facts.levels("a volume above 1", stage.settled());
                node.stop();
              }
            }
          }
        });
  }

  @ParameterizedTest
  @EnumSource
  void directions(Kind kind) {
    agree(
        (stage, facts) -> {
          AudioNode node = looping(stage, kind.of(1, sine(500)));
          facts.levels("at the listener", stage.settled());
          for (float height : new float[] {0, 4, -30}) {
            for (int degrees = 0; degrees < 360; degrees += 25) {
              double angle = Math.toRadians(degrees);
              node.setLocalTranslation(
                  5 * (float) Math.sin(angle), height, 5 * (float) Math.cos(angle));
              facts.levels(degrees + " degrees, " + height + " up", stage.settled());
            }
          }
          stage.listener.setLocation(new Vector3f(3, -25, 2));
          facts.levels("the listener moved", stage.settled());
          stage.listener.setRotation(new Quaternion().fromAngles(0.4f, 2, 1));
          facts.levels("the listener turned", stage.settled());
          node.setPositional(false);
          facts.levels("no longer positional", stage.settled());
          stage.listener.setLocation(new Vector3f(300, 0, 0));
          facts.levels("still in the head", stage.settled());
          node.setPositional(true);
          facts.levels("positional again", stage.settled());
        });
  }

  @ParameterizedTest
  @EnumSource
  void distances(Kind kind) {
    agree(
        (stage, facts) -> {
          AudioNode node = looping(stage, kind.of(1, sine(8000)));
          for (float[] range : new float[][] {{10, 200}, {1, 30}, {0, 200}, {20, 5}}) {
            node.setRefDistance(range[0]);
            node.setMaxDistance(range[1]);
            for (float distance : new float[] {0.5f, 15, 100, 1000}) {
              node.setLocalTranslation(0, 0, distance);
              facts.levels(distance + " m of " + range[0] + " to " + range[1], stage.settled());
            }
          }
          node.setRefDistance(10);
          node.setMaxDistance(200);
          node.setVolume(4);
          facts.levels("loud and far", stage.settled());
        });
  }

  @ParameterizedTest
  @EnumSource
  void cones(Kind kind) {
    agree(
        (stage, facts) -> {
          AudioNode node = looping(stage, kind.of(1, sine(500)));
          node.setLocalTranslation(0, 0, 5);
          node.setDirectional(true);
          node.setInnerAngle(60);
          for (float outer : new float[] {180, 300}) {
            node.setOuterAngle(outer);
            for (int degrees = 0; degrees <= 180; degrees += 20) {
              double angle = Math.toRadians(degrees);
              node.setDirection(
                  new Vector3f(0, (float) Math.sin(angle), (float) -Math.cos(angle)).mult(3));
              facts.levels(degrees + " degrees off, within " + outer, stage.settled());
            }
          }
          node.setDirectional(false);
          facts.levels("no longer directional", stage.settled());
        });
  }

  @ParameterizedTest
  @EnumSource
  void pitchAndDoppler(Kind kind) {
    agree(
        (stage, facts) -> {
          AudioNode node = stage.node(kind.of(1, sine(1000)));
          node.setLocalTranslation(0, 0, 20);
          node.setPitch(0.5f);
          node.setVelocity(new Vector3f(0, 0, -30));
          node.setLooping(true);
          node.play();
          facts.near("approaching, low", stage.settled().hertz(), 2);
          node.setPitch(1.5f);
          node.setVelocity(new Vector3f(10, 0, 40));
          facts.near("leaving, high", stage.settled().hertz(), 2);
          stage.listener.setVelocity(new Vector3f(0, 0, 60));
          facts.near("chased", stage.settled().hertz(), 2);
          node.setPositional(false);
          facts.near("in the head", stage.settled().hertz(), 2);
        });
  }

  @ParameterizedTest
  @EnumSource
  void statusAndTime(Kind kind) {
    agree(
        (stage, facts) -> {
          AudioNode node = stage.node(kind.of(1.2, JmeContractTest::sweep));
          node.pause();
          node.stop();
          facts.state("before", node);
          node.play();
          facts.state("started", node);
          stage.run(0.4);
          node.play();
          facts.state("played twice", node);
          node.pause();
          facts.levels("paused", stage.settled());
          facts.state("paused", node);
          node.play();
          facts.near("resumed", stage.settled().hertz(), 15);
          facts.state("resumed", node);
          facts.near("the end", stage.run(0.6).soundsUntil(), SECONDS);
          facts.state("ended", node);
          node.play();
          facts.near("played again", stage.settled().hertz(), 15);
          node.stop();
          facts.state("stopped", node);
          facts.levels("stopped", stage.settled());
          node.play();
          facts.near("played after a stop", stage.settled().hertz(), 15);
          node.pause();
          node.stop();
          facts.state("stopped while paused", node);
        });
  }

  @ParameterizedTest
  @EnumSource
  void looping(Kind kind) {
    agree(
        (stage, facts) -> {
          AudioNode node = stage.node(kind.of(4, JmeContractTest::sweep));
          node.play();
          stage.run(0.4);
          node.setLooping(true);
          stage.run(3.6);
          facts.near("the second lap", stage.settled().hertz(), 15);
          facts.same("the second lap", node.getStatus());
          node.setLooping(false);
          facts.near("the lap is finished", stage.run(4).soundsUntil(), SECONDS);
          facts.state("after the lap", node);
          node.setLooping(true);
          node.play();
          stage.run(8);
          facts.near("the third lap", stage.settled().hertz(), 15);
        });
  }

  @Test
  void timeOffsets() {
    agree(
        (stage, facts) -> {
          AudioNode node = stage.node(buffer(2, JmeContractTest::sweep));
          node.setTimeOffset(1);
          node.play();
          facts.near("from the offset", stage.settled().hertz(), 15);
          facts.state("from the offset", node);
          node.setTimeOffset(0.25f);
          facts.near("moved while playing", stage.settled().hertz(), 15);
          node.stop();
          node.setTimeOffset(1.5f);
          node.playInstance();
          facts.near("an instance", stage.run(0.8).soundsUntil(), SECONDS);
          node.setLooping(true);
          node.play();
          stage.run(0.6);
          facts.state("a loop goes back to 0", node);
          node.setTimeOffset(5);
          facts.near("beyond the end", stage.settled().hertz(), 15);
        });
  }

  @Test
  void instances() {
    agree(
        (stage, facts) -> {
          AudioNode node = stage.node(buffer(1.6, sine(500)));
          node.setLooping(true);
          node.setLocalTranslation(20, 0, 0);
          node.playInstance();
          node.playInstance();
          facts.state("with instances", node);
          facts.levels("two at once", stage.settled());
          node.setLocalTranslation(-5, 0, 0);
          node.setVolume(0.1f);
          node.stop();
          facts.levels("they keep their settings", stage.settled());
          stage.listener.setLocation(new Vector3f(60, 0, 10));
          facts.levels("they follow the listener", stage.settled());
          facts.near("they do not loop", stage.run(0.8).soundsUntil(), SECONDS);
          facts.thrown("of a stream", stage.node(stream(1, sine(500)))::playInstance);
        });
  }

  @Test
  void sixtyFourPlayAtOnce() {
    agree(
        (stage, facts) -> {
          AudioNode node = stage.node(buffer(0.6, sine(500)));
          node.setVolume(0.02f);
          for (int i = 0; i < 70; i++) {
            node.playInstance();
          }
          node.play();
          facts.state("one too many", node);
          facts.levels("all", stage.settled());
          stage.run(0.4);
          node.play();
          facts.state("room again", node);
        });
  }

  @Test
  void dryFilters() {
    agree(
        (stage, facts) -> {
          for (int hertz : new int[] {100, 1000, 5000, 12_000}) {
            AudioNode node = looping(stage, buffer(1, sine(hertz)));
            for (Filter filter :
                new Filter[] {
                  new LowPassFilter(0.5f, 0.2f),
                  new HighPassFilter(0.8f, 0.2f),
                  new BandPassFilter(1, 0.5f, 0.3f),
                  new LowPassFilter(1, 0.01f),
                  new LowPassFilter(1, 0),
                  new HighPassFilter(1, 0.01f),
                  null
                }) {
              node.setDryFilter(filter);
              stage.run(0.2);
              facts.levels(hertz + " Hz through " + Tone.of(filter), stage.settled());
            }
            node.stop();
            stage.run(0.2);
          }
        });
  }

  @Test
  void aFilterIsInPlaceFromTheFirstMoment() {
    agree(
        (stage, facts) -> {
          AudioNode click =
              stage.node(
                  buffer(
                      0.01,
                      time -> sine(6000).applyAsDouble(time) * Math.sin(Math.PI * time / 0.01)));
          for (float treble : new float[] {0.1f, 1, 0.3f, 0.05f}) {
            click.setDryFilter(new LowPassFilter(0.9f, treble));
            click.playInstance();
            facts.levels("a click with treble " + treble, stage.run(0.4));
          }
        });
  }

  @Test
  void theListenersVolumeAndPauseAll() {
    agree(
        (stage, facts) -> {
          AudioNode node = stage.node(buffer(3, JmeContractTest::sweep));
          AudioNode held = looping(stage, stream(1, sine(100)));
          node.play();
          held.pause();
          stage.listener.setVolume(0.3f);
          facts.levels("turned down", stage.settled());
          stage.renderer.pauseAll();
          facts.levels("all paused", stage.settled());
          facts.state("all paused", node);
          stage.renderer.resumeAll();
          facts.near("resumed", stage.settled().hertz(), 15);
          facts.state("its own pause holds", held);
          node.stop();
          stage.renderer.pauseAll();
          stage.node(buffer(0.4, sine(500))).playInstance();
          facts.levels("played in the pause", stage.settled());
          stage.renderer.resumeAll();
          facts.near("heard after it", stage.run(0.8).soundsUntil(), SECONDS);
          Listener other = new Listener();
          other.setVolume(2);
          stage.renderer.setListener(other);
          stage.listener.setVolume(0);
          node.play();
          facts.levels("another listener", stage.settled());
        });
  }

  @Test
  void dataThatChangesOrIsDeleted() {
    agree(
        (stage, facts) -> {
          AudioBuffer data = buffer(0.4, sine(500));
          AudioNode node = stage.node(data);
          node.playInstance();
          facts.near("at first", stage.run(0.6).hertz(), 20);
          data.updateData(Stage.direct(Stage.pcm(Stage.RATE, 16, 0.6, sine(900))));
          node.playInstance();
          facts.near("updated", stage.settled().hertz(), 1);
          stage.run(0.4);
          stage.renderer.deleteAudioData(data);
          facts.same("deleted", data.getId());
          node.playInstance();
          facts.near("played again", stage.settled().hertz(), 1);

          AudioBuffer deep = new AudioBuffer();
          deep.setupFormat(1, 24, Stage.RATE);
          deep.updateData(Stage.direct(new byte[300]));
          facts.thrown("24 bits", stage.node(deep)::playInstance);
        });
  }

  @Test
  void aStreamThatCannotSeekAndComesInScraps() {
    agree(
        (stage, facts) -> {
          List<String> closed = new ArrayList<>();
          AudioStream data = new AudioStream();
          data.setupFormat(2, 16, Stage.RATE);
          data.updateData(
              new ByteArrayInputStream(Stage.pcm(Stage.RATE, 16, 3, sine(500), time -> 0)) {
                @Override
                public synchronized int read(byte[] into, int offset, int length) {
                  return super.read(into, offset, Math.min(length, 333));
                }

                @Override
                public void close() {
                  closed.add("closed");
                }
              },
              -1);
          AudioNode node = stage.node(data);
          node.play();
          facts.levels("whole frames", stage.settled());
          node.stop();
          facts.same("a stop closes it", closed);
        });
  }

  /** The energy of the reverb alone, in decibels, after a sweep from 200 Hz to 2 kHz. */
  static double reverbOf(Stage stage, Environment environment, float distance, Filter filter) {
    if (environment != null) {
      stage.renderer.setEnvironment(environment);
    }
    AudioNode node =
        stage.node(
            buffer(
                0.1,
                t ->
                    0.5
                        * Math.sin(Math.PI * t / 0.1)
                        * Math.sin(2 * Math.PI * (200 * t + 9000 * t * t))));
    node.setLocalTranslation(0, 0, distance);
    node.setDryFilter(new LowPassFilter(0, 1));
    node.setReverbEnabled(true);
    node.setReverbFilter(filter);
    stage.run(0.2);
    node.playInstance();
    return stage.run(2).level();
  }

  /** At density 0, where the levels of OpenAL Soft's releases are within 2 dB of each other. */
  @Test
  void reverb() {
    agree(
        (stage, facts) -> {
          Environment room = new Environment(0, 1, 0.8f, 1, 1, 1, 0.5f, 0.01f, 1, 0.02f);
          double near = reverbOf(stage, room, 5, null);
          facts.near("near", near, 1.5);
          facts.near("at 40 m", reverbOf(stage, room, 40, null) - near, 0.3);
          facts.near("at 160 m", reverbOf(stage, room, 160, null) - near, 0.3);
          facts.near(
              "filtered", reverbOf(stage, room, 5, new HighPassFilter(0.5f, 0.1f)) - near, 0.5);
          room.setRoomRolloffFactor(1);
          facts.near("with rolloff", reverbOf(stage, room, 40, null) - near, 0.3);

          room.setDecayTime(2);
          stage.renderer.setEnvironment(room);
          AudioNode node = looping(stage, stream(1, JmeContractTest::sweep));
          stage.run(0.4);
          node.stop();
          facts.levels("off by default", stage.settled());
          node.play();
          node.setReverbEnabled(true);
          stage.run(1);
          node.stop();
          stage.run(0.3);
          double earlier = stage.run(0.6).level();
          facts.near("its decay in 0.6 s", earlier - stage.run(0.6).level(), 2);
          stage.run(3);
          node.setPositional(false);
          node.play();
          stage.run(0.4);
          node.stop();
          facts.levels("only for positional nodes", stage.settled());
        });
  }

  /** The levels are stock's on OpenAL Soft 1.24.1; the tests' own release has a weaker tail. */
  @Test
  void presets() {
    Environment[] presets = {
      null,
      new Environment(),
      Environment.Garage,
      Environment.Dungeon,
      Environment.Cavern,
      Environment.AcousticLab,
      Environment.Closet
    };
    double[] stock = {-34.2, -43.9, -24.9, -22.4, -22.5, -24.3, -28.3};
    for (int i = 0; i < presets.length; i++) {
      try (Stage stage = new EarshotStage()) {
        assertThat(reverbOf(stage, presets[i], 5, null))
            .as("preset " + i)
            .isCloseTo(stock[i], within(1.5));
      }
    }
  }
}
