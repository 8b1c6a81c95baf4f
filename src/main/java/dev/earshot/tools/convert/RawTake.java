package dev.earshot.tools.convert;

import dev.earshot.internal.control.format.ManifestFile;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;

/** A file of raw mono floats, trimmed to its attack without being held in memory. */
final class RawTake {
  /** The attack begins where the sound first comes within 30 dB of its peak. */
  private static final double ATTACK_SHARE = 0.0316;

  /** Half a millisecond before the attack is kept and faded in, so that the cut does not click. */
  private static final int LEAD_FRAMES = ManifestFile.SAMPLE_RATE / 2000;

  private static final double SILENCE = 1e-4;

  private RawTake() {}

  /** Writes the take from its attack on, and gives its peak. */
  static double trim(Path raw, Path trimmed) throws IOException {
    try (FileChannel in = FileChannel.open(raw);
        FileChannel out =
            FileChannel.open(
                trimmed,
                StandardOpenOption.CREATE,
                StandardOpenOption.WRITE,
                StandardOpenOption.TRUNCATE_EXISTING)) {
      double peak = scan(in, Double.POSITIVE_INFINITY).peak();
      if (!(peak >= SILENCE)) {
        throw new IOException("it is silent once mixed to mono");
      }
      long attack = scan(in, peak * ATTACK_SHARE).frames();
      int lead = (int) Math.min(attack, LEAD_FRAMES);
      ByteBuffer fade = ByteBuffer.allocate(lead * Float.BYTES).order(ByteOrder.LITTLE_ENDIAN);
      in.read(fade, (attack - lead) * Float.BYTES);
      for (int i = 0; i < lead; i++) {
        fade.putFloat(i * Float.BYTES, fade.getFloat(i * Float.BYTES) * i / lead);
      }
      out.write(fade.clear());
      for (long at = attack * Float.BYTES; at < in.size(); ) {
        at += in.transferTo(at, in.size() - at, out);
      }
      return peak;
    }
  }

  private record Stretch(long frames, double peak) {}

  /** Reads up to the first sample that reaches a level. */
  private static Stretch scan(FileChannel in, double level) throws IOException {
    ByteBuffer bytes = ByteBuffer.allocate(1 << 16).order(ByteOrder.LITTLE_ENDIAN);
    long frames = 0;
    double peak = 0;
    while (in.read(bytes.clear(), frames * Float.BYTES) >= Float.BYTES) {
      for (bytes.flip(); bytes.remaining() >= Float.BYTES; frames++) {
        peak = Math.max(peak, Math.abs(bytes.getFloat()));
        if (peak >= level) {
          return new Stretch(frames, peak);
        }
      }
    }
    return new Stretch(frames, peak);
  }
}
