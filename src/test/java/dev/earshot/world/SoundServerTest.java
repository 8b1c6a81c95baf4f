package dev.earshot.world;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.earshot.wire.Message;
import dev.earshot.wire.Music;
import dev.earshot.wire.PlacedMessage;
import dev.earshot.wire.Sound3;
import dev.earshot.wire.SoundLoop;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;

class SoundServerTest {
  private final List<Message> heard = new ArrayList<>();
  private SoundServer server;
  private Listener player;

  SoundServerTest() {
    start(SoundServer.builder());
  }

  private void start(SoundServerBuilder builder) {
    server = builder.build();
    player = server.listen("cave", 0, 0, heard::add);
  }

  private Emitter place(int x, int y, String line) {
    return server.place(ObjectSounds.named("thing").with("sound " + line), "cave", x, y);
  }

  private List<Message> tick() {
    heard.clear();
    server.tick();
    return List.copyOf(heard);
  }

  private List<String> names() {
    return tick().stream().map(message -> ((PlacedMessage) message).name()).toList();
  }

  private List<String> emitOften(Emitter emitter, int times) {
    List<String> all = new ArrayList<>();
    for (int i = 0; i < times; i++) {
      emitter.emit("hit");
      all.addAll(names());
    }
    return all;
  }

  @Test
  void twentyOrcsToTheEastAreOneLouderMessage() {
    List<Emitter> orcs = new ArrayList<>();
    for (int i = 19; i >= 0; i--) {
      orcs.add(place(6 + i / 5, i % 5 - 2, "attacks 100 30 12 grunt").face(7));
    }
    orcs.forEach(orc -> orc.emit("Attacks"));
    // 30 x sqrt(20) = 134, at the orc on (6, 0).
    assertThat(tick()).containsExactly(Sound3.of(6, 0, orcs.get(17).tag(), 7, 134, 12, "grunt"));
    assertThat(tick()).isEmpty();
  }

  @Test
  void aMergeStopsAt200AndKeepsTheLongestRange() {
    Emitter near = place(2, 0, "hit 100 150 2 boom");
    near.emit("hit");
    place(9, 0, "hit 100 150 40 boom").emit("hit");
    assertThat(tick()).containsExactly(Sound3.of(2, 0, near.tag(), 0, 200, 40, "boom"));
  }

  @Test
  void sectorsAreTheEightCompassPoints() {
    for (int x = -127; x <= 127; x++) {
      for (int y = -127; y <= 127; y++) {
        int point = Math.floorMod(Math.round(Math.atan2(x, -y) / (Math.PI / 4)), 8) + 1;
        assertThat(Tiles.sector(x, y)).isEqualTo(x == 0 && y == 0 ? 0 : point);
      }
    }
  }

  @Test
  void otherNamesAndOtherSectorsStayApart() {
    place(4, 0, "hit 100 100 9 a").emit("hit");
    place(5, 0, "hit 100 100 9 b").emit("hit");
    place(-6, 0, "hit 100 100 9 a").emit("hit");
    assertThat(names()).containsExactly("a", "b", "a");
  }

  @Test
  void theCapKeepsWhatIsLoudestAtTheListener() {
    place(9, 0, "hit 100 200 9 loudButFar").emit("hit");
    place(1, 0, "hit 100 50 9 third").emit("hit");
    place(1, 0, "hit 100 70 9 first").emit("hit");
    place(1, 0, "hit 100 60 9 second").emit("hit");
    assertThat(names()).containsExactly("first", "second", "third");
  }

  @Test
  void everyListenerHearsExactlyWhatIsInRangeOnItsMap() {
    SplittableRandom random = new SplittableRandom(3);
    SoundServer big = SoundServer.builder().maxPerTick(1000).build();
    int[][] sounds = new int[300][];
    for (int i = 0; i < sounds.length; i++) {
      int[] s = {
        random.nextInt(-99, 99), random.nextInt(-99, 99), random.nextInt(i % 9 == 0 ? 128 : 20)
      };
      sounds[i] = s;
      ObjectSounds line = ObjectSounds.named("a").with("sound hit 100 9 " + s[2] + " n" + i);
      big.place(line, "map" + i % 2, s[0], s[1]).emit("hit");
    }
    Set<String> expected = new HashSet<>();
    List<String> actual = new ArrayList<>();
    for (int p = 0; p < 400; p++) {
      int x = random.nextInt(-99, 99);
      int y = random.nextInt(-99, 99);
      String who = p + " hears ";
      big.listen(
          "map" + p % 2,
          x,
          y,
          m -> actual.add(who + ((Sound3) m).name() + List.of(((Sound3) m).x(), ((Sound3) m).y())));
      for (int i = p % 2; i < sounds.length; i += 2) {
        int[] s = sounds[i];
        if (Math.max(Math.abs(s[0] - x), Math.abs(s[1] - y)) <= s[2]) {
          expected.add(who + "n" + i + List.of(s[0] - x, s[1] - y));
        }
      }
    }
    big.tick();
    assertThat(actual).hasSizeGreaterThan(1000).hasSameSizeAs(expected);
    assertThat(new HashSet<>(actual).equals(expected)).isTrue();
  }

  @Test
  void theEndsOfTheGridAreNotNeighbours() {
    player.moveTo("cave", Integer.MIN_VALUE, 0);
    place(Integer.MAX_VALUE, 0, "hit 100 100 127 far").emit("hit");
    assertThat(tick()).isEmpty();
  }

