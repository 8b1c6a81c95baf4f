package dev.earshot.internal.rendering.decode;

import dev.earshot.internal.rendering.decode.OggPages.Page;
import dev.earshot.internal.rendering.decode.Search.Landmark;
import java.io.IOException;
import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.util.ArrayDeque;
import java.util.Iterator;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** An Ogg file: its streams one after another, each trimmed to its granule positions. */
final class OggReader extends BlockReader {
  /**
   * A seek goes by granule positions only once those of this many pages have matched their audio.
   * In a stream that was copied out of a video they are rounded to milliseconds.
   */
  private static final int PAGES_TO_TRUST = 6;

  private record Packet(ByteBuffer bytes, int frames) {}

  private final OggPages pages = new OggPages(source);
  private final Search search = new Search(source);
  private final ArrayDeque<Packet> audio = new ArrayDeque<>();
  private @Nullable OggCodec codec;
  private int streams;
  private boolean awaitsAudio;

  /** The stream's position after the queued audio. */
  private long granule;

  private long framesLeft;
  private long exactPages;
  private boolean inexact;

  OggReader(ByteSource source) {
    super(source, "Ogg");
  }

  @Override
  void readHeader() throws IOException {
    if (!hasPacket() && (!pages.endedProperly() || channels() == 0)) {
      throw new IOException("the file ends inside its Ogg header or its first page of audio");
    }
  }

  /** The loop of a chain is that of its first stream. */
  @Override
  void takeComments(ByteBuffer comments) {
    if (streams == 1) {
      super.takeComments(comments);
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
    Packet packet = audio.remove();
    codec().decode(packet.bytes, packet.frames);
    return keep(packet.frames);
  }

  @Override
  long passOver(long frames) throws IOException {
    long passed = 0;
    while (hasPacket() && !inLeadIn()) {
      long spare = frames - passed - codec().preRoll();
      if (Math.min(audio.element().frames, framesLeft) > spare) {
        break;
      }
      passed += keep(audio.remove().frames);
      if (audio.isEmpty() && frames < TO_THE_END) {
        passed += leap(frames - passed - codec().preRoll());
      }
    }
    return passed;
  }

  /** Moves from the end of a page to the end of one at most that far on, and gives how far. */
  private long leap(long frames) throws IOException {
    if (inexact
        || exactPages < PAGES_TO_TRUST
        || pages.endedProperly()
        || !search.isWorthwhile(frames)) {
      return 0;
    }
    Landmark here = pages.landmarkHere(granule);
    Landmark found = search.moveTo(granule + frames, here, pages::findLandmark);
    if (found.equals(here)) {
      return 0;
    }
    for (ByteBuffer packet : pages.resume().packets()) {
      if (packet.hasRemaining()) {
        // The length of a Vorbis packet depends on the one before.
        codec().frames(packet);
      }
    }
    granule = found.frame();
    return granule - here.frame();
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
      streams++;
      codec = OggCodec.of(packets.next(), this);
      awaitsAudio = true;
    }
    while (packets.hasNext()) {
      ByteBuffer packet = packets.next();
      if (packet.hasRemaining()
          && !(awaitsAudio && audio.isEmpty() && codec().takeHeader(packet))) {
        audio.add(new Packet(packet, codec().frames(packet)));
      }
    }
    if (streams > 1) {
      stateFrames(-1);
    }
  }

  /** Works out from a page's granule position which of its frames are the encoder's padding. */
  private void place(Page page) {
    boolean stated = OggPages.isStated(page.granule());
    long start = awaitsAudio ? 0 : granule;
    long end = start;
    for (Packet packet : audio) {
      end += packet.frames;
    }
    granule = stated ? page.granule() : end;
    if (awaitsAudio) {
      awaitsAudio = false;
      dropLeadIn(codec().preSkip() + (page.last() ? 0 : Math.max(0, end - granule)));
      search.audioStartsHere();
      exactPages = 0;
      inexact = false;
    } else {
      exactPages++;
      inexact |= granule != end;
    }
    framesLeft = page.last() && stated ? Math.max(0, granule - start) : Long.MAX_VALUE;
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
