package dev.earshot.gdx;

import com.badlogic.gdx.files.FileHandle;
import com.badlogic.gdx.utils.GdxRuntimeException;
import dev.earshot.Internals;
import dev.earshot.Play;
import dev.earshot.Voice;
import dev.earshot.internal.control.bus.BusControl;
import dev.earshot.internal.control.engine.Engine;
import dev.earshot.internal.control.engine.PlayRules;
import dev.earshot.internal.planning.bank.Asset;
import dev.earshot.internal.planning.bank.BusSpec;
import dev.earshot.internal.planning.bank.Falloff;
import dev.earshot.internal.planning.bank.Routing;
import dev.earshot.internal.planning.bank.Sample;
import dev.earshot.internal.rendering.decode.AudioFiles;
import dev.earshot.internal.rendering.pcm.Recording;
import dev.earshot.internal.text.Causes;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.List;

/**
 * The file behind a {@code Sound} or a {@code Music}. It is in no bank, so it takes none of the
 * game's ids, and loading it waits for no other file.
 */
final class LoadedFile {

  final boolean mono;
  final double seconds;

  private final Engine engine;
  private final Routes routes;
  private final String path;
  private final Sample sample;

  private LoadedFile(Engine engine, Routes routes, Salvage salvage, Asset file, boolean stream) {
    this.engine = engine;
    this.routes = routes;
    path = file.name();
    try {
      sample = loadOrSalvage(file, salvage, stream);
    } catch (IOException e) {
      throw new GdxRuntimeException("Could not load " + path + ": " + Causes.of(e), e);
    }
    Recording recording = engine.samples().recording(sample, sample.close().get(0));
    mono = recording == null || recording.channels() == 1;
    seconds = recording == null ? 0 : (double) recording.frames() / recording.sampleRate();
  }

  /**
   * Keeps the bytes, so that the sound outlives its file even if memory is too short to hold it.
   */
  static LoadedFile held(Engine engine, Routes routes, Salvage salvage, FileHandle file) {
    byte[] bytes = file.readBytes();
    Asset copy = new Asset(name -> new ByteArrayInputStream(bytes), Routes.normalize(file.path()));
    return new LoadedFile(engine, routes, salvage, copy, /* stream= */ false);
  }

  static LoadedFile streamed(Engine engine, Routes routes, Salvage salvage, FileHandle file) {
    Asset asset = new Asset(GdxAssets.of(name -> file), Routes.normalize(file.path()));
    return new LoadedFile(engine, routes, salvage, asset, /* stream= */ true);
  }

  private Sample loadOrSalvage(Asset file, Salvage salvage, boolean stream) throws IOException {
    try {
      // Tried here, so that the engine logs no failure for a format that the backend can play.
      AudioFiles.open(file.open()).close();
    } catch (IOException unreadable) {
      return load(salvage.of(file, unreadable), stream);
    }
    Sample whole = load(file, stream);
    if (!engine.samples().hasFailed(whole)) {
      return whole;
    }
    engine.samples().unload(whole);
    return load(salvage.of(file, new IOException("it is damaged or empty")), stream);
  }

  /** Waits until it has loaded or failed. libGDX loops all of a file, whatever its loop points. */
  private Sample load(Asset file, boolean stream) {
    Sample loading =
        Sample.ofFile(
            path.replaceFirst("(?<=[^/])\\.[^./]*$", ""),
            new Routing(stream ? BusSpec.MUSIC : "sfx", 1, Falloff.NONE, true),
            file,
            Sample.LoopRegion.WHOLE,
            stream);
    engine.samples().await(loading, Double.MAX_VALUE);
    return loading;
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
        new PlayRules(name, true, null, null, 0, List.of(), ducks, false, false, false, false);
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