  @Test
  void chanceAndWeightsHoldAndTheSeedRepeatsThem() {
    List<String> first = emitOften(place(1, 0, "hit 20 100 9 a*3 b"), 10_000);
    assertThat(first.size()).isBetween(1880, 2120);
    assertThat(Collections.frequency(first, "a") / (double) first.size()).isBetween(0.72, 0.78);
    start(SoundServer.builder());
    assertThat(emitOften(place(1, 0, "hit 20 100 9 a*3 b"), 10_000)).isEqualTo(first);
    start(SoundServer.builder().seed(2));
    assertThat(emitOften(place(1, 0, "hit 20 100 9 a*3 b"), 10_000)).isNotEqualTo(first);
  }

  @Test
  void rulesComeBeforeTheDefinition() {
    SoundDefinition jam = SoundDefinition.parse("sound hit 100 100 9 jam");
    SoundDefinition hush = SoundDefinition.parse("sound hit 0");
    start(
        SoundServer.builder()
            .rule(t -> t.detail().map(victim -> victim.equals("ghost") ? hush : null))
            .rule(t -> Optional.of(jam).filter(line -> t.count() % 5 == 0))
            .rule(
                t -> {
                  throw new IllegalStateException("a faulty rule is skipped");
                }));
    Emitter sword = place(1, 0, "hit 100 100 9 a");
    assertThat(emitOften(sword, 6)).containsExactly("a", "a", "a", "a", "jam", "a");
    sword.emit("hit", "ghost");
    assertThat(tick()).isEmpty();
  }

  @Test
  void aGlobalSoundReachesEveryMapAheadOfLouderOnes() {
    Archetypes archetypes = Archetypes.create();
    archetypes.read(Texts.of("Object global_sounds\nsound login 100 10 0 horn\nend"), "f");
    start(SoundServer.builder().archetypes(archetypes).maxPerTick(1));
    server.listen("town", 500, 500, heard::add);
    place(0, 0, "hit 100 200 9 boom").emit("hit");
    server.global().emit("login");
    Sound3 horn = Sound3.of(0, 0, 0, 0, 10, 0, "horn");
    assertThat(tick()).containsExactly(horn, horn);
  }

  @Test
  void aContinuousSoundIsSentOnlyWhenSomethingChanges() {
    Emitter fountain = place(3, 1, "continuous 100 80 4 water");
    int tag = fountain.tag();
    assertThat(tick()).containsExactly(SoundLoop.of(3, 1, tag, 80, 4, "water"));
    assertThat(tick()).isEmpty();
    player.moveTo("cave", 1, 0);
    assertThat(tick()).containsExactly(SoundLoop.of(2, 1, tag, 80, 4, "water"));
    player.moveTo("cave", 2, 0);
    fountain.moveTo("cave", 4, 1);
    assertThat(tick()).isEmpty();
    fountain.sounds(fountain.sounds().with("sound continuous 100 40 4 drip"));
    assertThat(tick()).containsExactly(SoundLoop.of(2, 1, tag, 40, 4, "drip"));
    player.moveTo("cave", -1, 0);
    assertThat(tick()).containsExactly(SoundLoop.end(tag));
    player.moveTo("cave", 4, 1);
    assertThat(names()).containsExactly("drip");
    player.moveTo("town", 4, 1);
    assertThat(tick()).containsExactly(SoundLoop.end(tag));
  }

  @Test
  void aTileHasOneContinuousSound() {
    Emitter torch = place(1, 0, "continuous 100 30 5 torch");
    Emitter forge = place(1, 0, "continuous 100 90 5 forge");
    assertThat(names()).containsExactly("forge");
    forge.close();
    assertThat(tick())
        .containsExactly(
            SoundLoop.end(forge.tag()), SoundLoop.of(1, 0, torch.tag(), 30, 5, "torch"));
  }

  @Test
  void aDeathIsHeardAfterItsObjectIsGone() {
    Emitter orc = place(1, 0, "death 100 100 5 die");
    orc.emit("death");
    orc.close();
    assertThat(names()).containsExactly("die");
    orc.emit("death");
    assertThat(tick()).isEmpty();
  }

  @Test
  void musicIsSentWhenItChanges() {
    player.music(Music.of("cave"));
    assertThat(tick()).containsExactly(Music.of("cave"));
    player.music(Music.of("cave"));
    assertThat(tick()).isEmpty();
  }

  @Test
  void aBrokenConnectionCostsNobodyElse() {
    player.close();
    server.listen(
        "cave",
        0,
        0,
        message -> {
          throw new UncheckedIOException(new IOException("reset"));
        });
    server.listen("cave", 0, 0, heard::add);
    place(1, 0, "hit 100 100 5 a").emit("hit");
    assertThat(names()).containsExactly("a");
  }

  /** Loaded afresh by the test below. */
  public static final class Headless implements Supplier<byte[]> {
    @Override
    public byte[] get() {
      List<Message> sent = new ArrayList<>();
      SoundServer server = SoundServer.builder().build();
      server.listen("m", 0, 0, sent::add);
      server.place(ObjectSounds.named("a").with("sound hit 100 50 9 a"), "m", 1, 2).emit("hit");
      server.tick();
      return sent.get(0).toBytes();
    }
  }

  @Test
  void theServerRunsWithoutLwjgl() throws Exception {
    URL[] path =
        Stream.of(SoundServer.class, Headless.class, Vector3f.class)
            .map(type -> type.getProtectionDomain().getCodeSource().getLocation())
            .toArray(URL[]::new);
    try (URLClassLoader loader = new URLClassLoader(path, ClassLoader.getPlatformClassLoader())) {
      assertThatThrownBy(() -> loader.loadClass("org.lwjgl.Version"))
          .isInstanceOf(ClassNotFoundException.class);
      Object headless = loader.loadClass(Headless.class.getName()).getConstructor().newInstance();
      assertThat(((Supplier<?>) headless).get())
          .isEqualTo(Sound3.of(1, 2, 1, 0, 50, 9, "a").toBytes());
    }
  }
}
