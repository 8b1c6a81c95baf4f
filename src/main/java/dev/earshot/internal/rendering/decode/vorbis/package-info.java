/** A Vorbis I decoder: packets in, samples out. Names follow Xiph.Org's specification. */
@NullMarked
package dev.earshot.internal.rendering.decode.vorbis;

import org.jspecify.annotations.NullMarked;
