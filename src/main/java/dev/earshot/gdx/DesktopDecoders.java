package dev.earshot.gdx;

import com.badlogic.gdx.backends.lwjgl3.audio.OggInputStream;
import dev.earshot.internal.rendering.decode.WavHeader;
import dev.earshot.internal.text.Causes;
import dev.earshot.spi.AssetSource;
import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;
import java.util.Locale;
import javazoom.jl.decoder.Bitstream;
import javazoom.jl.decoder.BitstreamException;
import javazoom.jl.decoder.DecoderException;
import javazoom.jl.decoder.Header;
import javazoom.jl.decoder.MP3Decoder;
import javazoom.jl.decoder.OutputBuffer;
import org.jspecify.annotations.Nullable;

/**
 * Opens MP3 and Ogg files as WAV, decoded as they are read by libGDX's own decoders. Those know
 * MPEG Layers I and II, and play on past a hole. As in libGDX, a file's extension gives its format.
 */
record DesktopDecoders(AssetSource files) implements AssetSource {
  @Override
  public InputStream open(String name) throws IOException {
    InputStream file = files.open(name);
    try {
      String lower = name.toLowerCase(Locale.ROOT);
      if (!lower.endsWith(".mp3") && !lower.endsWith(".ogg")) {
        throw new IOException("it is neither MP3 nor Ogg");
      }
      InputStream buffered = new BufferedInputStream(file);
      return new Wav(file, lower.endsWith(".mp3") ? new Mpeg(buffered) : new Vorbis(buffered));
    } catch (IOException | BitstreamException | RuntimeException e) {
      file.close();
      throw new IOException(Causes.of(e), e);
    }
  }

  private interface Decoder {
    WavHeader format();

    /** The next 16-bit samples, which may be none; null at the end. */
    byte @Nullable [] next() throws BitstreamException;
  }

  private static final class Mpeg implements Decoder {
    private final Bitstream frames;
    private final MP3Decoder decoder = new MP3Decoder();
    private final OutputBuffer samples;
    private final WavHeader format;
    private @Nullable Header frame;

    Mpeg(InputStream file) throws IOException, BitstreamException {
      frames = new Bitstream(file);
      frame = frames.readFrame();
      if (frame == null) {
        throw new IOException("it holds no MPEG frame");
      }
      int channels = frame.mode() == Header.SINGLE_CHANNEL ? 1 : 2;
      format = new WavHeader(frame.getSampleRate(), channels, Short.SIZE);
      samples = new OutputBuffer(channels, /* isBigEndian= */ false);
      decoder.setOutputBuffer(samples);
    }

    @Override
    public WavHeader format() {
      return format;
    }

    @Override
    public byte @Nullable [] next() throws BitstreamException {
      if (frame == null) {
        return null;
      }
      try {
        decoder.decodeFrame(frame, frames);
      } catch (DecoderException | RuntimeException damagedFrame) {
        // The next frame may be whole.
      }
      frames.closeFrame();
      frame = frames.readFrame();
      return Arrays.copyOf(samples.getBuffer(), samples.reset());
    }
  }

  private static final class Vorbis implements Decoder {
    private final OggInputStream samples;
    private final WavHeader format;

    Vorbis(InputStream file) {
      samples = new OggInputStream(file);
      format = new WavHeader(samples.getSampleRate(), samples.getChannels(), Short.SIZE);
    }

    @Override
    public WavHeader format() {
      return format;
    }

    @Override
    public byte @Nullable [] next() {
      byte[] bytes = new byte[4096];
      int count = samples.read(bytes);
      return count < 0 ? null : Arrays.copyOf(bytes, count);
    }
  }

  /** A header, and then a decoder's samples until it ends or gives up. */
  private static final class Wav extends InputStream {
    private final InputStream file;
    private final Decoder decoder;
    private byte @Nullable [] piece;
    private int position;

    Wav(InputStream file, Decoder decoder) {
      this.file = file;
      this.decoder = decoder;
      piece = decoder.format().bytes(WavHeader.OPEN_ENDED);
    }

    @Override
    public int read(byte[] into, int offset, int most) {
      while (piece != null && position == piece.length) {
        position = 0;
        try {
          piece = decoder.next();
        } catch (BitstreamException | RuntimeException givesUp) {
          piece = null;
        }
      }
      if (piece == null) {
        return -1;
      }
      int count = Math.min(most, piece.length - position);
      System.arraycopy(piece, position, into, offset, count);
      position += count;
      return count;
    }

    @Override
    public int read() {
      byte[] one = new byte[1];
      return read(one, 0, 1) < 0 ? -1 : Byte.toUnsignedInt(one[0]);
    }

    @Override
    public void close() throws IOException {
      file.close();
    }
  }
}
