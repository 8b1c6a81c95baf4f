/** The effects that a bus can run. {@link EffectType} gives each its name in a bank. */
@NullMarked
package dev.earshot.internal.rendering.effect;

import org.jspecify.annotations.NullMarked;
