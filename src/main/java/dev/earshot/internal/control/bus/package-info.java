/** The callers' side of the buses: their tree, effects, sends and snapshots. */
@NullMarked
package dev.earshot.internal.control.bus;

import org.jspecify.annotations.NullMarked;
