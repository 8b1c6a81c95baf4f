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

/** The recorded sounds that a client has met, of which it keeps the most recently used. */
final class Repertoire {
  private static final int MOST_KEPT = 1024;

  /**
   * Then a sound in use is looked for again, if it failed and may since have come, or if it streams
   * from the cache and may have been dropped from it.
   */
  private static final double RETRY_SECONDS = 30;

  /** {@code own} is a file of the player's, and otherwise {@code sound} is looked up. */
  record Key(String sound, @Nullable Asset own, Cue.Use use) {}

  private static final class Kept {
    final Recorded recorded;
    double triedAt = Double.NEGATIVE_INFINITY;

    Kept(Recorded recorded) {
      this.recorded = recorded;
    }
  }

  private final Engine engine;
  private final SoundFiles files;
  private final Warnings warnings;
  private final Map<Key, Kept> kept = new LinkedHashMap<>(16, 0.75f, true);

  Repertoire(Engine engine, SoundFiles files, Warnings warnings) {
    this.engine = engine;
    this.files = files;
    this.warnings = warnings;
  }

  Recorded get(Key key) {
    Kept entry =
        kept.computeIfAbsent(
            key, first -> new Kept(new Recorded(engine.samples(), file -> sample(key, file))));
    if (kept.size() > MOST_KEPT) {
      Iterator<Kept> oldest = kept.values().iterator();
      oldest.next().recorded.release();
      oldest.remove();
    }
    Recorded recorded = entry.recorded;
    if (!recorded.isLoading() && engine.time() >= entry.triedAt + RETRY_SECONDS) {
      if (recorded.isInMemory()) {
        // Or every later use would ask the library again.
        entry.triedAt = engine.time();
      } else {
        lookFor(key, entry);
      }
    }
    advance(key, entry);
    return recorded;
  }

  private void lookFor(Key key, Kept entry) {
    entry.triedAt = engine.time();
    if (key.own != null) {
      entry.recorded.decode(key.own);
    } else {
      entry.recorded.search(files.find(key.sound));
    }
  }

  /** What was missing may be on the new mirrors, and what was cached can now be revalidated. */
  void useMirrors(MirrorReply mirrors) {
    files.mirrors(mirrors.basic(), mirrors.complete());
    kept.forEach(this::lookFor);
  }

  void advance() {
    kept.forEach(this::advance);
  }

  private void advance(Key key, Kept entry) {
    entry.recorded.advance(
        cause ->
            warnings.once(
                "fetch",
                Names.oneLine("No file for the sound " + Names.quote(key.sound) + ": " + cause)));
  }

  boolean isLoading() {
    return kept.values().stream().anyMatch(entry -> entry.recorded.isLoading());
  }

  void release() {
    kept.values().forEach(entry -> entry.recorded.release());
    kept.clear();
  }

  /** The file as it is: the message has the level and the side, and variety comes from names. */
  private Sample sample(Key key, Asset file) {
    double priority = Objects.requireNonNull(engine.bank().buses().get(key.use.bus)).priority();
    Routing routing = new Routing(key.use.bus, priority, Falloff.NONE, true);
    return Sample.ofFile(
        key.sound, routing, file, /* loops= */ key.use != Cue.Use.ONCE, /* stream= */ null);
  }
}
