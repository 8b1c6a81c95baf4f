/** Writing WAV files. */
@NullMarked
package dev.earshot.tools.wav;

import org.jspecify.annotations.NullMarked;
