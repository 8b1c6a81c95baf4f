/** The connection between a running game and the sound room. */
@NullMarked
package dev.earshot.internal.live;

import org.jspecify.annotations.NullMarked;
