package dev.earshot.spi;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.SeekableByteChannel;

/** The rest of a channel, as a stream. */
final class ChannelStream extends SeekableStream {
  private interface Call {
    long make() throws IOException;
  }

  private final SeekableByteChannel channel;
  private final long start;

  ChannelStream(SeekableByteChannel channel) throws IOException {
    this.channel = channel;
    start = uninterrupted(channel::position);
  }

  /** A file's channel would close itself on a thread that had once been interrupted. */
  private static long uninterrupted(Call call) throws IOException {
    boolean interrupted = Thread.interrupted();
    try {
      return call.make();
    } finally {
      if (interrupted) {
        Thread.currentThread().interrupt();
      }
    }
  }

  @Override
  public long length() throws IOException {
    return uninterrupted(channel::size) - start;
  }

  @Override
  public void seek(long position) throws IOException {
    uninterrupted(() -> channel.position(start + position).position());
  }

  @Override
  public int read() throws IOException {
    byte[] one = new byte[1];
    return read(one, 0, 1) < 0 ? -1 : one[0] & 0xFF;
  }

  @Override
  public int read(byte[] into, int offset, int length) throws IOException {
    ByteBuffer room = ByteBuffer.wrap(into, offset, length);
    return length == 0 ? 0 : (int) uninterrupted(() -> channel.read(room));
  }

  @Override
  public int available() throws IOException {
    long left = uninterrupted(() -> channel.size() - channel.position());
    return (int) Math.max(0, Math.min(left, Integer.MAX_VALUE));
  }

  @Override
  public long skip(long count) throws IOException {
    long passed = Math.max(0, Math.min(count, available()));
    seek(uninterrupted(channel::position) - start + passed);
    return passed;
  }

  @Override
  public void close() throws IOException {
    channel.close();
  }
}
