package dev.earshot.internal.control.engine;

import dev.earshot.internal.control.load.LoadResult;
import dev.earshot.internal.planning.bank.Asset;
import dev.earshot.internal.planning.bank.Bank;
import dev.earshot.internal.planning.bank.BankStack;
import dev.earshot.internal.planning.bank.Sample;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The commands that change which banks and files the engine has. Sounding voices go on. */
public sealed interface BankCommand extends Command {
  @Override
  default void followUp(Engine engine) {
    engine.routing.findTurnedOff();
    engine.monitoring.followRouting();
    engine.ambience.follow();
    engine.files.onLoaded.run();
  }

  /** Lays a bank over the others, in a time that depends on that bank alone. */
  record AddBank(Bank addedBanks) implements BankCommand {
    @Override
    public boolean applyTo(Engine engine) {
      BankStack.Change change = engine.catalog.add(addedBanks);
      engine.catalog.warnOf(List.of(addedBanks));
      engine.files.replace(change.gone(), change.added());
      engine.adoptBanks();
      return true;
    }
  }

  /** Replaces the list of banks. */
  record UseBanks(List<Bank> useBanks) implements BankCommand {
    public UseBanks {
      useBanks = List.copyOf(useBanks);
    }

    @Override
    public boolean applyTo(Engine engine) {
      List<Sample> before = engine.bank().files();
      engine.catalog.use(useBanks);
      engine.catalog.warnOf(useBanks);
      engine.files.replace(before, engine.bank().files());
      engine.adoptBanks();
      return true;
    }
  }

  /**
   * A file has loaded or failed. The loader records this itself; a replay submits it.
   *
   * @param copy what a replay reads in the file's place; with none the file fails
   */
  record FileLoaded(LoadResult loaded, @Nullable Asset copy) implements BankCommand {
    @Override
    public boolean applyTo(Engine engine) {
      engine.files.arrive(loaded, copy);
      return false;
    }
  }
}
