package dev.earshot.openal;

import static dev.earshot.spi.Mix.BLOCK_FRAMES;

import dev.earshot.spi.Mix;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Feeds a ring: the forecast far ahead of the cursor, and the mix over it just ahead. After every
 * write the ring is fit to be played to its end, because the JVM may stop at any moment.
 *
 * <p>If the device has played on into the forecast, the mix skips what was heard and fades back in.
 * If it has played past the forecast too, the mix goes on from where that ended.
 */
final class RingFeeder implements Feeder {
  /** The forecast gains on the mix at this many times real time, less one. */
  private static final int FORESEEN_PER_BLOCK = 4;

  /** Work is cut up, so that the cursor is never left unwatched for long. */
  private static final int MOST_FORESEEN_AT_ONCE = 8;

  /** Silence is cheap, and music that has been stopped should leave the ring at once. */
  private static final double COST_OF_SILENCE = 1.0 / 16;

  private static final int MOST_SKIPPED_AT_ONCE = 32;

  /** A mix that is too slow to catch up within this much sound goes on from where it is. */
  private static final double LONGEST_CHASE = 2;

  private final Feed feed;
  private final StreamFormat format;
  private final Forecast forecast;
  private final Lead lead;
  private final Overlay mixed;
  private final float[] silence;
  private final float[] seam;

  private @Nullable RingStream stream;
  private boolean playing;

  /** In the ring's frames: now, at the last step, and when the ring was last full. */
  private long cursor;

  private long cursorAtLastStep;
  private long cursorWhenFull;

  /** The first of the ring's blocks that the device has not touched. */
  private long firstOpen;

  /** While this is set, the mix's block n is the ring's block n + {@link #shift}. */
  private boolean aligned;

  private long shift;

  /** The ring's block from which it holds only silence. */
  private long silentFrom;

  private double foreseeable;
  private int chased;
  private long underruns;

  RingFeeder(Mix mix, Feed feed, StreamFormat format, LatencyBounds bounds) {
    this.feed = feed;
    this.format = format;
    forecast = new Forecast(mix, format);
    lead = new Lead(bounds, format);
    mixed = new Overlay(format);
    silence = format.newBlock();
    seam = format.newBlock();
  }

  /** The blocks that a ring must reach past its cursor. */
  static int reach(StreamFormat format, LatencyBounds bounds, double period) {
    return format.blocks(bounds.max() + 2 * period + Feed.STOP_SECONDS)
        + Forecast.blocks(format)
        + 4;
  }

  void start(RingStream ring) {
    stream = ring;
    lead.usePeriod(ring.period());
    restart();
  }

  private RingStream ring() {
    return Objects.requireNonNull(stream);
  }

  @Override
  public void recover(double elapsed) {
    underruns++;
    if (aligned) {
      skip(forecast.end() - feed.position());
    }
    restart();
  }

  private void restart() {
    ring().clear();
    playing = false;
    aligned = false;
    mixed.end();
    cursor = cursorAtLastStep = cursorWhenFull = firstOpen = silentFrom = 0;
    topUp();
    ring().play();
    playing = true;
  }

  @Override
  public boolean hasMoved() {
    look();
    boolean moved = cursor != cursorAtLastStep;
    cursorAtLastStep = cursor;
    return moved;
  }

  @Override
  public void fill(double elapsed) {
    lead.took(sinceFull(), elapsed);
    if (aligned && next() < firstOpen) {
      chase();
    }
    topUp();
    forecast(MOST_FORESEEN_AT_ONCE);
  }

  /** Finds out where the device is, and whether it has reached the seam. */
  private void look() {
    long now = playing ? ring().cursor() : RingStream.STOPPED;
    if (now == RingStream.STOPPED) {
      return;
    }
    cursor = now;
    firstOpen = blocksIn(cursor + ring().readAhead());
    if (mixed.endsAt(feed.position() - 1) && next() <= firstOpen) {
      ranOut();
    }
  }

  private void ranOut() {
    mixed.end();
    underruns++;
    lead.ranOut(sinceFull());
  }

  private double sinceFull() {
    return (double) (cursor - cursorWhenFull) / format.sampleRate();
  }

  private static long blocksIn(long frames) {
    return (frames + BLOCK_FRAMES - 1) / BLOCK_FRAMES;
  }

  /** The ring's block that the mix's next one is for. */
  private long next() {
    return aligned ? feed.position() + shift : Math.max(firstOpen, silentFrom);
  }

