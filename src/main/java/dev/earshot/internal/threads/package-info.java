/** Background threads, and waiting for them. */
@NullMarked
package dev.earshot.internal.threads;

import org.jspecify.annotations.NullMarked;
