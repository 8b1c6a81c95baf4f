package dev.earshot.internal.planning.bank;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** A synthesized sound that ends by itself. */
public record OneShot(
    Entry entry,
    Routing routing,
    Order order,
    List<Var> vars,
    @Nullable Range duration,
    boolean keepSilent,
    List<Layer> layers)
    implements Sound.Single {
  @Override
  public boolean loops() {
    return false;
  }
}
