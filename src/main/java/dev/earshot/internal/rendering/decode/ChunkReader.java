package dev.earshot.internal.rendering.decode;

import dev.earshot.internal.platform.Backports;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.Locale;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** What WAV and AIFF share: a row of named chunks, one of which holds the samples. */
abstract class ChunkReader extends BlockReader {
  /** The size of audio that runs to the end of the file, as a writer to a pipe leaves it. */
  static final long OPEN_ENDED = Long.MAX_VALUE;

  private static final int MAX_NOTE_BYTES = 1 << 16;
  private static final int MAX_HELD_BYTES = 16 << 20;
  private static final int BLOCK_BYTES = 4096;

  final ByteOrder order;
  private final String audioChunk;
  private final String codingChunk;
  private @Nullable Coding coding;
  private ByteSource audio;
  private long audioBytes = -1;
  private long bytesLeft;
  private long frameLimit = Long.MAX_VALUE;
  private long formEnd;

  ChunkReader(
      ByteSource source, String format, ByteOrder order, String codingChunk, String audioChunk) {
    super(source, format);
    this.order = order;
    this.codingChunk = codingChunk;
    this.audioChunk = audioChunk;
    this.audio = source;
  }

  abstract Coding readCoding(ByteBuffer body) throws IOException;

  /** Takes what is of use from any other chunk. */
  abstract void readNote(String id, ByteBuffer body);

  /** Moves to the first sample, and gives the bytes of audio or {@link #OPEN_ENDED}. */
  abstract long enterAudio(long chunkSize) throws IOException;

  /** The frames in audio of that size, which a header may know better than the size tells. */
  abstract long framesIn(long bytes, Coding coding);

  /** Whether the size at the head of the file covers anything beyond this point. */
  final boolean formGoesOn() {
    return formEnd > source.position() && formEnd < 0x7F000000L;
  }

  static long unsigned(int value) {
    return Integer.toUnsignedLong(value);
  }

  @Override
  final void readHeader() throws IOException {
    formEnd = source.position() + 8 + unsigned(source.take(12).order(order).getInt(4));
    while (coding == null || audioBytes < 0) {
      if (!source.has(8)) {
        throw source.has(1) || formGoesOn()
            ? Faults.cutHeader(format())
            : new IOException(
                String.format(
                    Locale.ROOT,
                    "the %s file has no %s chunk",
                    format(),
                    coding == null ? Backports.strip(codingChunk) : audioChunk));
      }
      readChunk();
    }
    coding = coding.fittedTo(audio, audioBytes);
    bytesLeft = audioBytes;
    if (audioBytes != OPEN_ENDED) {
      frameLimit = framesIn(audioBytes, coding);
      stateFrames(frameLimit);
    }
  }

  private void readChunk() throws IOException {
    ByteBuffer head = source.take(8).order(order);
    long size = unsigned(head.getInt(4));
    String id = StandardCharsets.ISO_8859_1.decode(Backports.slice(head, 0, 4)).toString();
    if (id.equals(audioChunk) && audioBytes < 0) {
      audioBytes = enterAudio(size);
      if (coding == null) {
        holdAudio();
      }
      return;
    }
    ByteBuffer body = source.look((int) Math.min(size, MAX_NOTE_BYTES)).order(order);
    if (id.equals(codingChunk) && coding == null) {
      if (body.remaining() < Math.min(size, MAX_NOTE_BYTES)) {
        throw Faults.cutHeader(format());
      }
      coding = readCoding(body);
    } else {
      try {
        readNote(id, body);
      } catch (BufferUnderflowException | IndexOutOfBoundsException e) {
        warn("its " + id + " chunk is incomplete, and is ignored");
      }
    }
    if (source.skip(size) < size - 1) {
      warn("the file is cut short inside a chunk, so its end or its loop may be missing");
    }
    skipPadding(size);
  }

  /** The description may follow the audio, and a stream cannot go back. */
  private void holdAudio() throws IOException {
    if (audioBytes > MAX_HELD_BYTES) {
      throw Faults.unsupported("a long " + format() + " file whose format follows its audio");
    }
    ByteArrayOutputStream held = new ByteArrayOutputStream();
    while (held.size() < audioBytes && source.has(1)) {
      ByteBuffer piece = source.take((int) Math.min(BLOCK_BYTES, audioBytes - held.size()));
      byte[] bytes = new byte[piece.remaining()];
      piece.get(bytes);
      held.write(bytes, 0, bytes.length);
    }
    audio = new ByteSource(new ByteArrayInputStream(held.toByteArray()));
    skipPadding(audioBytes);
  }

  /** A chunk of odd size is padded, though some writers forget. */
  private void skipPadding(long size) throws IOException {
    if (size % 2 == 1 && (source.peek(0) <= ' ' || !atChunk())) {
      source.skip(1);
    }
  }

  private boolean atChunk() throws IOException {
    for (int i = 0; i < 4; i++) {
      if (source.peek(i) < ' ' || source.peek(i) > '~') {
        return false;
      }
    }
    return source.has(8);
  }

  @Override
  final int decodeBlock() throws IOException {
    Coding units = Objects.requireNonNull(coding);
    int count = Math.max(1, BLOCK_BYTES / units.unitBytes());
    ByteBuffer bytes = audio.take((int) Math.min(bytesLeft, (long) count * units.unitBytes()));
    if (!bytes.hasRemaining()) {
      warnIfShortOf(statedFrames());
      readTrailer();
      return -1;
    }
    bytesLeft -= bytes.remaining();
    int frames = units.decode(bytes, block(count * units.unitFrames()));
    return (int) Math.min(frames, frameLimit - decoded());
  }

  private void readTrailer() throws IOException {
    if (audio == source) {
      skipPadding(audioBytes);
    }
    while (atChunk() && !source.at(0, "TAG") && !source.at(0, "RIFF")) {
      readChunk();
    }
    warnOfLeftovers();
  }

  @Override
  final long passOver(long frames) throws IOException {
    Coding units = Objects.requireNonNull(coding);
    long wanted = Math.min(frames, frameLimit - decoded()) / units.unitFrames();
    long passed = audio.skip(Math.min(wanted, bytesLeft / units.unitBytes()) * units.unitBytes());
    bytesLeft -= passed;
    return passed / units.unitBytes() * units.unitFrames();
  }
}
