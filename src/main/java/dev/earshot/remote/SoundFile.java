package dev.earshot.remote;

import dev.earshot.spi.AssetSource;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;

/** A file that {@link SoundFiles#find} found: {@code source().open(name())} reads it. */
public final class SoundFile {
  static final CompletableFuture<Optional<SoundFile>> NOTHING_NEWER =
      CompletableFuture.completedFuture(Optional.empty());

  private final AssetSource source;
  private final String name;
  private final CompletableFuture<Optional<SoundFile>> newer;

  SoundFile(AssetSource source, String name, CompletableFuture<Optional<SoundFile>> newer) {
    this.source = source;
    this.name = name;
    this.newer = newer;
  }

  static SoundFile settled(AssetSource source, String name) {
    return new SoundFile(source, name, NOTHING_NEWER);
  }

  /** What opens it. */
  public AssetSource source() {
    return source;
  }

  /** The sound's name with the suffix under which it was found. */
  public String name() {
    return name;
  }

  /**
   * The result of revalidating a cached file, which is handed out without waiting for that: its
   * replacement, or empty if it is unchanged or no mirror answers. It never fails.
   */
  public CompletableFuture<Optional<SoundFile>> newer() {
    return newer.exceptionally(noAnswer -> Optional.empty());
  }

  @Override
  public String toString() {
    return name;
  }
}
