package dev.earshot.wire;

import dev.earshot.internal.platform.Backports;
import dev.earshot.internal.text.Causes;
import dev.earshot.internal.wire.PacketWriter;
import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.StandardCharsets;

/** Decodes one packet. The factories of the messages check the bounds, for both directions. */
final class PacketReader {
  private final byte[] packet;
  private final ByteBuffer in;

  private PacketReader(byte[] packet, int payloadStart) {
    this.packet = packet;
    in = Backports.position(ByteBuffer.wrap(packet), Math.min(payloadStart, packet.length));
  }

  static Message read(byte[] body) throws WireException {
    String what = "packet";
    try {
      byte[] packet = PacketWriter.framed(body);
      String command = checkCommand(command(packet));
      what = command + " packet";
      return new PacketReader(packet, PacketWriter.HEADER + command.length() + 1).message(command);
    } catch (BufferUnderflowException e) {
      throw new WireException(what, "it ends too soon");
    } catch (CharacterCodingException e) {
      throw new WireException(what, "its text is not UTF-8");
    } catch (IllegalArgumentException e) {
      throw new WireException(what, Causes.of(e));
    }
  }

  static String command(byte[] packet) {
    int end = PacketWriter.HEADER;
    while (end < packet.length && packet[end] != ' ') {
      end++;
    }
    return new String(
        packet, PacketWriter.HEADER, end - PacketWriter.HEADER, StandardCharsets.ISO_8859_1);
  }

  static String checkCommand(String command) {
    if (command.isEmpty() || !command.chars().allMatch(c -> c > ' ' && c <= '~')) {
      throw new IllegalArgumentException("the command is not an ASCII word");
    }
    return command;
  }

  private Message message(String command) throws CharacterCodingException {
    return switch (command) {
      case "sound3" -> last(Sound3.of(in.get(), in.get(), in.getInt(), u8(), u8(), u8(), string()));
      case "soundloop" -> last(SoundLoop.of(in.get(), in.get(), in.getInt(), u8(), u8(), string()));
      case "sound2" -> last(Sound2.of(in.get(), in.get(), u8(), u8(), u8(), string(), string()));
      case "music" -> Music.of(text(in.remaining()));
      case "requestinfo" -> isAboutMirrors() ? MirrorRequest.create() : new OtherCommand(packet);
      case "replyinfo" ->
          isAboutMirrors()
              ? MirrorReply.read(packet, text(in.remaining()))
              : new OtherCommand(packet);
      default -> new OtherCommand(packet);
    };
  }

  private boolean isAboutMirrors() {
    String payload = new String(packet, in.position(), in.remaining(), StandardCharsets.ISO_8859_1);
    return Backports.strip(payload).split("\\s", 2)[0].equals(MirrorRequest.TOPIC);
  }

  private Message last(Message message) {
    if (in.hasRemaining()) {
      throw new IllegalArgumentException(in.remaining() + " bytes follow its last field");
    }
    return message;
  }

  private int u8() {
    return Byte.toUnsignedInt(in.get());
  }

  private String string() throws CharacterCodingException {
    return text(u8());
  }

  private String text(int length) throws CharacterCodingException {
    byte[] bytes = new byte[length];
    in.get(bytes);
    return StandardCharsets.UTF_8.newDecoder().decode(ByteBuffer.wrap(bytes)).toString();
  }
}
