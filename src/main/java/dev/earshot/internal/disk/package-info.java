/** Replaces files so that a reader finds the old one or the new one, and never a part. */
@NullMarked
package dev.earshot.internal.disk;

import org.jspecify.annotations.NullMarked;
