/**
 * A plan to a voice that renders. Voices are built on the caller's thread, and then belong to the
 * audio thread.
 */
@NullMarked
package dev.earshot.internal.rendering.voice;

import org.jspecify.annotations.NullMarked;
