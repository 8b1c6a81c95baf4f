package dev.earshot.spi;

import java.io.IOException;
import java.io.InputStream;
import java.nio.channels.SeekableByteChannel;

/**
 * An asset that can be read from any byte. When {@link AssetSource#open} returns one, a seek in a
 * long recording does not read all that comes before. One thread uses it at a time.
 */
public abstract class SeekableStream extends InputStream {
  /** For a stream that stands at the asset's first byte. */
  protected SeekableStream() {}

  /**
   * The bytes from a channel's present position to its end. The stream takes the channel over; on
   * failure it is closed here.
   */
  public static SeekableStream of(SeekableByteChannel channel) throws IOException {
    try {
      return new ChannelStream(channel);
    } catch (IOException e) {
      channel.close();
      throw e;
    }
  }

  /** The size of the whole asset, in bytes. */
  public abstract long length() throws IOException;

  /** Makes the next read start that many bytes into the asset, from 0 to {@link #length}. */
  public abstract void seek(long position) throws IOException;
}
