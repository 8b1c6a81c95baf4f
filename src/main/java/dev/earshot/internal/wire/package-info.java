/** The layout of packets, and the bounds that sound lines share with them. */
@NullMarked
package dev.earshot.internal.wire;

import org.jspecify.annotations.NullMarked;
