package dev.earshot.jme;

import com.jme3.audio.BandPassFilter;
import com.jme3.audio.Filter;
import com.jme3.audio.HighPassFilter;
import com.jme3.audio.LowPassFilter;
import org.jspecify.annotations.Nullable;

/** What a filter does: its gain overall, and the further gains at 250 Hz and at 5 kHz. */
record Tone(double gain, double low, double high) {
  static final Tone FLAT = new Tone(1, 1, 1);

  static Tone of(@Nullable Filter filter) {
    if (filter == null) {
      return FLAT;
    } else if (filter instanceof LowPassFilter pass) {
      return new Tone(pass.getVolume(), 1, pass.getHighFreqVolume());
    } else if (filter instanceof HighPassFilter pass) {
      return new Tone(pass.getVolume(), pass.getLowFreqVolume(), 1);
    } else if (filter instanceof BandPassFilter pass) {
      return new Tone(pass.getVolume(), pass.getLowFreqVolume(), pass.getHighFreqVolume());
    }
    throw new UnsupportedOperationException("Unknown filter " + filter.getClass().getName());
  }
}
