/** Live update: the sound room attaches to a running game. */
@NullMarked
package dev.earshot.live;

import org.jspecify.annotations.NullMarked;
