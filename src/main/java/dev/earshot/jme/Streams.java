package dev.earshot.jme;

import com.jme3.audio.AudioStream;
import dev.earshot.Audio;
import dev.earshot.Internals;
import dev.earshot.PcmFormat;
import dev.earshot.PcmWriter;
import dev.earshot.Play;
import dev.earshot.internal.threads.Daemons;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** Keeps the playing streams filled from a thread of its own, so that a long frame starves none. */
final class Streams {
  private static final long PERIOD_MILLIS = 50;

  private final List<StreamFeed> feeds = new CopyOnWriteArrayList<>();
  private @Nullable ScheduledExecutorService thread;

  StreamFeed play(Audio audio, String name, AudioStream stream, boolean looping, Play play) {
    PcmFormat format =
        PcmFormat.of(stream.getSampleRate(), stream.getChannels())
            .buffer(StreamFeed.BUFFER_SECONDS)
            .prebuffer(0)
            .falloff("none");
    PcmWriter writer = audio.playPcm(name, format, play);
    StreamFeed feed =
        new StreamFeed(name, stream, writer, looping, Internals.engine(audio).warnings());
    feed.fill();
    if (feed.isOpen()) {
      feeds.add(feed);
      startThread();
    }
    return feed;
  }

  @SuppressWarnings("FutureReturnValueIgnored") // A feed reports its own failures.
  private void startThread() {
    if (thread == null) {
      thread = Executors.newSingleThreadScheduledExecutor(Daemons.named("earshot-jme-streams"));
      thread.scheduleWithFixedDelay(
          () -> feeds.forEach(StreamFeed::fill),
          PERIOD_MILLIS,
          PERIOD_MILLIS,
          TimeUnit.MILLISECONDS);
    }
  }

  /** Fills, on this thread, any that have run low: an offline engine outruns the other thread. */
  void fillLow() {
    feeds.removeIf(feed -> !feed.isOpen());
    for (StreamFeed feed : feeds) {
      if (feed.isLow()) {
        feed.fill();
      }
    }
  }

  void close() {
    if (thread != null) {
      thread.shutdown();
    }
  }
}
