/** Reads JSON into values that know their file, line and path, and writes it through Jackson. */
@NullMarked
package dev.earshot.internal.control.json;

import org.jspecify.annotations.NullMarked;
