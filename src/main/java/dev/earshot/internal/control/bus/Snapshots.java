package dev.earshot.internal.control.bus;

import dev.earshot.internal.control.transaction.Transaction;
import dev.earshot.internal.planning.bank.BusState;
import dev.earshot.internal.rendering.mixer.Blend;
import dev.earshot.internal.rendering.mixer.MixBus;
import dev.earshot.internal.rendering.mixer.MixerCommand;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * The weights of the snapshots, and the dialogue's ducking. Calls are made within a transaction.
 */
public final class Snapshots {
  /** What one snapshot, or the ducking, which has no name, does to one bus. */
  public record OnBus(@Nullable String name, Blend blend, BusState state) {}

  private static final class Weight {
    final Blend blend = new Blend();
    MixerCommand.MoveBlend move = new MixerCommand.MoveBlend(blend);
    long endsAt;
  }

  private final Transaction transaction;
  private final Blend ducking;
  private final Map<String, Weight> weights = new HashMap<>();
  private Map<String, Map<String, BusState>> states = Map.of();
  private Map<String, BusState> ducked = Map.of();

  public Snapshots(Transaction transaction, Blend ducking) {
    this.transaction = transaction;
    this.ducking = ducking;
  }

  /** Takes the banks' snapshots, and says whether they differ from the last. */
  boolean define(Map<String, Map<String, BusState>> latest) {
    if (latest.equals(states)) {
      return false;
    }
    states = latest;
    for (String name : latest.keySet()) {
      if (!weights.containsKey(name)) {
        weights.put(name, new Weight());
      }
    }
    return true;
  }

  public void duck(Collection<String> buses, double gain, double attack, double release) {
    BusState state = new BusState(gain, Double.POSITIVE_INFINITY, Map.of(), Map.of());
    ducked = buses.stream().distinct().collect(Collectors.toMap(name -> name, name -> state));
    transaction
        .queue()
        .post(new MixerCommand.TimeDucker(transaction.frames(attack), transaction.frames(release)));
  }

  /** All that can act on a bus, in the order written and with the ducking last. */
  public List<OnBus> on(String bus) {
    List<OnBus> found = new ArrayList<>();
    for (Map.Entry<String, Map<String, BusState>> each : states.entrySet()) {
      String name = each.getKey();
      add(name, Objects.requireNonNull(weights.get(name)).blend, each.getValue().get(bus), found);
    }
    add(null, ducking, ducked.get(bus), found);
    return found;
  }

  private static void add(
      @Nullable String name, Blend blend, @Nullable BusState state, List<OnBus> to) {
    if (state != null) {
      to.add(new OnBus(name, blend, state));
    }
  }

  /** Whether one that is fully in, or on its way there, gives the bus no volume. */
  boolean silence(String bus) {
    for (Map.Entry<String, Map<String, BusState>> snapshot : states.entrySet()) {
      BusState state = snapshot.getValue().get(bus);
      if (state != null
          && state.volume() == 0
          && Objects.requireNonNull(weights.get(snapshot.getKey())).move.target == 1) {
        return true;
      }
    }
    return false;
  }

  /** Says whether there is such a snapshot. */
  public boolean blend(String name, double target, double seconds) {
    Weight weight = weights.get(name);
    if (weight == null) {
      return false;
    }
    // Asking every frame for what is already under way must not restart the fade.
    long frames = transaction.frames(Math.max(seconds, MixBus.GLIDE_SECONDS));
    if (weight.move.target != target || transaction.now() + frames < weight.endsAt) {
      if (!transaction.queue().isFree(weight.move)) {
        weight.move = new MixerCommand.MoveBlend(weight.blend);
      }
      weight.move.target = target;
      weight.move.frames = frames;
      weight.endsAt = transaction.now() + frames;
      transaction.queue().post(weight.move);
    }
    return true;
  }
}
