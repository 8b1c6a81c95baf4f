package dev.earshot.internal.rendering.mixer;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * All that acts on one bus, besides its faders. Callers replace it whole, and what the old and the
 * new have in common keeps its state.
 *
 * @param volume the bank's
 * @param blends the snapshots, and the dialogue's ducking
 */
public record BusWiring(
    List<EffectSlot.Use> effects,
    @Nullable MixValue volume,
    List<Send> sends,
    List<SideChain> ducks,
    List<Blend.OnBus> blends) {
  public static final BusWiring NONE =
      new BusWiring(List.of(), null, List.of(), List.of(), List.of());

  /** The same for the forecast. The blends depend on the frame alone, so they are shared. */
  BusWiring twin() {
    List<Send> twinSends = new ArrayList<>();
    for (Send send : sends) {
      twinSends.add(send.twin());
    }
    List<SideChain> twinDucks = new ArrayList<>();
    for (SideChain duck : ducks) {
      twinDucks.add(duck.twin());
    }
    return new BusWiring(
        EffectSlot.twins(effects),
        volume == null ? null : volume.twin(),
        List.copyOf(twinSends),
        List.copyOf(twinDucks),
        blends);
  }

  void updateTwins() {
    EffectSlot.updateTwins(effects);
    if (volume != null) {
      volume.updateTwin();
    }
    for (int i = 0; i < sends.size(); i++) {
      sends.get(i).updateTwin();
    }
    for (int i = 0; i < ducks.size(); i++) {
      ducks.get(i).updateTwin();
    }
  }
}
