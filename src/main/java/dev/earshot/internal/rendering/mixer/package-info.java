/** The audio thread's block loop, its buses, and the queue of commands that feeds it. */
@NullMarked
package dev.earshot.internal.rendering.mixer;

import org.jspecify.annotations.NullMarked;
