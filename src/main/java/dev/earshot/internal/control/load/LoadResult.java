package dev.earshot.internal.control.load;

import dev.earshot.internal.planning.bank.Asset;
import org.jspecify.annotations.Nullable;

/**
 * A file that has loaded or failed.
 *
 * @param stream what its sample asked for
 * @param wanted false if its sample was unloaded meanwhile
 * @param streamed whether only its opening is in memory
 */
public record LoadResult(
    Asset file,
    @Nullable Boolean stream,
    boolean wanted,
    boolean streamed,
    @Nullable String failure) {}
