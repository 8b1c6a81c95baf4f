package dev.earshot.internal.rendering.decode.mp3;

import java.nio.ByteBuffer;
import java.util.Arrays;

/**
 * Decodes the consecutive frames of one stream. It may start at any frame: it gives silence until
 * the bit reservoir is within reach, and two granules later the very samples of a full decode.
 */
public final class Mp3Decoder {
  private static final int HEADER_BYTES = 4;
  private static final int RESERVOIR_BYTES = 511;
  private static final int MOST_FRAME_BYTES = 1441;
  private static final int JOINT_STEREO = 1;

  private static final class Channel {
    final ScaleFactors factors = new ScaleFactors();
    final float[] lines = new float[Bands.LINES];
    final InverseMdct mdct = new InverseMdct();
    final Polyphase polyphase = new Polyphase();
    int keptGroups;
  }

  private final boolean mpeg1;
  private final Bands.Kinds bandKinds;
  private final Channel[] channels;
  private final JointStereo stereo;
  private final float[][] slots = new float[InverseMdct.SLOTS][Polyphase.SUBBANDS];
  private final byte[] reservoir = new byte[RESERVOIR_BYTES + MOST_FRAME_BYTES];
  private int held;
  private boolean midSide;
  private boolean intensity;

  public Mp3Decoder(int sampleRate, int channelCount) {
    mpeg1 = sampleRate >= 32000;
    bandKinds = Bands.Kinds.at(sampleRate);
    channels = new Channel[channelCount];
    Arrays.setAll(channels, i -> new Channel());
    stereo = new JointStereo(mpeg1, channels[0].lines, channels[channelCount - 1].lines);
  }

  /**
   * Decodes a whole frame, from its header on.
   *
   * @return false if its side information is impossible, so that it gave silence
   */
  public boolean decode(ByteBuffer frame, float[] interleaved) {
    boolean checksummed = (frame.get(1) & 1) == 0;
    int mode = frame.get(3) & 0xFF;
    midSide = mode >> 6 == JOINT_STEREO && (mode & 0x20) != 0;
    intensity = mode >> 6 == JOINT_STEREO && (mode & 0x10) != 0;
    Bits side = new Bits(frame, HEADER_BYTES + (checksummed ? 2 : 0));
    int reachBack = side.read(mpeg1 ? 9 : 8);
    Granule[][] granules = readSideInformation(side);
    int ownBytes = store(frame, side.position() / Byte.SIZE);
    boolean valid = fit(granules, reachBack + ownBytes);
    int firstByte = held - ownBytes - reachBack;
    Bits bits = new Bits(ByteBuffer.wrap(reservoir, 0, held), firstByte);
    for (int i = 0; i < granules.length; i++) {
      if (valid && firstByte >= 0) {
        readLines(bits, granules[i], i == 0);
      } else {
        for (Channel channel : channels) {
          Arrays.fill(channel.lines, 0);
        }
      }
      synthesize(granules[i], interleaved, i * Bands.LINES);
    }
    return valid;
  }

  private Granule[][] readSideInformation(Bits side) {
    int privateBits = !mpeg1 ? channels.length : channels.length == 1 ? 5 : 3;
    side.skip(privateBits);
    for (Channel channel : channels) {
      channel.keptGroups = side.read(mpeg1 ? 4 : 0);
    }
    Granule[][] granules = new Granule[mpeg1 ? 2 : 1][channels.length];
    for (Granule[] row : granules) {
      for (int i = 0; i < row.length; i++) {
        row[i] = new Granule(side, mpeg1, bandKinds);
      }
    }
    return granules;
  }

  /** Adds the frame's main data to the reservoir, and gives its size. */
  private int store(ByteBuffer frame, int from) {
    int kept = Math.min(held, RESERVOIR_BYTES);
    System.arraycopy(reservoir, held - kept, reservoir, 0, kept);
    held = kept;
    for (int i = from; i < frame.limit(); i++) {
      reservoir[held++] = frame.get(i);
    }
    return held - kept;
  }

  private static boolean fit(Granule[][] granules, int bytes) {
    int bitsLeft = Byte.SIZE * bytes;
    for (Granule[] row : granules) {
      for (Granule granule : row) {
        bitsLeft -= granule.bitCount;
        if (bitsLeft < 0 || !granule.isValid()) {
          return false;
        }
      }
    }
    return true;
  }

  private void readLines(Bits bits, Granule[] granules, boolean firstInFrame) {
    for (int i = 0; i < channels.length; i++) {
      Channel channel = channels[i];
      int end = bits.position() + granules[i].bitCount;
      if (mpeg1) {
        channel.factors.readMpeg1(bits, granules[i], firstInFrame ? 0 : channel.keptGroups);
      } else if (intensity && i == 1) {
        channel.factors.readMpeg2Positions(bits, granules[i]);
      } else {
        channel.factors.readMpeg2(bits, granules[i]);
      }
      Spectrum.read(bits, end, granules[i], channel.factors, channel.lines);
      bits.skip(end - bits.position());
    }
    if (intensity) {
      stereo.intensity(granules[1], channels[1].factors, midSide);
    } else if (midSide) {
      stereo.midSide(0, Bands.LINES);
    }
  }

  private void synthesize(Granule[] granules, float[] interleaved, int firstFrame) {
    for (int i = 0; i < channels.length; i++) {
      Channel channel = channels[i];
      channel.mdct.transform(granules[i], channel.lines, slots);
      for (int time = 0; time < slots.length; time++) {
        int frame = firstFrame + time * Polyphase.SUBBANDS;
        channel.polyphase.synthesize(
            slots[time], interleaved, frame * channels.length + i, channels.length);
      }
    }
  }
}
