/** The bank format: reading banks and manifests, and writing plans. */
@NullMarked
package dev.earshot.internal.control.format;

import org.jspecify.annotations.NullMarked;
