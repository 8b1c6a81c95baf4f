package dev.earshot.world;

import dev.earshot.internal.control.load.SampleCache;
import dev.earshot.internal.planning.bank.Asset;
import dev.earshot.internal.planning.bank.Sample;
import dev.earshot.internal.rendering.pcm.Recording;
import dev.earshot.internal.text.Causes;
import dev.earshot.remote.SoundFile;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Finds and decodes one sound's file, and replaces it when a newer one arrives. It never blocks.
 */
final class SoundLoader {
  private final SampleCache cache;
  private final Function<Asset, Sample> toSample;
  private @Nullable CompletableFuture<Optional<SoundFile>> search;
  private @Nullable Sample decoding;
  private @Nullable Sample ready;

  SoundLoader(SampleCache cache, Function<Asset, Sample> toSample) {
    this.cache = cache;
    this.toSample = toSample;
  }

  void search(CompletableFuture<SoundFile> found) {
    search = found.thenApply(Optional::of);
  }

  void decode(Asset file) {
    Sample latest = decoding != null ? decoding : ready;
    if (latest == null || !latest.close().get(0).file().equals(file)) {
      unload(decoding);
      decoding = toSample.apply(file);
      cache.load(decoding);
    }
  }

  /** Takes up whatever has arrived, and passes on why a search has failed. */
  void advance(Consumer<String> failure) {
    if (search != null && search.isDone()) {
      CompletableFuture<Optional<SoundFile>> done = search;
      search = null;
      try {
        done.join().ifPresent(this::found);
      } catch (CompletionException e) {
        failure.accept(Causes.of(e.getCause() instanceof Exception cause ? cause : e));
      }
    }
    if (decoding != null) {
      SampleCache.State state = cache.need(decoding);
      if (state == SampleCache.State.READY) {
        unload(ready);
        ready = decoding;
        decoding = null;
      } else if (state == SampleCache.State.FAILED) {
        unload(decoding);
        decoding = null;
      }
    }
  }

  private void found(SoundFile file) {
    decode(new Asset(file.source(), file.name()));
    search = file.newer();
  }

  @Nullable Sample sample() {
    return ready;
  }

  /** Whether it cannot play yet, but may soon. */
  boolean isLoading() {
    return ready == null && (search != null || decoding != null);
  }

  /** Whether it can play without its file. */
  boolean isInMemory() {
    Recording recording = ready == null ? null : cache.recording(ready, ready.close().get(0));
    return recording != null && !recording.isStreamed();
  }

  void release() {
    unload(decoding);
    unload(ready);
  }

  private void unload(@Nullable Sample sample) {
    if (sample != null) {
      cache.unload(sample);
    }
  }
}
