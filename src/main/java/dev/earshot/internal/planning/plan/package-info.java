/** The pure planner and its random streams: no clock, no I/O, no shared state. */
@NullMarked
package dev.earshot.internal.planning.plan;

import org.jspecify.annotations.NullMarked;
