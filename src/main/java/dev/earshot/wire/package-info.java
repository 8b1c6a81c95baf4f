/** The messages between a sound server and its clients, and their bytes. */
@NullMarked
package dev.earshot.wire;

import org.jspecify.annotations.NullMarked;
