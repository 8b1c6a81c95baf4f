package dev.earshot.internal.room;

import dev.earshot.Audio;
import dev.earshot.AudioBuilder;
import dev.earshot.Play;
import dev.earshot.internal.bridge.Bridge;
import dev.earshot.internal.json.Fields;
import dev.earshot.internal.json.Problems;
import dev.earshot.internal.json.TreeParser;
import dev.earshot.internal.plan.Request;
import dev.earshot.internal.scene.PlayFields;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;

/** The sound that the page asks for, and an engine to hear it on. */
record Wish(String sound, Play play, Supplier<AudioBuilder> engines, boolean banksAreRecorded) {
  private static final List<String> FIELDS =
      List.of(("sound seed mix " + PlayFields.NAMES).split(" ", -1));

  static Wish read(byte[] json, Banks.Saved banks, RoomSetup setup) {
    Problems problems = new Problems("request");
    Fields fields = TreeParser.parse(json, problems).fields(FIELDS);
    String sound = fields.required("sound").reference("sound", Set.copyOf(banks.merged().ids()));
    long seed = fields.get("seed").whole(PlayFields.SEED, 1);
    String mix = fields.get("mix").text();
    Play play = Bridge.facade(PlayFields.read(fields, Request.DEFAULT), Play.class);
    problems.throwIfAny();
    if (sound == null) {
      throw new Rejection(400, "The request names no sound.");
    }
    return new Wish(
        sound,
        play,
        () -> {
          AudioBuilder engine =
              setup.engine().apply(Audio.builder().bank(banks.soundBank()).seed(seed));
          return mix == null ? engine : engine.mix(mix);
        },
        banks.recorded());
  }
}
