package dev.earshot.gdx;

import dev.earshot.internal.planning.bank.Asset;
import dev.earshot.internal.platform.Backports;
import dev.earshot.internal.rendering.decode.AudioFiles;
import dev.earshot.internal.rendering.decode.PcmReader;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;

/** What plays in place of a file that Earshot refuses, since libGDX plays nearly any. */
@FunctionalInterface
interface Salvage {
  /**
   * The stand-in.
   *
   * @param fault why the file was refused
   * @throws IOException if there is none
   */
  Asset of(Asset file, IOException fault) throws IOException;

  /** The bytes before the first damage. It throws if not even the header can be read. */
  static Asset intactPart(Asset file) throws IOException {
    long intact = 0;
    try (PcmReader reader = AudioFiles.open(file.open())) {
      int frames = 1024;
      float[] samples = new float[frames * reader.channels()];
      try {
        while (reader.read(samples, frames) > 0) {
          intact = reader.bytesRead();
        }
      } catch (IOException damage) {
        // The engine has logged it.
      }
    }
    try (InputStream in = file.open()) {
      byte[] bytes = Backports.readNBytes(in, Math.toIntExact(intact));
      return new Asset(name -> new ByteArrayInputStream(bytes), file.name());
    }
  }
}
