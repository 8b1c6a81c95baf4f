/** How a voice is shared among the output's channels. */
@NullMarked
package dev.earshot.internal.rendering.panner;

import org.jspecify.annotations.NullMarked;
