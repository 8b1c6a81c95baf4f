/** Audio files in memory and on the way there: the cache, the loader and streams. */
@NullMarked
package dev.earshot.internal.control.load;

import org.jspecify.annotations.NullMarked;
