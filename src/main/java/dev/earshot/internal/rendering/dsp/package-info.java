/** Signal arithmetic on float arrays: the same bits on every JDK, and no allocation once built. */
@NullMarked
package dev.earshot.internal.rendering.dsp;

import org.jspecify.annotations.NullMarked;
