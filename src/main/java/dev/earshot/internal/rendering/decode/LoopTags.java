package dev.earshot.internal.rendering.decode;

import dev.earshot.internal.platform.Backports;
import dev.earshot.internal.text.Names;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Loop points in the comments that Vorbis, Opus and FLAC share. */
final class LoopTags {
  private static final Pattern TAG =
      Pattern.compile("(?is)\\s*LOOP[_ -]?(START|LENGTH|END)\\s*=(.*)");
  private static final Pattern FRAMES = Pattern.compile("[0-9]{1,15}");
  private static final Pattern CLOCK =
      Pattern.compile("(?:([0-9]{1,3}):)?([0-9]{1,4}):([0-9]{1,2}(?:\\.[0-9]+)?)");
  private static final int LONGEST_TAG = 100;

  private LoopTags() {}

  /** Gives the reader the loop that the comments name, if any. */
  static void read(ByteBuffer comments, BlockReader reader) {
    Map<String, Long> points = new HashMap<>();
    for (String comment : shortComments(comments.slice().order(ByteOrder.LITTLE_ENDIAN))) {
      Matcher tag = TAG.matcher(comment);
      if (tag.matches()) {
        long frames = frames(Backports.strip(tag.group(2)), reader.sampleRate());
        if (frames < 0) {
          reader.warn(
              "its loop is ignored: " + Names.quote(comment) + " is not a number of frames");
          return;
        }
        points.put(tag.group(1).toUpperCase(Locale.ROOT), frames);
      }
    }
    if (!points.isEmpty()) {
      long start = points.getOrDefault("START", 0L);
      long length = points.getOrDefault("LENGTH", 0L);
      long end = length > 0 ? start + length : points.getOrDefault("END", 0L);
      reader.loop(start, end > 0 ? end : -1);
    }
  }

  private static List<String> shortComments(ByteBuffer bytes) {
    List<String> comments = new ArrayList<>();
    // The vendor's name comes first, and the number of comments after it.
    long at = bytes.limit() < 4 ? 0 : 8 + Integer.toUnsignedLong(bytes.getInt(0));
    while (at + 4 <= bytes.limit() && comments.size() < 4096) {
      long length = Integer.toUnsignedLong(bytes.getInt((int) at));
      if (length <= LONGEST_TAG && at + 4 + length <= bytes.limit()) {
        comments.add(
            StandardCharsets.UTF_8
                .decode(Backports.slice(bytes, (int) at + 4, (int) length))
                .toString());
      }
      at += 4 + length;
    }
    return comments;
  }

  private static long frames(String text, int sampleRate) {
    if (FRAMES.matcher(text).matches()) {
      return Long.parseLong(text);
    }
    Matcher clock = CLOCK.matcher(text);
    if (!clock.matches()) {
      return -1;
    }
    int hours = clock.group(1) == null ? 0 : Integer.parseInt(clock.group(1));
    int minutes = 60 * hours + Integer.parseInt(clock.group(2));
    return Math.round((60 * minutes + Double.parseDouble(clock.group(3))) * sampleRate);
  }
}
