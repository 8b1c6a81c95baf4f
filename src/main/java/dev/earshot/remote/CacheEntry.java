package dev.earshot.remote;

import dev.earshot.spi.AssetSource;
import dev.earshot.spi.SeekableStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.channels.SeekableByteChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.zip.CRC32;

/**
 * The header of a cached file. It shares one file with the sound, so that a single rename puts both
 * in place.
 *
 * @param file the sound's name with its suffix
 * @param mirror the URL it came from, with its %s
 * @param checksum tells versions apart when a mirror sends no validator
 */
record CacheEntry(
    String file, String mirror, String etag, String lastModified, long length, int checksum) {
  private static final int MAGIC = 0x45534843;
  private static final int VERSION = 1;

  static CacheEntry of(String file, String mirror, Reply reply) {
    CRC32 checksum = new CRC32();
    checksum.update(reply.body());
    return new CacheEntry(
        file,
        mirror,
        reply.validator("ETag"),
        reply.validator("Last-Modified"),
        reply.body().length,
        (int) checksum.getValue());
  }

  void write(DataOutputStream out) throws IOException {
    out.writeInt(MAGIC);
    out.writeInt(VERSION);
    for (String field : List.of(file, mirror, etag, lastModified)) {
      out.writeUTF(field);
    }
    out.writeLong(length);
    out.writeInt(checksum);
  }

  static CacheEntry read(DataInputStream in) throws IOException {
    if (in.readInt() != MAGIC || in.readInt() != VERSION) {
      throw new IOException("not a cache entry of this version");
    }
    return new CacheEntry(
        in.readUTF(), in.readUTF(), in.readUTF(), in.readUTF(), in.readLong(), in.readInt());
  }

  /** What tells one version of a sound from another, whichever mirror it came from. */
  record Content(String file, long length, int checksum) {}

  Content content() {
    return new Content(file, length, checksum);
  }

  /** Opens the sound in an entry. Equal for equal versions, so each is decoded once. */
  record CachedAsset(Path path, Content content) implements AssetSource {
    @Override
    public InputStream open(String name) throws IOException {
      SeekableByteChannel file = Files.newByteChannel(path);
      try {
        // Nothing reads ahead, so the channel is left at the sound's first byte.
        if (!read(new DataInputStream(SeekableStream.of(file))).content().equals(content)) {
          throw new IOException("the cached file has been replaced");
        }
        return SeekableStream.of(file);
      } catch (IOException e) {
        file.close();
        throw e;
      }
    }
  }
}
