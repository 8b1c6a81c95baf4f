/** Rooms and portals for levels that are made at run time. */
@NullMarked
package dev.earshot.space;

import org.jspecify.annotations.NullMarked;
