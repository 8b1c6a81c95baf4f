package dev.earshot.benchmarks;

import static dev.earshot.benchmarks.Race.print;

import dev.earshot.Audio;
import dev.earshot.Bus;
import dev.earshot.SoundBank;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.locks.LockSupport;
import org.lwjgl.openal.AL;
import org.lwjgl.openal.AL10;
import org.lwjgl.openal.ALC;
import org.lwjgl.openal.ALC10;
import org.lwjgl.openal.ALCCapabilities;

/**
 * How long a game's thread waits, in a new JVM, from opening a device until it has played a sound.
 * Each side runs in JVMs of its own, by turns, on OpenAL's null device.
 */
public final class ColdStart {
  private static final long PATIENCE_NANOS = 10_000_000_000L;

  private ColdStart() {}

  static void report() {
    try {
      Path folder = Files.createTempDirectory("earshot-cold");
      Path take = Files.write(folder.resolve("jump.wav"), Takes.wav(Takes.samples(0, 22_050)));
      try {
        report(folder);
      } finally {
        Files.delete(take);
        Files.delete(folder);
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** A side's milliseconds in each round. */
  private record Times(List<Double> bank, List<Double> played, List<Double> mixed) {
    Times() {
      this(new ArrayList<>(), new ArrayList<>(), new ArrayList<>());
    }

    void add(String printed) {
      String[] nanos = printed.split(" ", -1);
      bank.add(Double.parseDouble(nanos[0]) / 1e6);
      played.add(Double.parseDouble(nanos[1]) / 1e6);
      mixed.add(Double.parseDouble(nanos[2]) / 1e6);
    }
  }

  private static void report(Path folder) throws IOException {
    List<String> sides = List.of("hand", "files", "recipes");
    List<Times> times = List.of(new Times(), new Times(), new Times());
    // This only unpacks the native libraries and fills the system's file cache.
    inNewJvm("files", folder);
    for (int round = 0; round < Race.ROUNDS; round++) {
      for (int side = 0; side < sides.size(); side++) {
        times.get(side).add(inNewJvm(sides.get(side), folder));
      }
    }
    Race.Result byHand = new Race.Result(times.get(0).played(), 0);
    print("Opening OpenAL by hand and playing a buffer, in a new JVM: %s", byHand);
    for (int side = 1; side < sides.size(); side++) {
      Times own = times.get(side);
      Race.Result wait = new Race.Result(own.played(), 0);
      print(
          "  Earshot with %s: %s, %s times as long; mixed after %s; the bank took %s before that",
          sides.get(side),
          wait,
          wait.over(byHand, 1),
          new Race.Result(own.mixed(), 0),
          new Race.Result(own.bank(), 0));
    }
  }

  private static String inNewJvm(String side, Path folder) throws IOException {
    ProcessBuilder java =
        new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-cp",
                System.getProperty("java.class.path"),
                ColdStart.class.getName(),
                side,
                folder.toString())
            .redirectError(ProcessBuilder.Redirect.INHERIT);
    java.environment().put("ALSOFT_DRIVERS", "null");
    Process process = java.start();
    String answer = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
    if (process.onExit().join().exitValue() != 0) {
      throw new IllegalStateException("The side '" + side + "' failed");
    }
    return answer.strip();
  }

  /**
   * Runs one side. It prints the nanoseconds that its bank took, and those from then until its play
   * returned and until that sounded.
   */
  public static void main(String[] args) throws IOException {
    Path folder = Path.of(args[1]);
    long[] times = args[0].equals("hand") ? ByHand.play(folder) : WithEarshot.play(args[0], folder);
    System.out.println(times[0] + " " + times[1] + " " + times[2]);
  }

  private static final class ByHand {
    private static final int WAV_HEADER = 44;
    private static final int MONO_FLOAT = 0x10010;

    static long[] play(Path folder) throws IOException {
      long start = System.nanoTime();
      long device = ALC10.alcOpenDevice((ByteBuffer) null);
      ALCCapabilities capabilities = ALC.createCapabilities(device);
      long context = ALC10.alcCreateContext(device, (int[]) null);
      ALC10.alcMakeContextCurrent(context);
      AL.createCapabilities(capabilities);
      byte[] wav = Files.readAllBytes(folder.resolve("jump.wav"));
      ByteBuffer samples = ByteBuffer.allocateDirect(wav.length - WAV_HEADER);
      samples.put(wav, WAV_HEADER, samples.capacity()).flip();
      int buffer = AL10.alGenBuffers();
      AL10.alBufferData(buffer, MONO_FLOAT, samples, Takes.FILE_RATE);
      int source = AL10.alGenSources();
      AL10.alSourcei(source, AL10.AL_BUFFER, buffer);
      AL10.alSourcePlay(source);
      long played = System.nanoTime();
      if (AL10.alGetSourcei(source, AL10.AL_SOURCE_STATE) != AL10.AL_PLAYING) {
        throw new IllegalStateException("OpenAL did not play");
      }
      ALC10.alcMakeContextCurrent(0);
      ALC10.alcDestroyContext(context);
      ALC10.alcCloseDevice(device);
      return new long[] {0, played - start, played - start};
    }
  }

  private static final class WithEarshot {
    static long[] play(String side, Path folder) {
      boolean files = side.equals("files");
      long start = System.nanoTime();
      SoundBank bank = files ? SoundBank.files(folder) : SoundBank.shipped("game_sfx");
      long loaded = System.nanoTime();
      try (Audio audio = Audio.builder().bank(bank).open()) {
        audio.play(files ? "jump" : "sfx_explosion");
        long played = System.nanoTime();
        Bus master = audio.bus("master");
        while (master.peak() == 0 && System.nanoTime() - played < PATIENCE_NANOS) {
          LockSupport.parkNanos(200_000);
        }
        if (master.peak() == 0 || !audio.status().isSounding()) {
          throw new IllegalStateException("Nothing sounded: " + audio.status());
        }
        return new long[] {loaded - start, played - loaded, System.nanoTime() - loaded};
      }
    }
  }
}
