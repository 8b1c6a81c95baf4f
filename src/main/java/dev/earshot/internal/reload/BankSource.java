package dev.earshot.internal.reload;

import dev.earshot.internal.planning.bank.Bank;
import java.nio.file.Path;

/** One bank in a stack of them. */
public sealed interface BankSource {
  /** A bank that never changes. */
  record Fixed(Bank bank) implements BankSource {}

  record File(Path path) implements BankSource {}
}
