/** Admission and stealing. Time is an argument, so nothing here reads a clock. */
@NullMarked
package dev.earshot.internal.control.limiter;

import org.jspecify.annotations.NullMarked;
