package dev.earshot.internal.rendering.decode;

import java.lang.reflect.Method;
import java.nio.ByteBuffer;
import java.nio.ShortBuffer;
import java.util.stream.Stream;
import javazoom.jl.decoder.Bitstream;
import javazoom.jl.decoder.Header;

/** The decoder of libGDX's fork, by reflection: one build cannot compile against both. */
final class GdxSynthesis implements JLayer.Synthesis {
  private final Object decoder;
  private final Object output;
  private final Method decodeFrame;
  private final Method reset;
  private final ShortBuffer samples;

  /** With both on the class path, the one that comes first supplies the classes they share. */
  static boolean isInForce() {
    return Stream.of(Bitstream.class.getMethods())
        .anyMatch(method -> method.getName().equals("getReplayGainScale"));
  }

  GdxSynthesis(int channels) throws ReflectiveOperationException {
    Class<?> decoderType = Class.forName("javazoom.jl.decoder.MP3Decoder");
    Class<?> outputType = Class.forName("javazoom.jl.decoder.OutputBuffer");
    decoder = decoderType.getConstructor().newInstance();
    output = outputType.getConstructor(int.class, boolean.class).newInstance(channels, true);
    decoderType.getMethod("setOutputBuffer", outputType).invoke(decoder, output);
    decodeFrame = decoderType.getMethod("decodeFrame", Header.class, Bitstream.class);
    reset = outputType.getMethod("reset");
    samples =
        ByteBuffer.wrap((byte[]) outputType.getMethod("getBuffer").invoke(output)).asShortBuffer();
  }

  @Override
  public void decode(Header header, Bitstream bits, float[] interleaved)
      throws ReflectiveOperationException {
    decodeFrame.invoke(decoder, header, bits);
    int count = (int) reset.invoke(output) / Short.BYTES;
    for (int i = 0; i < count; i++) {
      interleaved[i] = samples.get(i) / JLayer.FULL_SCALE;
    }
  }
}
