package dev.earshot.wire;

import dev.earshot.internal.wire.PacketWriter;

/** {@code requestinfo sound_urls}: the client asks for a {@link MirrorReply}. */
public final class MirrorRequest extends Message {
  static final String TOPIC = "sound_urls";

  private MirrorRequest() {
    super(new PacketWriter("requestinfo").text(TOPIC).packet());
  }

  /** The request, which has no fields. */
  public static MirrorRequest create() {
    return new MirrorRequest();
  }

  @Override
  public String toString() {
    return "requestinfo " + TOPIC;
  }
}
