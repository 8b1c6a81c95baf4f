/** How a sound reaches the listeners: straight, through portals or through walls. */
@NullMarked
package dev.earshot.internal.planning.propagation;

import org.jspecify.annotations.NullMarked;
