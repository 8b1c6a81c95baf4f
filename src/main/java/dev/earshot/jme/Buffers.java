package dev.earshot.jme;

import com.jme3.audio.AudioBuffer;
import com.jme3.audio.AudioRenderer;
import com.jme3.util.NativeObjectManager;
import dev.earshot.Audio;
import dev.earshot.SoundBank;
import dev.earshot.internal.rendering.decode.WavHeader;
import java.io.ByteArrayInputStream;
import java.nio.Buffer;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;

/** Gives the engine each audio buffer as a bank of one sample, for as long as the game keeps it. */
final class Buffers {

  private static final String BANK = "buffer.json";

  /** A buffer holds its number, and can outlive a renderer, so no two renderers share one. */
  private static final AtomicInteger NUMBERS = new AtomicInteger();

  private record Upload(String id, SoundBank bank) {}

  private final Audio audio;
  private final Map<Integer, Upload> uploads = new HashMap<>();
  private final NativeObjectManager collected = new NativeObjectManager();
  private int count;

  Buffers(Audio audio) {
    this.audio = audio;
  }

  /** The id of the sound that has the buffer's present samples. */
  String idOf(AudioBuffer buffer, String name) {
    Upload upload = uploads.get(buffer.getId());
    if (upload != null && !buffer.isUpdateNeeded()) {
      return upload.id();
    }
    if (upload == null) {
      buffer.resetObject();
      buffer.setId(NUMBERS.incrementAndGet());
      collected.registerObject(buffer);
    } else {
      audio.removeBank(upload.bank());
    }
    String id = name.replaceAll("[^\\p{L}\\p{N}/._-]", "_") + "#" + ++count;
    upload = new Upload(id, bank(id, wav(buffer)));
    uploads.put(buffer.getId(), upload);
    audio.addBank(upload.bank());
    buffer.clearUpdateNeeded();
    return id;
  }

  private static SoundBank bank(String id, byte[] wav) {
    byte[] json =
        ("{samples: [{id: '"
                + id
                + "', bus: 'sfx', close: 'buffer.wav', pitch: 0,"
                + " falloff: {model: 'none'}, stream: false}]}")
            .getBytes(StandardCharsets.UTF_8);
    return SoundBank.load(name -> new ByteArrayInputStream(name.equals(BANK) ? json : wav), BANK);
  }

  /** A copy, because the game may reuse or free its own memory once the play has started. */
  private static byte[] wav(AudioBuffer buffer) {
    ByteBuffer data =
        buffer.getData() == null ? ByteBuffer.allocate(0) : buffer.getData().duplicate();
    int frame = Formats.frameBytes(buffer);
    int size = data.capacity() / frame * frame;
    ((Buffer) data).clear().limit(size);
    WavHeader header =
        new WavHeader(buffer.getSampleRate(), buffer.getChannels(), buffer.getBitsPerSample());
    return ByteBuffer.allocate(header.length() + size).put(header.bytes(size)).put(data).array();
  }

  void delete(AudioBuffer buffer) {
    Upload upload = uploads.remove(buffer.getId());
    if (upload != null) {
      audio.removeBank(upload.bank());
      buffer.resetObject();
    }
  }

  /** Has the renderer delete those that the game has disposed of or no longer refers to. */
  void deleteUnused(AudioRenderer renderer) {
    collected.deleteUnused(renderer);
  }

  /** Leaves the buffers ready for another renderer. */
  void forgetAll() {
    collected.resetObjects();
    uploads.clear();
  }
}
