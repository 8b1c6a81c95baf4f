/** Sound and assets on Android, API 26 and up. */
@NullMarked
package dev.earshot.android;

import org.jspecify.annotations.NullMarked;
