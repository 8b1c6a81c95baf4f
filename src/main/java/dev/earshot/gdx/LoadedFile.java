package dev.earshot.gdx;

import com.badlogic.gdx.files.FileHandle;
import com.badlogic.gdx.utils.GdxRuntimeException;
import dev.earshot.Internals;
import dev.earshot.Play;
import dev.earshot.Voice;
import dev.earshot.internal.control.engine.BusControl;
import dev.earshot.internal.control.engine.Engine;
import dev.earshot.internal.control.engine.PlayRules;
import dev.earshot.internal.planning.bank.Asset;
import dev.earshot.internal.planning.bank.BusSpec;
import dev.earshot.internal.planning.bank.Falloff;
import dev.earshot.internal.planning.bank.Routing;
import dev.earshot.internal.planning.bank.Sample;
import dev.earshot.internal.rendering.decode.AudioFiles;
import dev.earshot.internal.rendering.decode.PcmReader;
import dev.earshot.internal.rendering.pcm.Recording;
import dev.earshot.internal.text.Causes;
import dev.earshot.spi.AssetSource;
import java.io.ByteArrayInputStream;
import java.io.DataInputStream;
import java.io.IOException;
import java.util.List;

/**
 * The file behind a {@code Sound} or a {@code Music}. It is in no bank, so it takes none of the
 * game's ids, and loading it waits for no other file.
 */
final class LoadedFile {
  private static final int SCAN_FRAMES = 1024;

  final boolean mono;
  final double seconds;

  private final Engine engine;
  private final Routes routes;
  private final String path;
  private final Sample sample;

  private LoadedFile(
      Engine engine, Routes routes, FileHandle file, AssetSource source, boolean stream) {
    this.engine = engine;
    this.routes = routes;
    path = Routes.normalize(file.path());
    try (PcmReader header = AudioFiles.open(source.open(path))) {
      mono = header.channels() == 1;
    } catch (IOException e) {
      throw unreadable(e);
    }
    Sample whole = load(source, stream);
    if (engine.samples().hasFailed(whole)) {
      // libGDX plays a damaged file, so this plays as much of it as it can.
      engine.samples().unload(whole);
      byte[] intact = intactPart(source);
      sample = load(name -> new ByteArrayInputStream(intact), stream);
    } else {
      sample = whole;
    }
    Recording recording = engine.samples().recording(sample, sample.close().get(0));
    seconds = recording == null ? 0 : (double) recording.frames() / recording.sampleRate();
  }

  /** Waits until it has loaded or failed. libGDX loops all of a file, whatever its loop points. */
  private Sample load(AssetSource source, boolean stream) {
    Sample loading =
        Sample.ofFile(
            path.replaceFirst("(?<=[^/])\\.[^./]*$", ""),
            new Routing(stream ? "music" : "sfx", 1, Falloff.NONE, true),
            new Asset(source, path),
            Sample.LoopRegion.WHOLE,
            stream);
    engine.samples().await(loading, Double.MAX_VALUE);
    return loading;
  }

  /** The bytes before the first fault. */
  private byte[] intactPart(AssetSource source) {
    long intact = 0;
    try (PcmReader reader = AudioFiles.open(source.open(path))) {
      float[] frames = new float[SCAN_FRAMES * reader.channels()];
      while (reader.read(frames, SCAN_FRAMES) > 0) {
        intact = reader.bytesRead();
      }
    } catch (IOException fault) {
      // The engine has logged it.
    }
    try (DataInputStream in = new DataInputStream(source.open(path))) {
      byte[] bytes = new byte[Math.toIntExact(intact)];
      in.readFully(bytes);
      return bytes;
    } catch (IOException e) {
      throw unreadable(e);
    }
  }

  private GdxRuntimeException unreadable(IOException cause) {
    return new GdxRuntimeException("Could not load " + path + ": " + Causes.of(cause), cause);
  }

  /**
   * Keeps the bytes, so that the sound outlives its file even if memory is too short to hold it.
   */
  static LoadedFile held(Engine engine, Routes routes, FileHandle file) {
    byte[] bytes = file.readBytes();
    return new LoadedFile(engine, routes, file, name -> new ByteArrayInputStream(bytes), false);
  }

  static LoadedFile streamed(Engine engine, Routes routes, FileHandle file) {
    return new LoadedFile(engine, routes, file, GdxAssets.of(name -> file), true);
  }

  /** Whether the game has paused the bus that it would play on. */
  boolean isHeld() {
    return engine.bus(busName()).isHeld();
  }

  /** Plays outside the engine's caps, since libGDX has its own. */
  Voice play(Play options) {
    String name = busName();
    BusControl bus = engine.bus(name);
    boolean ducks = bus.isUnder(engine.bus(BusSpec.DIALOGUE));
    PlayRules rules =
        new PlayRules(name, true, null, null, 0, List.of(), ducks, false, false, false);
    return Internals.voice(engine.play(sample, Internals.options(options), rules));
  }

  private String busName() {
    return routes.busOf(path, sample.routing().bus());
  }

  /** Frees its memory. A later play loads it again. */
  void unload() {
    engine.samples().unload(sample);
  }
}
