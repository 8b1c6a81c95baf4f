/**
 * libGDX's audio API on Earshot. The game brings libGDX; only {@link
 * dev.earshot.gdx.EarshotApplication} needs its desktop backend.
 */
@NullMarked
package dev.earshot.gdx;

import org.jspecify.annotations.NullMarked;
