package dev.earshot.internal.rendering.decode;

import dev.earshot.spi.SeekableStream;
import java.io.ByteArrayInputStream;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;

/** Recognises the JDK's and Android's streams that can seek. */
final class Seekable {
  private static final String ANDROID_ASSET = "android.content.res.AssetManager$AssetInputStream";

  private Seekable() {}

  /** A {@link SeekableStream} in the stream's place, or else the stream itself. */
  static InputStream ifPossible(InputStream in) throws IOException {
    // A subclass may decrypt its bytes, or stand for a part of its file.
    if (in.getClass() == ByteArrayInputStream.class
        || in.getClass().getName().equals(ANDROID_ASSET)) {
      return new Marked(in);
    }
    if (in.getClass() == FileInputStream.class && isFile((FileInputStream) in)) {
      return SeekableStream.of(((FileInputStream) in).getChannel());
    }
    return in;
  }

  /** A pipe refuses even to skip nothing. */
  private static boolean isFile(FileInputStream in) {
    try {
      return in.skip(0) == 0 && in.available() > 0;
    } catch (IOException e) {
      return false;
    }
  }

  /** A stream that knows its length, keeps its mark for ever and skips exactly. */
  private static final class Marked extends SeekableStream {
    private final InputStream bytes;
    private final int length;

    Marked(InputStream bytes) throws IOException {
      this.bytes = bytes;
      length = bytes.available();
      bytes.mark(length);
    }

    @Override
    public long length() {
      return length;
    }

    @Override
    public void seek(long position) throws IOException {
      bytes.reset();
      bytes.skip(position);
    }

    @Override
    public int read() throws IOException {
      return bytes.read();
    }

    @Override
    public int read(byte[] into, int offset, int count) throws IOException {
      return bytes.read(into, offset, count);
    }

    @Override
    public void close() throws IOException {
      bytes.close();
    }
  }
}
