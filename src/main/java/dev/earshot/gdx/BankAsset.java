package dev.earshot.gdx;

import com.badlogic.gdx.utils.Disposable;
import dev.earshot.Audio;
import dev.earshot.SoundBank;
import java.util.concurrent.atomic.AtomicBoolean;

/** A bank that a {@link BankLoader} has given to an engine, until the asset is unloaded. */
public final class BankAsset implements Disposable {
  private final Audio engine;
  private final SoundBank bank;
  private final AtomicBoolean disposed = new AtomicBoolean();

  BankAsset(Audio engine, SoundBank bank) {
    this.engine = engine;
    this.bank = bank;
    engine.addBank(bank);
  }

  /** The bank, whose ids the engine now plays. */
  public SoundBank bank() {
    return bank;
  }

  /** Takes the bank out of the engine. */
  @Override
  public void dispose() {
    if (!disposed.getAndSet(true)) {
      engine.removeBank(bank);
    }
  }
}
