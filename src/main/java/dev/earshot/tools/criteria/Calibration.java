package dev.earshot.tools.criteria;

import dev.earshot.Audio;
import dev.earshot.Play;
import dev.earshot.SoundBank;
import dev.earshot.internal.measure.Decibels;
import dev.earshot.internal.measure.Waveform;
import dev.earshot.spi.AssetSource;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.sound.sampled.AudioFileFormat;
import javax.sound.sampled.AudioFormat;
import javax.sound.sampled.AudioInputStream;
import javax.sound.sampled.AudioSystem;

/**
 * A recorded sound with every layer, known to pass C1 to C9. Its files are not in the jar: {@code
 * far_2.wav} is the recipe {@code far} of {@code takes.json}, rendered with seed 2 when first asked
 * for.
 */
public final class Calibration implements AssetSource {
  public static final String ID = "calibration";

  /** The sound, with a quieter one beside it for the lists of C2 and C6. */
  public static final Subject SUBJECT =
      new Subject(
          ID,
          Play.defaults(),
          Map.of("calibration_click", "calibration_click"),
          List.of(ID, "calibration_click"));

  private static final String FOLDER = "dev/earshot/tools/calibration/";
  private static final Pattern TAKE = Pattern.compile("(\\w+)_(\\d)\\.wav");
  private static final double PEAK_DB = -1;

  private final AssetSource jar = AssetSource.classPath(Calibration.class);
  private final SoundBank recipes = SoundBank.load(jar, FOLDER + "takes.json");
  private final Map<String, byte[]> files = new ConcurrentHashMap<>();

  public SoundBank bank() {
    return SoundBank.load(this, "bank.json");
  }

  @Override
  public InputStream open(String name) throws IOException {
    Matcher take = TAKE.matcher(name);
    if (!take.matches() || !recipes.ids().contains(take.group(1))) {
      return jar.open(FOLDER + name);
    }
    return new ByteArrayInputStream(
        files.computeIfAbsent(
            name, unmade -> wav(render(take.group(1), Integer.parseInt(take.group(2))))));
  }

  private Waveform render(String recipe, int seed) {
    try (Trial trial = new Trial(Audio.builder().bank(recipes).mix("dry").seed(seed))) {
      return trial.hear(recipe, Play.defaults()).sound();
    }
  }

  private static byte[] wav(Waveform sound) {
    double scale = Short.MAX_VALUE * Decibels.toAmplitude(PEAK_DB - sound.peakDb());
    ByteBuffer pcm =
        ByteBuffer.allocate(Short.BYTES * sound.frames()).order(ByteOrder.LITTLE_ENDIAN);
    for (int frame = 0; frame < sound.frames(); frame++) {
      pcm.putShort((short) Math.round(scale * sound.at(frame, 0)));
    }
    AudioFormat format = new AudioFormat(Trial.RATE, Short.SIZE, 1, true, false);
    ByteArrayOutputStream file = new ByteArrayOutputStream();
    try (AudioInputStream in =
        new AudioInputStream(new ByteArrayInputStream(pcm.array()), format, sound.frames())) {
      AudioSystem.write(in, AudioFileFormat.Type.WAVE, file);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return file.toByteArray();
  }
}
