package dev.earshot.internal.rendering.decode.vorbis;

import java.util.Arrays;
import java.util.zip.DataFormatException;
import org.jspecify.annotations.Nullable;

/** A floor of straight lines in decibels. Each point is coded against the line that it splits. */
final class Floor1 implements Floor {
  private static final int MOST_POINTS = 65;

  /** 140 dB in 256 steps, the last of which is 1. */
  private static final float[] GAINS = new float[256];

  static {
    for (int i = 0; i < GAINS.length; i++) {
      GAINS[i] = (float) StrictMath.pow(10, (i - 255) * 7.0 / 256);
    }
  }

  /** How a run of points is coded: an entry of {@code master} picks a book for each. */
  private static final class PartitionClass {
    final int points;
    final int choiceBits;
    final @Nullable Codebook master;
    final @Nullable Codebook[] books;

    PartitionClass(PacketBits bits, Codebook[] all) throws DataFormatException {
      points = bits.read(3) + 1;
      choiceBits = bits.read(2);
      master = choiceBits == 0 ? null : bits.pick(all, "codebook");
      books = new Codebook[1 << choiceBits];
      for (int i = 0; i < books.length; i++) {
        int number = bits.read(8) - 1;
        bits.require(number < all.length, "it names a codebook that it lacks");
        books[i] = number < 0 ? null : all[number];
      }
    }
  }

  private final PartitionClass[] partitions;
  private final int multiplier;
  private final int range;
  private final int[] x;

  /** For each point, its nearest on either side among those that come before it in the packet. */
  private final int[] left;

  private final int[] right;
  private final int[] leftToRight;
  private final int[] y;
  private final boolean[] drawn;

  Floor1(PacketBits bits, Codebook[] books) throws DataFormatException {
    partitions = readPartitions(bits, books);
    multiplier = bits.read(2) + 1;
    range = (GAINS.length + multiplier - 1) / multiplier;
    int points = 2 + Arrays.stream(partitions).mapToInt(partition -> partition.points).sum();
    bits.require(points <= MOST_POINTS, "a floor has too many points");
    int width = bits.read(4);
    x = new int[points];
    x[1] = 1 << width;
    left = new int[points];
    right = new int[points];
    for (int i = 2; i < points; i++) {
      x[i] = bits.read(width);
      right[i] = 1;
      for (int other = 0; other < i; other++) {
        bits.require(x[other] != x[i], "a floor has two points in one place");
        left[i] = x[other] < x[i] && x[other] > x[left[i]] ? other : left[i];
        right[i] = x[other] > x[i] && x[other] < x[right[i]] ? other : right[i];
      }
    }
    leftToRight = new int[points];
    int[] sorted = x.clone();
    Arrays.sort(sorted);
    for (int i = 0; i < points; i++) {
      leftToRight[Arrays.binarySearch(sorted, x[i])] = i;
    }
    y = new int[points];
    drawn = new boolean[points];
  }

  private static PartitionClass[] readPartitions(PacketBits bits, Codebook[] books)
      throws DataFormatException {
    int[] numbers = new int[bits.read(5)];
    Arrays.setAll(numbers, unused -> bits.read(4));
    PartitionClass[] classes = new PartitionClass[Arrays.stream(numbers).max().orElse(-1) + 1];
    for (int i = 0; i < classes.length; i++) {
      classes[i] = new PartitionClass(bits, books);
    }
    return Arrays.stream(numbers).mapToObj(i -> classes[i]).toArray(PartitionClass[]::new);
  }

  @Override
  public boolean read(PacketBits bits, float[] curve, int bins) {
    if (!bits.flag() || !readOffsets(bits)) {
      return false;
    }
    placePoints();
    int from = 0;
    for (int i = 1; i < x.length; i++) {
      int to = leftToRight[i];
      if (drawn[to]) {
        drawLine(from, to, curve, bins);
        from = to;
      }
    }
    Arrays.fill(curve, Math.min(x[from], bins), bins, GAINS[step(from)]);
    return true;
  }

  private boolean readOffsets(PacketBits bits) {
    y[0] = bits.read(PacketBits.widthOf(range - 1));
    y[1] = bits.read(PacketBits.widthOf(range - 1));
    int point = 2;
    for (PartitionClass partition : partitions) {
      int choices = partition.master == null ? 0 : partition.master.readEntry(bits);
      for (int i = 0; i < partition.points; i++) {
        Codebook book = partition.books[choices & (partition.books.length - 1)];
        choices >>= partition.choiceBits;
        y[point++] = book == null ? 0 : book.readEntry(bits);
      }
    }
    return !bits.ended();
  }

  /** Turns each offset in {@link #y} into a height. */
  private void placePoints() {
    drawn[1] = true;
    for (int i = 2; i < x.length; i++) {
      int low = left[i];
      int high = right[i];
      int predicted = y[low] + (y[high] - y[low]) * (x[i] - x[low]) / (x[high] - x[low]);
      int offset = y[i];
      drawn[i] = offset != 0;
      drawn[low] |= drawn[i];
      drawn[high] |= drawn[i];
      // Offsets go down and up by turns, until there is room on one side only.
      int above = range - predicted;
      if (offset == 0 || offset < 2 * Math.min(above, predicted)) {
        y[i] = predicted + ((offset >> 1) ^ -(offset & 1));
      } else {
        y[i] = above > predicted ? offset : range - 1 - offset;
      }
    }
  }

  private int step(int point) {
    return Math.max(0, Math.min(GAINS.length - 1, y[point] * multiplier));
  }

  /** Each bin's step is rounded towards the line's start. */
  private void drawLine(int from, int to, float[] curve, int bins) {
    int first = step(from);
    int rise = step(to) - first;
    int sign = Integer.signum(rise);
    // Rounded up, a slope with 32 bits of fraction is exact over the 15 bits that a run may have.
    long slope = ((long) Math.abs(rise) << Integer.SIZE) / (x[to] - x[from]) + 1;
    long risen = 0;
    for (int bin = x[from], end = Math.min(x[to], bins); bin < end; bin++) {
      curve[bin] = GAINS[first + sign * (int) (risen >> Integer.SIZE)];
      risen += slope;
    }
  }
}
