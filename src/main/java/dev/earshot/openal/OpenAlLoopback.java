package dev.earshot.openal;

import dev.earshot.internal.text.Causes;
import dev.earshot.spi.AudioOutput;
import dev.earshot.spi.Mix;
import dev.earshot.spi.OutputStatus;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import org.jspecify.annotations.Nullable;

/**
 * Sends the mix through OpenAL Soft's loopback device, which the caller pulls by hand: what a sound
 * card would get, with no sound card. In stereo these are exactly the offline output's samples.
 */
public final class OpenAlLoopback implements AudioOutput {
  private final StreamFormat format;
  private final Speakers speakers;

  /** The caller's thread may hold a host's context, so OpenAL is called from another. */
  private final ExecutorService thread =
      Executors.newSingleThreadExecutor(work -> Streaming.daemon("earshot-loopback", work));

  private @Nullable LoopbackStream stream;
  private boolean started;
  private volatile OutputStatus status = OutputStatus.silent("no engine has been opened on it");

  OpenAlLoopback(StreamFormat format, Speakers speakers) {
    this.format = format;
    this.speakers = speakers;
  }

  /** The channels that {@link #render} gives: 2, or for surround FL FR FC LFE BL BR SL SR. */
  public int renderedChannels() {
    return speakers == Speakers.SURROUND ? StreamFormat.RING_CHANNELS : 2;
  }

  /**
   * The next frames, with their channels interleaved. The mix is pulled one frame ahead.
   *
   * @throws IllegalStateException if the output is not sounding, with the reason
   */
  public synchronized float[] render(int frames) {
    LoopbackStream open = stream;
    if (open == null) {
      throw new IllegalStateException("The loopback output is silent: " + status.description());
    }
    if (frames < 0) {
      throw new IllegalArgumentException("frames must be 0 or more, not " + frames);
    }
    return CompletableFuture.supplyAsync(() -> open.render(frames), thread).join();
  }

  @Override
  public int sampleRate() {
    return format.sampleRate();
  }

  @Override
  public int channels() {
    return format.channels();
  }

  @Override
  public boolean realTime() {
    return false;
  }

  @Override
  public synchronized void start(Mix mix) {
    if (started) {
      throw new IllegalStateException("This output already serves an engine");
    }
    started = true;
    stream = CompletableFuture.supplyAsync(() -> open(mix), thread).join().orElse(null);
  }

  private Optional<LoopbackStream> open(Mix mix) {
    try {
      LoopbackStream opened = new LoopbackStream(mix, format, speakers, renderedChannels());
      status = OutputStatus.sounding("OpenAL loopback");
      return Optional.of(opened);
    } catch (NoSoundException e) {
      status = OutputStatus.silent(Causes.of(e));
      return Optional.empty();
    }
  }

  @Override
  public OutputStatus status() {
    return status;
  }

  @Override
  public synchronized void close() {
    if (stream != null) {
      CompletableFuture.runAsync(stream::close, thread).join();
    }
    stream = null;
    status = OutputStatus.silent("closed");
    thread.shutdown();
  }
}
