/** Tells what sounds different between two banks. */
@NullMarked
package dev.earshot.internal.diff;

import org.jspecify.annotations.NullMarked;
