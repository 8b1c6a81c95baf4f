/** Object sounds for a client-server game on a grid: definitions, the server and the client. */
@NullMarked
package dev.earshot.world;

import org.jspecify.annotations.NullMarked;
