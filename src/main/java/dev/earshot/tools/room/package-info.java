/** The sound room: a page on loopback, whose sound the engine renders. */
@NullMarked
package dev.earshot.tools.room;

import org.jspecify.annotations.NullMarked;
