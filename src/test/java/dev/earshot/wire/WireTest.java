package dev.earshot.wire;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.earshot.internal.wire.PacketWriter;
import java.io.ByteArrayOutputStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@Timeout(120)
class WireTest {
  private static final HexFormat HEX = HexFormat.ofDelimiter(" ").withUpperCase();

  private final SplittableRandom random = new SplittableRandom(6);

  /** Feeds the stream in random pieces. A malformed packet appears as its exception. */
  private List<Object> decode(byte[] stream, int largestPiece) {
    WireDecoder decoder = WireDecoder.create();
    List<Object> results = new ArrayList<>();
    for (int at = 0; at < stream.length; ) {
      int piece = Math.min(stream.length - at, random.nextInt(largestPiece + 1));
      decoder.feed(stream, at, piece);
      at += piece;
      for (boolean more = true; more; ) {
        try {
          more = decoder.next().map(results::add).isPresent();
        } catch (WireException e) {
          results.add(e);
        }
      }
    }
    return results;
  }

  private static byte[] join(List<byte[]> packets) {
    ByteArrayOutputStream stream = new ByteArrayOutputStream();
    packets.forEach(stream::writeBytes);
    return stream.toByteArray();
  }

  private static byte[] ascii(String text) {
    return text.getBytes(StandardCharsets.ISO_8859_1);
  }

  private String name() {
    int[] letters = "ab \n%é音\uD83D\uDD25".codePoints().toArray();
    int[] picked =
        random.ints(random.nextInt(1, 64), 0, letters.length).map(i -> letters[i]).toArray();
    return new String(picked, 0, picked.length);
  }

  private Message anyMessage() {
    int x = random.nextInt(-128, 128);
    int y = random.nextInt(-128, 128);
    int volume = random.nextInt(201);
    int range = random.nextInt(128);
    int dir = random.nextInt(9);
    byte[] payload = new byte[random.nextInt(3000)];
    random.nextBytes(payload);
    return switch (random.nextInt(8)) {
      case 0 -> Sound3.of(x, y, random.nextInt(), dir, volume, range, name());
      case 1 -> SoundLoop.of(x, y, random.nextInt(), volume, range, name());
      case 2 -> SoundLoop.end(random.nextInt());
      case 3 -> Sound2.of(x, y, dir, volume, random.nextInt(1, 7), name(), name());
      case 4 -> random.nextBoolean() ? Music.none() : Music.of(name());
      case 5 -> MirrorRequest.create();
      case 6 ->
          MirrorReply.of(
              Collections.nCopies(dir, "http://a.test/%s"), List.of("https://b.test/?f=%s&x=" + x));
      default -> OtherCommand.of("map2", payload);
    };
  }

  @Test
  void theExamplePacketsByteForByte() {
    String two = "00 15 73 6F 75 6E 64 32 20 03 FE 03 32 03 04 66 69 72 65 03 62 6F 77";
    String three = "00 15 73 6F 75 6E 64 33 20 03 FE 00 00 01 02 03 7D 14 04 62 6F 6F 6D";
    assertThat(HEX.formatHex(Sound2.of(3, -2, 3, 50, 3, "fire", "bow").toBytes())).isEqualTo(two);
    assertThat(HEX.formatHex(Sound3.of(3, -2, 258, 3, 125, 20, "boom").toBytes())).isEqualTo(three);

    List<Object> read = decode(HEX.parseHex(two + " " + three), 5);
    Sound2 a = (Sound2) read.get(0);
    Sound3 b = (Sound3) read.get(1);
    assertThat(List.of(a.x(), a.y(), a.direction(), a.volume(), a.type(), a.action(), a.name()))
        .isEqualTo(List.of(3, -2, 3, 50, 3, "fire", "bow"));
    assertThat(List.of(b.x(), b.y(), b.tag(), b.direction(), b.volume(), b.range(), b.name()))
        .isEqualTo(List.of(3, -2, 258, 3, 125, 20, "boom"));
  }

  @Test
  void theOtherLayouts() {
    assertThat(HEX.formatHex(SoundLoop.of(-1, 2, -2, 200, 8, "é").toBytes()))
        .isEqualTo("00 15 73 6F 75 6E 64 6C 6F 6F 70 20 FF 02 FF FF FF FE C8 08 02 C3 A9");
    assertThat(Music.none().toBytes()).isEqualTo(ascii("\0\nmusic NONE"));
    assertThat(MirrorRequest.create().toBytes()).isEqualTo(ascii("\0\26requestinfo sound_urls"));
    assertThat(MirrorReply.of(List.of("http://a/%s", "http://b/%s"), List.of()).payload())
        .isEqualTo(
            ascii("sound_urls\nbasic_sound_urls=http://a/%s http://b/%s\ncomplete_sound_urls=\n"));
  }

