/** How callers take turns at an engine. */
@NullMarked
package dev.earshot.internal.control.transaction;

import org.jspecify.annotations.NullMarked;
