/** Holds a sound against the ten criteria, by rendering it through the real engine. */
@NullMarked
package dev.earshot.tools.criteria;

import org.jspecify.annotations.NullMarked;
