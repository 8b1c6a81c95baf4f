/** Geometry to distance and pan. Y is up, and a listener with yaw 0 faces -Z. */
@NullMarked
package dev.earshot.internal.planning.spatial;

import org.jspecify.annotations.NullMarked;
