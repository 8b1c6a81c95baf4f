package dev.earshot.internal.rendering.pcm;

import dev.earshot.internal.planning.bank.Asset;
import java.io.IOException;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Reads a file into a recording, holding no more of it than it is allowed to. */
public final class Decoding {
  /** A longer file is streamed, unless its sample says otherwise. */
  private static final double LONGEST_HELD_SECONDS = 20;

  private Decoding() {}

  /**
   * {@code stream} is null to decide by the length; a file that does not fit in {@code room} is
   * streamed.
   */
  public static Recording read(Asset file, @Nullable Boolean stream, long room) throws IOException {
    return read(file, stream, room, () -> {});
  }

  /** {@code onProgress} is run after each short step, and may throw to give up. */
  public static Recording read(Asset file, @Nullable Boolean stream, long room, Runnable onProgress)
      throws IOException {
    try (StereoReader reader = StereoReader.open(file)) {
      int rate = reader.source.sampleRate();
      long fits = Math.min(room / Float.BYTES / reader.channels(), Integer.MAX_VALUE / 2);
      long opening = Recording.openingFrames(rate);
      long wanted = stream == null ? (long) (LONGEST_HELD_SECONDS * rate) : stream ? opening : fits;
      long most = Math.max(opening, Math.min(wanted, fits));
      if (reader.source.statedFrames() > most) {
        most = opening;
      }

      long stated = reader.source.statedFrames();
      int size = (int) Math.min(most, stated > 0 ? stated : StereoReader.CHUNK);
      float[][] held = new float[reader.channels()][size];
      float[][] chunk = new float[reader.channels()][StereoReader.CHUNK];
      long frames = 0;
      for (int count; (count = reader.read(chunk, 0, StereoReader.CHUNK)) > 0; ) {
        int kept = (int) Math.min(count, most - frames);
        if (frames + kept > held[0].length) {
          resize(held, Math.min(most, 2 * (frames + kept)));
        }
        for (int c = 0; c < held.length; c++) {
          System.arraycopy(chunk[c], 0, held[c], (int) frames, kept);
        }
        frames += count;
        onProgress.run();
        if (frames > most) {
          resize(held, opening);
          frames += countTheRest(reader, onProgress);
          break;
        }
      }
      if (frames == 0) {
        throw new IOException("it holds no sound");
      }
      resize(held, frames > most ? opening : frames);
      return new Recording(file, held, frames, reader.source);
    }
  }

  private static long countTheRest(StereoReader reader, Runnable onProgress) throws IOException {
    return reader.source.skip(
        Long.MAX_VALUE / 2,
        () -> {
          onProgress.run();
          return false;
        });
  }

  private static void resize(float[][] channels, long frames) {
    for (int c = 0; c < channels.length; c++) {
      if (channels[c].length != frames) {
        channels[c] = Arrays.copyOf(channels[c], (int) frames);
      }
    }
  }
}
