/** The callers' side of the engine: commands, admission, voices and sequencers. */
@NullMarked
package dev.earshot.internal.control.engine;

import org.jspecify.annotations.NullMarked;
