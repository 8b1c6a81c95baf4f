import dev.earshot.*;
import dev.earshot.cue.CueSound;
import dev.earshot.cue.SoundView;
import dev.earshot.score.*;
import dev.earshot.spi.*;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.*;
import java.util.concurrent.Semaphore;
import org.joml.Vector3f;

/**
 * Records games of random calls under low caps, while their files arrive one by one. Run from this
 * folder against release 1.0.0, with the arguments FOLDER SEED..., it wrote those in "recordings".
 */
public class Game implements AudioOutput {
  static final List<String> OWN =
      List.of(
          ("shot beep moan jingle motor pad any both bed step rifle knock punch hiss whirr theme"
                  + " song hello lost step_too typo")
              .split(" "));
  static final List<String> BUSES =
      List.of("master", "sfx", "world", "weapons", "music", "ambience");

  final List<Voice> voices = new ArrayList<>();
  final Semaphore loads = new Semaphore(0);
  final long[] hits = {0};
  final Random random;
  final SoundBank bank = SoundBank.load(this::open, "bank.json");
  final SoundBank mod = bank.extend(this::open, "mod.json");
  final List<String> ids = new ArrayList<>(OWN);
  Audio audio;
  Mix mix;

  public static void main(String[] args) throws Exception {
    for (String seed : List.of(args).subList(1, args.length)) {
      Path scene = Path.of(args[0], "run.jsonl");
      new Game(Integer.parseInt(seed)).record(scene);
      Files.move(scene, scene.resolveSibling(seed + ".jsonl"));
    }
  }

  Game(int seed) {
    random = new Random(seed * 7919L);
  }

  java.io.InputStream open(String name) throws java.io.IOException {
    if (Thread.currentThread().getName().equals("earshot-loader")) {
      loads.acquireUninterruptibly();
    }
    return Files.newInputStream(Path.of("assets", name));
  }

  void record(Path scene) throws Exception {
    AudioBuilder builder = Audio.builder().seed(random.nextInt(99)).maxVoices(5).maxLoops(3);
    if (random.nextBoolean()) {
      builder.bank(SoundBank.shipped());
      for (int i = 0; i < 20; i++) {
        ids.add(oneOf(SoundBank.shipped().ids()));
      }
    }
    if (random.nextBoolean()) {
      builder.fallback("ui_error").distanceMode(DistanceMode.THREE_D);
    }
    builder.bank(bank).mix(oneOf(List.of("hall", "game", "art_scene")));
    audio = builder.output(this).record(scene).open();
    audio.param("size", 0.5);
    SoundView<long[]> view =
        SoundView.<long[]>builder(audio)
            .cue(
                "hits",
                h -> h[0],
                c -> c.plays(CueSound.of("step").maxConcurrent(2).cooldown(0.03)))
            .build();
    for (int i = 0; i < 300; i++) {
      call();
      if (i % 5 == 0) {
        loads.release();
        Thread.sleep(i < 100 ? 3 : 0);
      }
      view.poll(hits);
      audio.update();
      for (int blocks = random.nextInt(8); blocks > 0; blocks--) {
        mix.render(new float[2 * Mix.BLOCK_FRAMES], 0);
      }
    }
    loads.release(999);
    audio.close();
  }

  void call() {
    Voice voice = voices.isEmpty() ? audio.play("shot") : oneOf(voices);
    Bus bus = audio.bus(oneOf(BUSES));
    boolean seldom = random.nextInt(3) == 0;
    double x = random.nextInt(5) / 4.0;
    On on = oneOf(List.of(On.values()));
    switch (random.nextInt(60)) {
      case 0, 1, 2 -> voice.stop(x / 4);
      case 3 -> voice.volume(x).frequency(50 + 100 * x).param("load", x);
      case 4 -> voice.position(place()).velocity(place()).occlusion(x);
      case 5 -> voice.distance(40 * x).pan(x);
      case 6 -> voice.pause(!voice.isPaused());
      case 7 -> voice.seek(x / 4);
      case 8 -> audio.listener(place(), x);
      case 9 ->
          audio.listener(
              place(), new Vector3f(0, seldom ? 1 : 0, seldom ? 0 : 1), new Vector3f(0, 1, 0));
      case 10 -> bus.fade(x, x / 4).mute(seldom);
      case 11 -> bus.volume(x).pause(seldom);
      case 12 -> audio.pause(seldom);
      case 13 -> audio.hide(seldom && x == 0);
      case 14 -> audio.snapshot("under", x, 0.1);
      case 15 -> Scores.of(audio).start(seldom ? "war" : "calm", x / 4, on);
      case 16 -> Scores.of(audio).stinger(seldom ? "jingle" : "knock", on);
      case 17 -> Dialogue.of(audio).say("Crow", "Up, then.", seldom ? "" : "hello");
      case 18 -> Dialogue.of(audio).queue("Gull", "Wait.", "song");
      case 19 -> Dialogue.of(audio).ducking(Ducking.defaults().gain(x));
      case 20, 21 ->
          EventTable.of(audio)
              .emit(
                  oneOf(List.of("hop", "land", "boss", "won", "dive")),
                  Map.of("hardness", x, "under", x));
      case 22, 23 -> hits[0]++;
      case 24 -> {
        audio.doppler(x);
        audio.listenerVelocity(place());
        audio.travelDelay(seldom);
        audio.environment(seldom ? Environment.INDOOR : Environment.OUTDOOR);
      }
      case 25 ->
          (seldom ? (Runnable) () -> audio.removeBank(mod) : (Runnable) () -> audio.addBank(mod))
              .run();
      case 26 ->
          (seldom ? (Runnable) () -> audio.stopAll(x / 4) : (Runnable) Dialogue.of(audio)::stop)
              .run();
      default -> voices.add(audio.play(oneOf(ids), options(x)));
    }
    voices.removeIf(each -> !each.isPlaying());
  }

  Play options(double x) {
    Play play = random.nextBoolean() ? Play.at(place()) : Play.defaults();
    return switch (random.nextInt(10)) {
      case 0, 1 -> play.volume(x);
      case 2 -> play.delay(x / 10).rate(0.5 + x);
      case 3 -> play.seed(7).intensity(x);
      case 4 -> play.channel("own").occlusion(x);
      case 5 -> play.distance(100 * x).pan(-x).param("size", x);
      default -> play;
    };
  }

  Vector3f place() {
    return new Vector3f(random.nextInt(41) - 20, random.nextInt(9), random.nextInt(41) - 20);
  }

  <T> T oneOf(List<T> all) {
    return all.get(random.nextInt(all.size()));
  }

  @Override
  public int sampleRate() {
    return 48_000;
  }

  @Override
  public void start(Mix source) {
    mix = source;
  }

  @Override
  public OutputStatus status() {
    return OutputStatus.sounding("nothing");
  }

  @Override
  public void close() {}
}
