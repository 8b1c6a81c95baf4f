import dev.earshot.Audio;
import dev.earshot.Play;
import dev.earshot.SoundBank;
import dev.earshot.benchmarks.Signals;
import dev.earshot.openal.OpenAlBuilder;
import dev.earshot.openal.OpenAlOutput;
import dev.earshot.openal.Speakers;
import dev.earshot.spi.AudioOutput;
import dev.earshot.spi.Mix;
import dev.earshot.spi.OutputStatus;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.locks.LockSupport;
import java.util.logging.Level;
import java.util.logging.Logger;
import org.joml.Vector3f;

/** A game that obeys each line of its input, and answers it with one. */
public final class Game {
  private static final String LOOPS =
      """
      {"loops": [
        {"id": "loud", "bus": "world", "volume": 4,
         "source": {"kind": "osc", "wave": "sine", "frequency": {"set": 200}}},
        {"id": "hiss", "bus": "world", "volume": 0.3, "pan": true, "source": {"kind": "noise"}}]}
      """;

  private final SoundBank bank = Signals.bank().with(SoundBank.parse(LOOPS));
  private final AtomicLong pauseMillis = new AtomicLong();
  private OpenAlOutput output;
  private Audio audio;

  private Game() throws IOException {}

  public static void main(String[] args) throws IOException {
    // The faults bring warnings, which would bury the results.
    Logger.getLogger("").setLevel(Level.SEVERE);
    Game game = new Game();
    BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
    for (String line; (line = in.readLine()) != null; ) {
      String[] words = line.split(" ", 2);
      System.out.println(game.obey(words[0], words[words.length - 1]));
    }
  }

  private Object obey(String command, String argument) {
    switch (command) {
      case "open" -> open(argument);
      case "use" -> output.useDevice(argument);
      case "play" -> audio.play(argument);
      case "behind-left" -> audio.play(argument, Play.at(new Vector3f(-2, 0, 1)));
      case "pause" -> pauseMillis.set(Long.parseLong(argument));
      case "devices" -> {
        return OpenAlOutput.devices().stream().sorted().toList();
      }
      case "lag" -> {
        return System.nanoTime() / 1e9 - audio.time();
      }
      case "depth" -> {
        return output.queueDepth();
      }
      case "underruns" -> {
        return audio.stats().underruns();
      }
      case "status" -> {}
      default -> throw new IllegalArgumentException(command);
    }
    return audio.status();
  }

  /** Takes the speakers, and then perhaps a device. */
  private void open(String argument) {
    if (audio != null) {
      audio.close();
    }
    String[] words = argument.split(" ", 2);
    OpenAlBuilder builder = OpenAlOutput.builder().speakers(Speakers.valueOf(words[0]));
    output = (words.length > 1 ? builder.device(words[1]) : builder).build();
    audio = Audio.builder().bank(bank).output(new Pausable()).open();
    audio.loading().await();
  }

  /** Stops the audio thread as a collector would, but for an exact time. */
  private final class Pausable implements AudioOutput {
    @Override
    public void start(Mix mix) {
      output.start(
          new Mix() {
            @Override
            public void render(float[] interleaved, int offset) {
              LockSupport.parkNanos(1_000_000 * pauseMillis.getAndSet(0));
              mix.render(interleaved, offset);
            }

            @Override
            public boolean forecast(float[] interleaved, int offset) {
              return mix.forecast(interleaved, offset);
            }

            @Override
            public long forecastFrame() {
              return mix.forecastFrame();
            }

            @Override
            public void skip(int blocks, float[] spare) {
              mix.skip(blocks, spare);
            }
          });
    }

    @Override
    public int sampleRate() {
      return output.sampleRate();
    }

    @Override
    public int channels() {
      return output.channels();
    }

    @Override
    public OutputStatus status() {
      return output.status();
    }

    @Override
    public void close() {
      output.close();
    }
  }
}
