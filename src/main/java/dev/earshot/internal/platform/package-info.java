/** What differs between a desktop JVM and Android. */
@NullMarked
package dev.earshot.internal.platform;

import org.jspecify.annotations.NullMarked;
