/** Recorded sound as the audio thread reads it: held in memory, or streamed. */
@NullMarked
package dev.earshot.internal.rendering.pcm;

import org.jspecify.annotations.NullMarked;
