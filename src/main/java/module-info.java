/** Game audio in which sound is data. */
module dev.earshot {
  requires transitive org.joml;
  requires static transitive org.jspecify;
  requires java.prefs;
  requires com.fasterxml.jackson.databind;

  // Only Android logs through it.
  requires static java.logging;

  // A server can leave LWJGL out. A modular host adds the modules with --add-modules.
  requires static org.lwjgl;
  requires static org.lwjgl.openal;
  requires static org.lwjgl.opus;

  // Only a libGDX game has these.
  requires static gdx;
  requires static gdx.backend.lwjgl3;
  requires static jlayer;

  exports dev.earshot;
  exports dev.earshot.android;
  exports dev.earshot.cue;
  exports dev.earshot.gdx;
  // jMonkeyEngine's jars share packages, so only a game on the class path can use this one.
  exports dev.earshot.jme;
  exports dev.earshot.live;
  exports dev.earshot.openal;
  exports dev.earshot.reload;
  exports dev.earshot.remote;
  exports dev.earshot.score;
  exports dev.earshot.settings;
  exports dev.earshot.space;
  exports dev.earshot.spi;
  exports dev.earshot.testing;
  exports dev.earshot.wire;
  exports dev.earshot.world;
}
