/** Turns an inbox of recordings into uniform takes, a manifest and their credits. */
@NullMarked
package dev.earshot.tools.convert;

import org.jspecify.annotations.NullMarked;
