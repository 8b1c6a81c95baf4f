package dev.earshot.internal.control.record;

import dev.earshot.Audio;
import dev.earshot.Environment;
import dev.earshot.Internals;
import dev.earshot.Play;
import dev.earshot.Voice;
import dev.earshot.cue.CueSound;
import dev.earshot.cue.CueTable;
import dev.earshot.cue.SoundView;
import dev.earshot.internal.control.engine.MixCommand;
import dev.earshot.score.Dialogue;
import dev.earshot.score.On;
import dev.earshot.score.Scores;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.joml.Vector3f;

/** One thread of a game, which makes every kind of call at random. */
final class Caller {
  private static final List<String> SOUNDS =
      List.of("shot", "step", "hum", "rain", "lost", " shot");
  private static final List<String> BUSES = List.of("world", "music", "ambience", "nowhere");

  private final Random random;
  private final List<Voice> voices = new ArrayList<>();
  private final List<Runnable> calls;
  private long hits;

  Caller(Audio audio, Game game, long seed) {
    random = new Random(seed);
    voices.add(audio.play("hum"));
    Scores scores = Scores.of(audio);
    SoundView<Caller> view =
        SoundView.<Caller>builder(audio)
            .table(
                CueTable.empty()
                    .with(
                        "hit",
                        CueSound.of("step")
                            .maxConcurrent(2)
                            .steal(true)
                            .cooldown(0.01)
                            .pitchJitter(0.1)))
            .cue("hit", caller -> caller.hits)
            .build();
    Runnable play = () -> voices.add(audio.play(any(SOUNDS), options()));
    Runnable cue =
        () -> {
          hits++;
          view.poll(this);
        };
    calls =
        List.of(
            play,
            play,
            play,
            play,
            cue,
            cue,
            audio::update,
            audio::isIdle,
            () -> voice().stop(share() * 0.05),
            () -> voice().volume(share()).position(place()).velocity(place()),
            () -> voice().pan(share() - 0.5).distance(share() * 400),
            () -> voice().occlusion(share()).frequency(100 + 200 * share()).param("fear", share()),
            () -> voice().pause(rarely()),
            () -> voice().rate(0.5 + share()).fade(share(), share() * 0.1),
            () -> voice().loop(rarely()),
            () -> audio.bus(any(BUSES)).rate(0.5 + share()),
            () -> {
              if (rarely()) {
                audio.bus(any(BUSES)).stop(share() * 0.02);
              }
            },
            () -> voice().seek(share() * 0.05),
            () -> audio.listener(place(), share() * 6),
            () -> audio.listener(place(), place(), place()),
            () -> audio.listenerVelocity(place()),
            () -> audio.listener(place(), new Vector3f(0, -1, 0), new Vector3f(0, 1, 0)),
            () ->
                audio
                    .listener(random.nextInt(4))
                    .follow(place(), place(), place(), place())
                    .velocity(place()),
            () -> audio.listener(random.nextInt(4)).remove(),
            () -> voice().facing(place()),
            () -> audio.doppler(share()),
            () -> audio.travelDelay(rarely()),
            () -> audio.param("fear", share()),
            () -> audio.environment(any(List.of(Environment.values()))),
            () -> audio.bus(any(BUSES)).volume(0).fade(share(), share() * 0.1),
            () -> audio.bus(any(BUSES)).mute(rarely()).pause(rarely()),
            () -> Internals.engine(audio).submit(new MixCommand.SetPlayerGain(any(BUSES), share())),
            () ->
                Internals.engine(audio)
                    .submit(new MixCommand.Monitor(any(BUSES), share(), rarely(), rarely())),
            () -> audio.snapshot("under", share(), share() * 0.1),
            () -> audio.pause(rarely()),
            () -> audio.hide(rarely()),
            () -> scores.start(any(List.of("calm", "war")), share() * 0.1, on()),
            () -> scores.start(any(List.of("calm", "war"))),
            () -> scores.stop("music", share() * 0.1, on()),
            () -> scores.stinger("shot", on()),
            () -> Dialogue.of(audio).queue("Ann", "Hello", "hello"),
            () -> Dialogue.of(audio).say("Bo", "Hi", any(List.of("hello", "untaped"))),
            () -> audio.addBank(game.extra),
            () -> audio.removeBank(game.extra),
            () -> {
              if (rarely()) {
                audio.stopAll(share() * 0.02);
              }
            });
  }

  void call() {
    any(calls).run();
  }

  private Play options() {
    Play at = Play.at(place());
    return any(
        List.of(
            at,
            at.delay(share() * 0.02),
            Play.along(List.of(place(), place(), place())).facing(place()),
            at.rate(0.5 + share()).channel("a"),
            at.bus(any(BUSES)).loop(rarely()).fadeIn(share() * 0.05).from(share() * 0.05),
            Play.defaults().seed(random.nextLong())));
  }

  private Voice voice() {
    return any(voices.subList(Math.max(0, voices.size() - 4), voices.size()));
  }

  private On on() {
    return any(List.of(On.values()));
  }

  private Vector3f place() {
    return new Vector3f(
            random.nextFloat() - 0.5f, random.nextFloat() - 0.5f, random.nextFloat() - 0.5f)
        .mul(30);
  }

  private double share() {
    return random.nextDouble();
  }

  private boolean rarely() {
    return random.nextInt(10) == 0;
  }

  private <T> T any(List<T> choices) {
    return choices.get(random.nextInt(choices.size()));
  }
}
