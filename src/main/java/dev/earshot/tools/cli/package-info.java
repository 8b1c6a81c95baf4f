/** The command line. Each command is a class, listed in {@link dev.earshot.tools.cli.Main}. */
@NullMarked
package dev.earshot.tools.cli;

import org.jspecify.annotations.NullMarked;
