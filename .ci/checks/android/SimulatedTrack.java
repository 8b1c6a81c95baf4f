package check;

import android.media.AudioRouting;
import android.media.AudioTrack;
import android.os.Handler;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.locks.LockSupport;
import org.robolectric.annotation.Implementation;
import org.robolectric.annotation.Implements;
import org.robolectric.annotation.RealObject;
import org.robolectric.shadows.ShadowAudioTrack;

/** Android's own AudioTrack, on a 44.1 kHz device that keeps time and notes its peaks. */
@Implements(AudioTrack.class)
public class SimulatedTrack extends ShadowAudioTrack {
  static final List<SimulatedTrack> ALL = new CopyOnWriteArrayList<>();

  @RealObject AudioTrack track;
  final float[] peaks = new float[2];
  volatile AudioRouting.OnRoutingChangedListener router;
  volatile int writes;
  volatile int depth;
  volatile int underruns;
  volatile boolean dead;
  volatile boolean released;

  @Implementation
  protected static int native_get_output_sample_rate(int stream) {
    return 44_100;
  }

  @Implementation
  protected void addOnRoutingChangedListener(
      AudioRouting.OnRoutingChangedListener listener, Handler handler) {
    router = listener;
    ALL.add(this);
  }

  @Implementation
  protected int native_set_buffer_size_frames(int frames) {
    return depth = frames;
  }

  @Implementation
  protected int native_get_underrun_count() {
    return underruns;
  }

  @Implementation
  protected int native_get_flags() {
    return 4; // The fast path.
  }

  @Implementation
  protected int native_write_float(float[] data, int at, int count, int format, boolean wait) {
    if (dead) {
      return AudioTrack.ERROR_DEAD_OBJECT;
    }
    for (int i = at; i < at + count; i++) {
      peaks[i % 2] = Math.max(peaks[i % 2], Math.abs(data[i]));
    }
    writes++;
    LockSupport.parkNanos(1_000_000_000L * count / 2 / 44_100);
    return count;
  }

  @Implementation
  protected void native_release() {
    released = true;
  }
}
