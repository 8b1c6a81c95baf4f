/** Writes a running engine's calls as a scene that replays them exactly. */
@NullMarked
package dev.earshot.internal.control.record;

import org.jspecify.annotations.NullMarked;
