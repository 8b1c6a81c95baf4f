package dev.earshot.internal.reload;

import dev.earshot.internal.control.json.Problem;
import dev.earshot.internal.planning.bank.Asset;
import dev.earshot.internal.planning.bank.Bank;
import java.util.List;
import java.util.Set;

/**
 * The state of a stack of banks after a save.
 *
 * @param banks each source's own entries, from the last time that all of them could be read
 * @param problems what is wrong with the files as they are now
 * @param savedAudio the audio files that this save changed
 */
public record Reading(List<Bank> banks, List<Problem> problems, Set<Asset> savedAudio) {
  public Bank merged() {
    return banks.stream().reduce(Bank.EMPTY, Bank::with);
  }
}
