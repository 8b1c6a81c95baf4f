package dev.earshot.cue;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.earshot.cue.Stage.Hero;
import dev.earshot.cue.Stage.World;
import dev.earshot.support.Clip;
import java.lang.management.ManagementFactory;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class FamilyTest {
  private final Stage stage = new Stage();
  private final World world = stage.world;
  private final Hero local = new Hero(1);
  private final Hero mate = new Hero(2);

  private SoundView<World> heroes(Consumer<SoundViewBuilder<Hero>> cues) {
    world.heroes.addAll(List.of(local, mate));
    return stage.watch(stage.builder().each(w -> w.heroes, hero -> hero.id, cues));
  }

  @Test
  void theLocalHeroIsLouderAndNeitherSwallowsTheOther() {
    CueSound hurt = CueSound.of("laser").cooldown(0.05);
    SoundView<World> view =
        heroes(
            hero ->
                hero.cue(
                    "hurt", h -> h.hurt, cue -> cue.plays(hurt).volume(h -> h.id == 1 ? 1 : 0.25)));
    local.hurt++;
    assertThat(stage.hit(view, 0).peak()).isCloseTo(0.2, within(0.002));
    mate.hurt++;
    assertThat(stage.hit(view, 0).peak()).isCloseTo(0.05, within(0.002));
    local.hurt++;
    mate.hurt++;
    assertThat(stage.hit(view, 0).peak()).isCloseTo(0.25, within(0.002));
  }

  @Test
  void membersMayJoinLeaveAndChangePlaces() {
    SoundView<World> view = heroes(hero -> hero.cue("hurt", h -> h.hurt, "hit"));
    Random random = new Random(5);
    int expected = 0;
    for (int frame = 0; frame < 200; frame++) {
      world.heroes.removeIf(hero -> random.nextInt(8) == 0);
      for (Hero hero : world.heroes) {
        int jump = random.nextInt(3);
        hero.hurt += jump;
        expected += Math.min(1, jump);
      }
      Hero joining = new Hero(10 + frame);
      joining.hurt = random.nextInt(50);
      world.heroes.add(joining);
      Collections.shuffle(world.heroes, random);
      stage.hit(view, 0);
      assertThat(stage.audio.stats().started()).isEqualTo(expected);
    }
  }

  @Test
  void aMemberWhoseIdThrowsSilencesNoOther() {
    world.heroes.addAll(List.of(new Hero(0), mate));
    SoundView<World> view =
        stage.watch(
            stage
                .builder()
                .each(
                    w -> w.heroes, hero -> 100 / hero.id, c -> c.cue("hurt", h -> h.hurt, "hit")));
    mate.hurt++;
    stage.hit(view, 0);
    assertThat(stage.started()).containsExactly("hit");
  }

  @Test
  void aMembersLoopEndsWhenItLeaves() {
    mate.aura = true;
    SoundView<World> view = heroes(hero -> hero.loopWhile(h -> h.aura, "hum"));
    assertThat(stage.settled(view).peak()).isGreaterThan(0.1);
    world.heroes.remove(mate);
    assertThat(stage.settled(view).peak()).isZero();
  }

  @Test
  void membersAndNamesakesVaryEachInTheirOwnWay() {
    long[] shots = new long[2];
    SoundViewBuilder<World> builder = stage.builder();
    IntStream.range(0, 2).forEach(i -> builder.cue("shots", w -> shots[i], "varied"));
    SoundView<World> view =
        stage.watch(builder).and(heroes(hero -> hero.cue("hurt", h -> h.hurt, "varied")));
    Set<Double> pitches = new HashSet<>();
    for (Runnable rise :
        List.<Runnable>of(
            () -> shots[0]++, () -> shots[1]++, () -> local.hurt++, () -> mate.hurt++)) {
      rise.run();
      pitches.add(stage.hit(view, 0).between(0, 0.09).pitch());
    }
    assertThat(pitches).hasSize(4);
  }

  @Test
  void combinedViewsKeepTheirOwnRuns() {
    SoundView<Hero> ofHero =
        SoundView.<Hero>builder(stage.audio).cue("hurt", h -> h.hurt, "laser").build();
    world.heroes.add(local);
    SoundView<World> view =
        stage
            .hits(CueSound.of("hit"))
            .and(stage.watch(stage.builder().include(w -> w.heroes.get(0), ofHero)));
    local.hurt++;
    Clip both = stage.hit(view, 1).between(0, 0.09);
    assertThat(both.amplitudeAt(1000)).isGreaterThan(0.1);
    assertThat(both.amplitudeAt(2000)).isGreaterThan(0.1);

    mate.hurt = 70;
    world.heroes.set(0, mate);
    stage.hit(view, 1);
    assertThat(stage.started()).containsExactly("hit", "laser", "hit");
  }

  @Test
  void aPollInWhichNothingRoseAllocatesNothing() {
    local.aura = true;
    world.hits = 1_000;
    SoundView<World> view =
        heroes(hero -> hero.cue("hurt", h -> h.hurt, "hit").loopWhile(h -> h.aura, "hum"))
            .and(
                stage.watch(
                    stage
                        .builder()
                        .runKey(w -> w.run + 1_000)
                        .cue("hits", w -> w.hits, "hit")
                        .loopWhile(
                            w -> true,
                            "motor",
                            loop ->
                                loop.volume(w -> w.level)
                                    .param("speed", w -> 30 * w.level)
                                    .at((w, place) -> place.x = (float) w.level))));
    var threads = (com.sun.management.ThreadMXBean) ManagementFactory.getThreadMXBean();
    long[] bytes = new long[200];
    for (int frame = 0; frame < bytes.length; frame++) {
      world.level = 0.5 + frame / 1000.0;
      Collections.reverse(world.heroes);
      long before = threads.getCurrentThreadAllocatedBytes();
      view.poll(world);
      bytes[frame] = threads.getCurrentThreadAllocatedBytes() - before;
      stage.rig.frames(256);
    }
    // The JIT may allocate on this thread now and then; the view would at every poll.
    assertThat(Arrays.stream(bytes).filter(count -> count > 0).count()).isLessThan(10);
  }
}
