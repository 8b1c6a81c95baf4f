package dev.earshot.android;

import android.media.AudioAttributes;
import android.media.AudioDeviceInfo;
import android.media.AudioFormat;
import android.media.AudioRouting;
import android.media.AudioTimestamp;
import android.media.AudioTrack;
import android.os.Handler;
import android.os.Looper;
import android.os.Process;
import dev.earshot.spi.Mix;

/**
 * A line on an {@code AudioTrack}. Its queue starts short, grows by half at each underrun, and
 * starts short again on another route.
 */
final class TrackLine implements Line {
  private static final double SHORTEST_SECONDS = 0.02;
  private static final double LONGEST_SECONDS = 0.25;
  private static final int FRAME_BYTES = 2 * Float.BYTES;
  private static final int WRITES_PER_TIMESTAMP = 128;

  private final int rate;
  private final int ordinaryDepth;
  private final AudioTrack track;
  private final AudioTimestamp timestamp = new AudioTimestamp();
  private final AudioRouting.OnRoutingChangedListener onRoute = router -> noteRoute();
  private int depth;
  private int writes;

  private volatile boolean rerouted;
  private volatile String device = "the default device";
  private volatile int underruns;
  private volatile double latency;

  TrackLine(int rate) {
    this.rate = rate;
    ordinaryDepth =
        AudioTrack.getMinBufferSize(
                rate, AudioFormat.CHANNEL_OUT_STEREO, AudioFormat.ENCODING_PCM_FLOAT)
            / FRAME_BYTES;
    track =
        new AudioTrack.Builder()
            .setAudioAttributes(
                new AudioAttributes.Builder()
                    .setUsage(AudioAttributes.USAGE_GAME)
                    .setContentType(AudioAttributes.CONTENT_TYPE_SONIFICATION)
                    .build())
            .setAudioFormat(
                new AudioFormat.Builder()
                    .setEncoding(AudioFormat.ENCODING_PCM_FLOAT)
                    .setChannelMask(AudioFormat.CHANNEL_OUT_STEREO)
                    .setSampleRate(rate)
                    .build())
            .setPerformanceMode(AudioTrack.PERFORMANCE_MODE_LOW_LATENCY)
            .setBufferSizeInBytes(
                Math.max(ordinaryDepth, (int) (LONGEST_SECONDS * rate)) * FRAME_BYTES)
            .build();
    try {
      track.addOnRoutingChangedListener(onRoute, new Handler(Looper.getMainLooper()));
      shorten();
      track.play();
      noteRoute();
    } catch (RuntimeException e) {
      track.release();
      throw e;
    }
  }

  /** Android moves the track by itself. */
  private void noteRoute() {
    AudioDeviceInfo routed = track.getRoutedDevice();
    if (routed != null) {
      device = routed.getProductName() + kind(routed.getType());
    }
    rerouted = true;
  }

  /** A phone's speaker and its socket both bear the phone's name. */
  private static String kind(int type) {
    return switch (type) {
      case AudioDeviceInfo.TYPE_BUILTIN_SPEAKER -> " (speaker)";
      case AudioDeviceInfo.TYPE_WIRED_HEADPHONES, AudioDeviceInfo.TYPE_WIRED_HEADSET ->
          " (headphones)";
      default -> "";
    };
  }

  /** A route may refuse the low-latency mode, as Bluetooth does. */
  private void shorten() {
    boolean fast = track.getPerformanceMode() == AudioTrack.PERFORMANCE_MODE_LOW_LATENCY;
    resize(Math.max((int) (SHORTEST_SECONDS * rate), fast ? 0 : ordinaryDepth));
  }

  private void resize(int frames) {
    int granted = track.setBufferSizeInFrames(frames);
    depth = granted > 0 ? granted : frames;
    latency = (double) depth / rate;
  }

  @Override
  public void attach() {
    try {
      Process.setThreadPriority(Process.THREAD_PRIORITY_URGENT_AUDIO);
    } catch (SecurityException e) {
      // The queue grows to make up for it.
    }
  }

  @Override
  public boolean write(float[] block) {
    for (int at = 0; at < block.length; ) {
      int taken = track.write(block, at, block.length - at, AudioTrack.WRITE_BLOCKING);
      if (taken <= 0) {
        return false;
      }
      at += taken;
    }
    int dry = track.getUnderrunCount();
    if (rerouted) {
      rerouted = false;
      shorten();
    } else if (dry > underruns) {
      resize(Math.max(depth, Math.min(depth + depth / 2, (int) (LONGEST_SECONDS * rate))));
    }
    underruns = Math.max(underruns, dry);
    if (++writes % WRITES_PER_TIMESTAMP == 0 && track.getTimestamp(timestamp)) {
      // Android counts frames in 32 bits, which wrap.
      int unheard = writes * Mix.BLOCK_FRAMES - (int) timestamp.framePosition;
      double seconds = (double) unheard / rate - (System.nanoTime() - timestamp.nanoTime) / 1e9;
      if (seconds > 0 && seconds < 1) {
        latency = seconds;
      }
    }
    return true;
  }

  @Override
  public int depth() {
    return depth;
  }

  @Override
  public int underruns() {
    return underruns;
  }

  @Override
  public double latency() {
    return latency;
  }

  @Override
  public String device() {
    return device;
  }

  @Override
  public void close() {
    track.removeOnRoutingChangedListener(onRoute);
    track.release();
  }
}
