package dev.earshot.internal.rendering.decode.mp3;

/** The side information of one channel in one granule: how its 576 lines are coded. */
final class Granule {
  static final int NORMAL_BLOCK = 0;
  static final int START_BLOCK = 1;
  static final int SHORT_BLOCK = 2;
  static final int STOP_BLOCK = 3;

  /** The size of its scale factors and Huffman words. */
  final int bitCount;

  /** The lines coded in pairs. Those after them are coded in fours, and are at most 1. */
  final int pairedLines;

  final int globalGain;
  final int scaleFactorFormat;
  final int blockType;
  final boolean mixed;
  final Bands bands;

  /** The Huffman table of each of three regions, and the line that each region ends before. */
  final int[] tables = new int[3];

  final int[] regionEnds = {0, Bands.LINES, Bands.LINES};
  final int[] windowGains = new int[Bands.WINDOWS];
  final boolean preemphasis;
  final boolean coarseScale;
  final boolean secondQuadTable;
  private final boolean switched;

  Granule(Bits bits, boolean mpeg1, Bands.Kinds kinds) {
    bitCount = bits.read(12);
    pairedLines = 2 * bits.read(9);
    globalGain = bits.read(8);
    scaleFactorFormat = bits.read(mpeg1 ? 4 : 9);
    switched = bits.flag();
    blockType = switched ? bits.read(2) : NORMAL_BLOCK;
    mixed = switched && bits.flag();
    bands =
        blockType != SHORT_BLOCK
            ? kinds.longBlock()
            : mixed ? kinds.mixedBlock() : kinds.shortBlock();
    for (int region = 0; region < (switched ? 2 : 3); region++) {
      tables[region] = bits.read(5);
    }
    if (switched) {
      for (int window = 0; window < Bands.WINDOWS; window++) {
        windowGains[window] = bits.read(3);
      }
      regionEnds[0] = bands.allLong() ? bands.start(8) : kinds.shortBlock().start(9);
    } else {
      int first = bits.read(4) + 1;
      regionEnds[0] = bands.start(first);
      regionEnds[1] = bands.start(first + bits.read(3) + 1);
    }
    preemphasis = mpeg1 && bits.flag();
    coarseScale = bits.flag();
    secondQuadTable = bits.flag();
  }

  boolean isValid() {
    return pairedLines <= Bands.LINES && !(switched && blockType == NORMAL_BLOCK);
  }
}
