package dev.earshot.world;

import dev.earshot.internal.control.engine.Engine;
import dev.earshot.internal.planning.bank.Asset;
import dev.earshot.internal.planning.bank.Falloff;
import dev.earshot.internal.planning.bank.Routing;
import dev.earshot.internal.planning.bank.Sample;
import dev.earshot.internal.text.Names;
import dev.earshot.internal.text.Warnings;
import dev.earshot.remote.SoundFiles;
import dev.earshot.wire.MirrorReply;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The sound files that a client has asked for, of which it keeps the most recently used. */
final class SoundLibrary {
  private static final int MOST_KEPT = 1024;

  /**
   * After this long a sound in use is looked for again: a missing file may have come, and a
   * streamed one may have left the disk cache.
   */
  private static final double RETRY_SECONDS = 30;

  /** {@code own} is a file of the player's, and otherwise {@code sound} is looked up. */
  record Key(String sound, @Nullable Asset own, Cue.Use use) {}

  private static final class Entry {
    final SoundLoader loader;
    double triedAt = Double.NEGATIVE_INFINITY;

    Entry(SoundLoader loader) {
      this.loader = loader;
    }
  }

  private final Engine engine;
  private final SoundFiles files;
  private final Warnings warnings;
  private final Map<Key, Entry> entries = new LinkedHashMap<>(16, 0.75f, true);

  SoundLibrary(Engine engine, SoundFiles files, Warnings warnings) {
    this.engine = engine;
    this.files = files;
    this.warnings = warnings;
  }

  SoundLoader get(Key key) {
    Entry entry =
        entries.computeIfAbsent(
            key, first -> new Entry(new SoundLoader(engine.samples(), file -> sample(key, file))));
    if (entries.size() > MOST_KEPT) {
      Iterator<Entry> oldest = entries.values().iterator();
      oldest.next().loader.release();
      oldest.remove();
    }
    SoundLoader loader = entry.loader;
    if (!loader.isLoading() && engine.time() >= entry.triedAt + RETRY_SECONDS) {
      if (loader.isInMemory()) {
        // Or every later use would ask the cache again.
        entry.triedAt = engine.time();
      } else {
        lookFor(key, entry);
      }
    }
    advance(key, entry);
    return loader;
  }

  private void lookFor(Key key, Entry entry) {
    entry.triedAt = engine.time();
    if (key.own != null) {
      entry.loader.decode(key.own);
    } else {
      entry.loader.search(files.find(key.sound));
    }
  }

  /** What was missing may be on the new mirrors, and what was cached can now be revalidated. */
  void useMirrors(MirrorReply mirrors) {
    files.mirrors(mirrors.basic(), mirrors.complete());
    entries.forEach(this::lookFor);
  }

  void advance() {
    entries.forEach(this::advance);
  }

  private void advance(Key key, Entry entry) {
    entry.loader.advance(
        cause ->
            warnings.once(
                "fetch",
                Names.oneLine("No file for the sound " + Names.quote(key.sound) + ": " + cause)));
  }

  boolean isLoading() {
    return entries.values().stream().anyMatch(entry -> entry.loader.isLoading());
  }

  void release() {
    entries.values().forEach(entry -> entry.loader.release());
    entries.clear();
  }

  /** The file as it is: the message has the level and the side, and variety comes from names. */
  private Sample sample(Key key, Asset file) {
    double priority = Objects.requireNonNull(engine.bank().buses().get(key.use.bus)).priority();
    Routing routing = new Routing(key.use.bus, priority, Falloff.NONE, true);
    return Sample.ofFile(
        key.sound, routing, file, /* loops= */ key.use != Cue.Use.ONCE, /* stream= */ null);
  }
}
