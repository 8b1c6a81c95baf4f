/**
 * An MPEG Layer III decoder: frames in, samples out. Its tables are those of ISO/IEC 11172-3 and
 * 13818-3.
 */
@NullMarked
package dev.earshot.internal.rendering.decode.mp3;

import org.jspecify.annotations.NullMarked;
