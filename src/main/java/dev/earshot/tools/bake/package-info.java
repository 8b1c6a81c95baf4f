/** Renders recipes to samples, and writes the bank that plays those in their place. */
@NullMarked
package dev.earshot.tools.bake;

import org.jspecify.annotations.NullMarked;