  /** Moves the mix toward the cursor, which is in the forecast or past it. */
  private void chase() {
    long heard = firstOpen - shift;
    if (heard >= forecast.end()) {
      skip(forecast.end() - feed.position());
      silence();
    } else if (chased > format.blocks(LONGEST_CHASE)) {
      silence();
    } else {
      int blocks = (int) Math.min(heard - feed.position(), MOST_SKIPPED_AT_ONCE);
      chased += blocks;
      skip(blocks);
      look();
      if (next() < firstOpen) {
        forecast(blocks);
      }
    }
  }

  private void skip(long blocks) {
    int count = (int) Math.max(0, blocks);
    feed.skip(count);
    earn(count);
  }

  private void earn(int blocks) {
    foreseeable = Math.min(Forecast.blocks(format), foreseeable + FORESEEN_PER_BLOCK * blocks);
  }

  private void topUp() {
    long full = cursor;
    long clear = Math.round(lead.clear() * format.sampleRate());
    long target = blocksIn(full + ring().readAhead() + clear) + 1;
    while (next() >= firstOpen && next() < target) {
      mix();
    }
    if (next() >= target) {
      cursorWhenFull = full;
    }
  }

  /** Renders a block, and lays it over the forecast unless the device has got there first. */
  private void mix() {
    long index = feed.position();
    float[] block = feed.next();
    earn(1);
    look();
    if (mixed.endsAt(index - 1) && index - 1 + shift < firstOpen) {
      ranOut();
    }
    if (aligned && index + shift < firstOpen) {
      if (index < forecast.end()) {
        return;
      }
      silence();
    }
    boolean realigning = !aligned;
    if (realigning) {
      shift = next() - index;
      aligned = true;
    }
    if (mixed.endsAt(index - 1)) {
      write(index - 1 + shift, mixed.last());
    }
    // The very first block follows nothing, and keeps its attack.
    mixed.add(index, block, index == 0 ? block : realigning ? silence : forecast.at(index));
    chased = 0;
    publish(index, realigning ? Math.max(index + 1, forecast.end()) : index + 1);
  }

  private void forecast(int most) {
    for (double spent = 0; spent < most && foreseeable > 0 && aligned; ) {
      if (!forecast.pull()) {
        foreseeable = 0;
        return;
      }
      double cost = forecast.pulledSilence() ? COST_OF_SILENCE : 1;
      foreseeable -= cost;
      spent += cost;
      look();
      long position = feed.position();
      long first =
          mixed.endsAt(position - 1) ? position - 1 : Math.max(position, firstOpen - shift);
      int changed = forecast.merge(position, first);
      long end = forecast.pulledIndex() + 1;
      publish(end - changed, end);
    }
  }

  /** Writes what the ring should hold for these blocks of the mix: the seam, then the forecast. */
  private void publish(long from, long to) {
    for (long index = from; index < to; index++) {
      float[] block = forecast.at(index);
      if (mixed.endsAt(index)) {
        mixed.crossfade(mixed.last(), block, seam);
        block = seam;
      }
      write(index + shift, block);
    }
  }

  private void write(long at, float[] block) {
    if (at < ring().end()) {
      ring().write(at, block);
      silentFrom = Math.max(silentFrom, at + 1);
    }
  }

  @Override
  public void fadeOut() {
    for (int i = 0; i < format.blocks(Feed.STOP_SECONDS) && aligned && next() >= firstOpen; i++) {
      mix();
    }
    silence();
  }

  /** Fades the ring to silence as soon as it can without losing any of the mix. */
  private void silence() {
    look();
    if (!aligned) {
      return;
    }
    boolean atSeam = mixed.endsAt(feed.position() - 1);
    long at = atSeam ? next() - 1 : firstOpen;
    long written = silentFrom;
    if (at < written) {
      mixed.crossfade(atSeam ? mixed.last() : forecast.at(at - shift), silence, seam);
      write(at, seam);
      for (long later = at + 1; later < written; later++) {
        write(later, silence);
      }
      silentFrom = at + 1;
    }
    mixed.end();
    aligned = false;
  }

  @Override
  public boolean isPlayedOut() {
    return cursor >= silentFrom * BLOCK_FRAMES + ring().readAhead();
  }

  @Override
  public double queued() {
    return (double) Math.max(0, next() * BLOCK_FRAMES - cursor) / format.sampleRate();
  }

  @Override
  public double depth() {
    return lead.seconds();
  }

  @Override
  public long underruns() {
    return underruns;
  }
}
