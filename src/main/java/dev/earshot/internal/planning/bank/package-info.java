/** The immutable model of a bank. */
@NullMarked
package dev.earshot.internal.planning.bank;

import org.jspecify.annotations.NullMarked;
