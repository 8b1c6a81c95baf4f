package dev.earshot.internal.rendering.decode;

import dev.earshot.internal.rendering.decode.OggPages.Page;
import java.io.IOException;
import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.util.ArrayDeque;
import java.util.Iterator;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** An Ogg file: its streams one after another, each trimmed to its granule positions. */
final class OggReader extends BlockReader {
  private final OggPages pages;
  private final ArrayDeque<ByteBuffer> audio = new ArrayDeque<>();
  private @Nullable OggCodec codec;
  private int streams;
  private boolean awaitsComments;
  private boolean awaitsAudio;
  private long granule;
  private long framesLeft;

  OggReader(ByteSource source) {
    super(source, "Ogg");
    pages = new OggPages(source);
  }

  @Override
  void readHeader() throws IOException {
    if (!hasPacket() && !pages.endedProperly()) {
      throw new IOException("the file ends inside its Ogg header or its first page of audio");
    }
  }

  @Override
  int decodeBlock() throws IOException {
    if (!hasPacket()) {
      if (pages.endedProperly()) {
        warnOfLeftovers();
      } else {
        warn("the file is cut short: it ends after " + decoded() + " frames, before its last page");
      }
      return -1;
    }
    ByteBuffer packet = audio.remove();
    int frames = codec().frames(packet);
    if (frames > 0) {
      codec().decode(packet, block(frames));
    }
    return keep(frames);
  }

  @Override
  long passOver(long frames) throws IOException {
    long passed = 0;
    while (hasPacket() && !inLeadIn()) {
      int next = codec().frames(audio.element());
      if (Math.min(next, framesLeft) > frames - passed - codec().preRoll()) {
        break;
      }
      audio.remove();
      passed += keep(next);
    }
    return passed;
  }

  private int keep(int frames) {
    int kept = (int) Math.min(frames, framesLeft);
    framesLeft -= kept;
    return kept;
  }

  private boolean hasPacket() throws IOException {
    while (audio.isEmpty()) {
      Page page = pages.next();
      if (page == null) {
        return false;
      }
      try {
        sort(page);
      } catch (BufferUnderflowException | IndexOutOfBoundsException e) {
        throw new IOException("the Ogg header is damaged: one of its packets is too short", e);
      }
      if (!audio.isEmpty()) {
        place(page);
      }
    }
    return true;
  }

  /** Reads a page's headers and queues its audio. */
  private void sort(Page page) throws IOException {
    Iterator<ByteBuffer> packets = page.packets().iterator();
    if (page.first()) {
      if (!packets.hasNext()) {
        throw Faults.badHeader("Ogg", "its first page holds no whole packet");
      }
      release();
      codec = OggCodec.of(packets.next(), this);
      if (++streams > 1) {
        stateFrames(-1);
      }
      awaitsComments = true;
      awaitsAudio = true;
    }
    while (packets.hasNext()) {
      ByteBuffer packet = packets.next();
      if (awaitsComments) {
        awaitsComments = false;
        ByteBuffer comments = codec().comments(packet);
        if (streams == 1) {
          LoopTags.read(comments, this);
        }
      } else if (packet.hasRemaining()
          && !(awaitsAudio && audio.isEmpty() && codec().takeHeader(packet))) {
        audio.add(packet);
      }
    }
  }

  /** Works out from a page's granule position which of its frames are the encoder's padding. */
  private void place(Page page) throws IOException {
    boolean stated = page.granule() >= 0 && page.granule() < 1L << 60;
    long start = awaitsAudio ? -codec().warmUp(audio.element()) : granule;
    long end = start;
    for (ByteBuffer packet : audio) {
      end += codec().frames(packet);
    }
    granule = stated ? page.granule() + codec().overhang(audio.getLast()) : end;
    if (awaitsAudio) {
      awaitsAudio = false;
      long cutFromStart = page.last() ? 0 : Math.max(0, end - granule);
      dropLeadIn(codec().preSkip() - start + cutFromStart);
    }
    framesLeft = page.last() && stated ? Math.max(0, page.granule() - start) : Long.MAX_VALUE;
  }

  private OggCodec codec() {
    return Objects.requireNonNull(codec);
  }

  @Override
  void release() {
    if (codec != null) {
      codec.release();
      codec = null;
    }
  }
}
