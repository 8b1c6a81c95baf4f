/**
 * Plays a jMonkeyEngine game's audio nodes on Earshot. Start at {@link
 * dev.earshot.jme.EarshotRenderer}.
 */
@NullMarked
package dev.earshot.jme;

import org.jspecify.annotations.NullMarked;