  @Test
  void bothSpellingsOfTheCompleteMirrors() throws WireException {
    for (String key : List.of("complete_sound_urls", "complete_sound_url")) {
      String text = "replyinfo sound_urls\r\nnew=1\r\n" + key + "=http://a/?f=%s  junk\r\n";
      MirrorReply reply = (MirrorReply) Message.decode(ascii(text));
      assertThat(reply.basic()).isEmpty();
      assertThat(reply.complete()).containsExactly("http://a/?f=%s", "junk");
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"newmap", "requestinfo image_info", "replyinfo motd\n\u00ff", "sound33 x"})
  void otherCommandsGoBackToTheGameUntouched(String body) throws WireException {
    Message message = Message.decode(ascii(body));
    assertThat(message).isInstanceOf(OtherCommand.class);
    assertThat(message.toBytes()).endsWith(ascii(body));
    assertThat(message.command()).isEqualTo(body.split(" ", -1)[0]);
    assertThat(message.payload()).isEqualTo(ascii(body.replaceFirst("\\S+ ?", "")));
  }

  @Test
  void anyMessagesSurviveAnySplit() {
    for (int round = 0; round < 200; round++) {
      List<Message> sent = Stream.generate(this::anyMessage).limit(20).toList();
      byte[] stream = join(sent.stream().map(Message::toBytes).toList());
      assertThat(decode(stream, 1 << random.nextInt(14)))
          .isEqualTo(sent)
          .hasToString(sent.toString());
    }
  }

  @Test
  void theLongestPacket() {
    Message longest = OtherCommand.of("x", new byte[65_533]);
    assertThat(decode(longest.toBytes(), 999)).containsExactly(longest);
    assertThatThrownBy(() -> OtherCommand.of("x", new byte[65_534])).hasMessageContaining("65535");
  }

  @Test
  void aMalformedPacketIsRefusedAndTheNextIsKept() {
    Map<String, String> causes =
        Map.of(
            "", "not an ASCII word",
            "sound3", "ends too soon",
            "sound3 \0\0\0\0\0\0\0\1\1\5a", "ends too soon",
            "sound3 \0\0\0\0\0\0\11\1\1\1a", "dir must be",
            "sound3 \0\0\0\0\0\0\0\377\1\1a", "volume must be",
            "sound3 \0\0\0\0\0\0\0\1\1\1\377", "not UTF-8",
            "sound3 \0\0\0\0\0\0\0\1\1\1abc", "2 bytes follow",
            "sound2 \0\0\0\1\7\1a\1b", "type must be",
            "music ", "name is empty");
    causes.forEach(
        (body, cause) -> {
          byte[] stream = join(List.of(PacketWriter.framed(ascii(body)), Music.none().toBytes()));
          List<Object> read = decode(stream, 4);
          assertThat((WireException) read.get(0)).hasMessageContaining(cause);
          assertThat(read).hasSize(2).endsWith(Music.none());
        });
  }

  @Test
  void damagedPacketsGiveOneResultEachAndNoOtherError() {
    List<byte[]> packets = new ArrayList<>();
    for (int i = 0; i < 10_000; i++) {
      byte[] whole = anyMessage().toBytes();
      int length = random.nextBoolean() ? whole.length : random.nextInt(3, whole.length + 4);
      byte[] body = Arrays.copyOfRange(whole, 2, length);
      for (int flips = random.nextInt(3); flips > 0; flips--) {
        body[random.nextInt(Math.min(body.length, 24))] = (byte) random.nextInt();
      }
      packets.add(PacketWriter.framed(body));
    }
    List<Object> read = decode(join(packets), 5000);
    assertThat(read).hasSameSizeAs(packets).hasAtLeastOneElementOfType(WireException.class);
  }

  @Test
  void arbitraryBytesDecodeAlikeHoweverTheyAreSplit() {
    for (int round = 0; round < 200; round++) {
      byte[] noise = new byte[20_000];
      random.nextBytes(noise);
      // Zeros make short packets, so that the noise holds many.
      random.ints(round * 400L, 0, noise.length).limit(15_000).forEach(i -> noise[i] = 0);
      assertThat(decode(noise, 7).toString()).isEqualTo(decode(noise, 50_000).toString());
    }
  }

  @Test
  void whatDoesNotFitIsRefusedRatherThanWrapped() {
    assertThatThrownBy(() -> Sound3.of(128, 0, 1, 0, 1, 1, "a")).hasMessageContaining("offset");
    assertThatThrownBy(() -> SoundLoop.of(0, 0, 1, 1, 128, "a")).hasMessageContaining("range");
    assertThatThrownBy(() -> Sound3.of(0, 0, 1, 0, 1, 1, "a".repeat(256)))
        .hasMessageContaining("255");
    assertThatThrownBy(() -> MirrorReply.of(List.of("http://a.test/"), List.of()))
        .hasMessageContaining("%s");
  }
}
