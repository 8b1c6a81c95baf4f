/** Audio files to PCM, whole or a piece at a time. */
@NullMarked
package dev.earshot.internal.rendering.decode;

import org.jspecify.annotations.NullMarked;
