package dev.earshot.tools.scene;

import dev.earshot.internal.control.format.BankReader;
import dev.earshot.internal.control.format.Shipped;
import dev.earshot.internal.planning.bank.Asset;
import dev.earshot.internal.planning.bank.Bank;
import dev.earshot.spi.AssetSource;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The shipped banks as release 1.0.0 had them. A recording only names those, and its events depend
 * on every length and every draw in them.
 */
final class Version1Banks {
  private static final Map<String, Bank> REWORKED =
      Stream.of("ui", "arcade", "foley", "weather", "creatures")
          .collect(Collectors.toMap(name -> name, Version1Banks::read));

  static final Bank ALL =
      Shipped.NAMES.stream().map(Version1Banks::bank).reduce(Bank.EMPTY, Bank::with);

  private Version1Banks() {}

  static Bank bank(String name) {
    Bank kept = REWORKED.get(name);
    return kept != null ? kept : Shipped.bank(name);
  }

  private static Bank read(String name) {
    String file = "dev/earshot/tools/scene/shipped-1.0.0/" + name + ".json";
    return BankReader.readShipped(
        new Asset(AssetSource.classPath(Version1Banks.class), file), Shipped.builtIn());
  }
}
