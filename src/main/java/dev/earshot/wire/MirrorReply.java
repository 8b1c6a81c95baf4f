package dev.earshot.wire;

import static dev.earshot.internal.platform.Backports.toImmutableList;

import dev.earshot.internal.platform.Backports;
import dev.earshot.internal.text.Names;
import dev.earshot.internal.wire.PacketWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/**
 * {@code replyinfo sound_urls}: where sounds can be fetched. In a URL, %s is the file name.
 *
 * <p>Its keys are also read without their last {@code s}, and unknown lines are skipped.
 */
public final class MirrorReply extends Message {
  private static final String BASIC = "basic_sound_urls";
  private static final String COMPLETE = "complete_sound_urls";
  private static final Pattern TEMPLATE = Pattern.compile("(?i:https?)://(?=.*%s)[!-~]+");

  private final List<String> basic;
  private final List<String> complete;

  private MirrorReply(byte[] packet, List<String> basic, List<String> complete) {
    super(packet);
    this.basic = List.copyOf(basic);
    this.complete = List.copyOf(complete);
  }

  /**
   * Advertises mirrors; either list may be empty.
   *
   * @throws IllegalArgumentException if a URL is not http or https, lacks %s, or is not escaped
   */
  public static MirrorReply of(List<String> basic, List<String> complete) {
    String text = MirrorRequest.TOPIC + "\n" + line(BASIC, basic) + line(COMPLETE, complete);
    return new MirrorReply(new PacketWriter("replyinfo").text(text).packet(), basic, complete);
  }

  private static String line(String key, List<String> urls) {
    for (String url : urls) {
      if (!TEMPLATE.matcher(url).matches()) {
        throw new IllegalArgumentException(
            "a mirror is an http or https URL, in ASCII without spaces, with %s for the file"
                + " name, not "
                + Names.quote(url));
      }
    }
    return key + "=" + String.join(" ", urls) + "\n";
  }

  /** Keeps any URL, so that one bad mirror does not cost the others; fetching checks each. */
  static MirrorReply read(byte[] packet, String text) {
    List<String> basic = new ArrayList<>();
    List<String> complete = new ArrayList<>();
    for (String line : Backports.lines(text).collect(toImmutableList())) {
      String[] sides = line.split("=", 2);
      if (sides.length == 2 && !Backports.strip(sides[1]).isEmpty()) {
        switch (Backports.strip(sides[0])) {
          case BASIC, "basic_sound_url" -> basic.addAll(urls(sides[1]));
          case COMPLETE, "complete_sound_url" -> complete.addAll(urls(sides[1]));
          default -> {}
        }
      }
    }
    return new MirrorReply(packet, basic, complete);
  }

  private static List<String> urls(String list) {
    return List.of(Backports.strip(list).split("\\s+"));
  }

  /** Fast mirrors that have the common sounds, all the same ones. */
  public List<String> basic() {
    return basic;
  }

  /** Mirrors that have every sound of this server. */
  public List<String> complete() {
    return complete;
  }

  @Override
  public String toString() {
    return "replyinfo basic " + basic + " complete " + complete;
  }
}
