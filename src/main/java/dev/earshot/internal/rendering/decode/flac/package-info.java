/** The audio of a FLAC frame. Names follow RFC 9639. */
@NullMarked
package dev.earshot.internal.rendering.decode.flac;

import org.jspecify.annotations.NullMarked;
