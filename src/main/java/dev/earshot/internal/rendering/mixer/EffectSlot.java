package dev.earshot.internal.rendering.mixer;

import dev.earshot.internal.rendering.dsp.Block;
import dev.earshot.internal.rendering.effect.BuiltInEffect;
import dev.earshot.internal.rendering.effect.DynamicsEffect;
import dev.earshot.internal.rendering.effect.EffectSetup;
import dev.earshot.internal.rendering.effect.EffectType;
import dev.earshot.internal.rendering.effect.GuardedEffect;
import dev.earshot.spi.Effect;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * An effect's place in a chain. The sound is led into a new effect, and round an old one, with a
 * short crossfade, so a chain changes without a click and an old effect's tail rings out. An effect
 * with no input and no tail is not run.
 */
public final class EffectSlot {
  private static final double FADE_SECONDS = 0.03;

  /** A tail that lasts this long after its effect has left is faded out. */
  private static final double LONGEST_TAIL_SECONDS = 30;

  /** A slot in a chain, with its numbers; one that is {@code leaving} is only ringing out. */
  public record Use(EffectSlot slot, List<MixValue> numbers, boolean leaving) {
    Use twin() {
      List<MixValue> twins = new ArrayList<>();
      for (MixValue number : numbers) {
        twins.add(number.twin());
      }
      return new Use(Objects.requireNonNull(slot.twin), List.copyOf(twins), leaving);
    }
  }

  private final Effect effect;
  private final @Nullable DynamicsEffect dynamics;
  private final @Nullable BuiltInEffect twinEffect;
  private final @Nullable EffectSlot twin;
  private final float fadeStep;
  private int tailBlocks;

  /** The share of the sound that goes through the effect. */
  private float share;

  private float tailGain = 1;
  private boolean ringing;
  private volatile boolean finished;

  public EffectSlot(BuiltInEffect effect, EffectType type, EffectSetup setup) {
    this(effect, effect.twin(type, setup), setup.sampleRate());
  }

  public EffectSlot(GuardedEffect effect, int sampleRate) {
    this(effect, effect.standIn(), sampleRate);
  }

  private EffectSlot(Effect effect, @Nullable BuiltInEffect twinEffect, int sampleRate) {
    this.effect = effect;
    this.twinEffect = twinEffect;
    twin = twinEffect == null ? null : new EffectSlot(twinEffect, null, sampleRate);
    dynamics = effect instanceof DynamicsEffect each ? each : null;
    fadeStep = (float) (Block.FRAMES / (FADE_SECONDS * sampleRate));
    tailBlocks = (int) (LONGEST_TAIL_SECONDS * sampleRate / Block.FRAMES);
  }

  /** Whether it has left and rung out, and so can be forgotten. Safe from any thread. */
  public boolean isFinished() {
    return finished;
  }

  /**
   * Runs a chain on the block that begins at {@code frame}, and says whether a tail is left.
   *
   * @param silent whether the bus's last block was, so that nothing needs to glide
   */
  static boolean run(List<Use> chain, Buffer sound, float[][] spare, long frame, boolean silent) {
    boolean tail = false;
    for (int i = 0; i < chain.size(); i++) {
      Use use = chain.get(i);
      if (!use.slot.finished) {
        use.slot.steer(use.numbers, frame, silent);
        use.slot.run(use.leaving, sound, spare, silent);
        tail |= use.slot.ringing;
      }
    }
    return tail;
  }

  private void steer(List<MixValue> numbers, long frame, boolean silent) {
    boolean unheard = !ringing && (silent || share == 0);
    for (int i = 0; i < numbers.size(); i++) {
      MixValue number = numbers.get(i);
      // A number that a game's own effect gets late has no known value to glide from.
      boolean jump = unheard || number.isFresh();
      if (number.step(frame, jump)) {
        effect.set(number.name, number.value());
        if (jump) {
          // An effect moves from its last value but one, which is thereby the same.
          effect.set(number.name, number.value());
        }
      }
    }
  }

  private void run(boolean leaving, Buffer sound, float[][] spare, boolean silent) {
    float from = share;
    if (silent) {
      share = leaving ? 0 : 1;
      from = share;
    } else {
      share = leaving ? Math.max(0, share - fadeStep) : Math.min(1, share + fadeStep);
    }
    sound.discardIfBroken();
    boolean bypassed = from == 0 && share == 0;
    if (ringing || (sound.isUsed() && !bypassed)) {
      if (from == 1 && share == 1) {
        effect.process(sound.use());
      } else {
        crossfade(sound.use(), spare, from, bypassed);
      }
      ringing = tailGain > 0 && effect.isRinging();
    } else if (!bypassed && dynamics != null && dynamics.isRecovering()) {
      effect.process(sound.samples);
    }
    if (bypassed && !ringing) {
      finished = true;
    }
  }

  private void crossfade(float[][] sound, float[][] spare, float from, boolean bypassed) {
    for (int c = 0; c < sound.length; c++) {
      Block.copy(sound[c], spare[c]);
      Block.scale(spare[c], from, share);
      Block.scale(sound[c], 1 - from, 1 - share);
    }
    effect.process(spare);
    float gainBefore = tailGain;
    if (bypassed && --tailBlocks < 0) {
      tailGain = Math.max(0, tailGain - fadeStep);
    }
    for (int c = 0; c < sound.length; c++) {
      Block.add(spare[c], gainBefore, tailGain, sound[c]);
    }
  }

  static List<Use> twins(List<Use> chain) {
    List<Use> twins = new ArrayList<>();
    for (Use use : chain) {
      twins.add(use.twin());
    }
    return List.copyOf(twins);
  }

  /** Gives the twins of a chain the state that it is in now. */
  static void updateTwins(List<Use> chain) {
    for (int i = 0; i < chain.size(); i++) {
      Use use = chain.get(i);
      use.slot.updateTwin();
      for (int n = 0; n < use.numbers.size(); n++) {
        use.numbers.get(n).updateTwin();
      }
    }
  }

  private void updateTwin() {
    if (twin != null && twinEffect != null) {
      twinEffect.copyFrom(effect);
      twin.tailBlocks = tailBlocks;
      twin.share = share;
      twin.tailGain = tailGain;
      twin.ringing = ringing;
      twin.finished = finished;
    }
  }
}
