/** What a track starts from: the synthesizer's tones and noise, takes and streams. */
@NullMarked
package dev.earshot.internal.rendering.source;

import org.jspecify.annotations.NullMarked;
