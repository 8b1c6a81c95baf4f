/** Scenes: timelines of calls to the engine, and how they are read, played and logged. */
@NullMarked
package dev.earshot.tools.scene;

import org.jspecify.annotations.NullMarked;
