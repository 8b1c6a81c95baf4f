/** The reports of {@code earshot diff}. */
@NullMarked
package dev.earshot.tools.diff;

import org.jspecify.annotations.NullMarked;
