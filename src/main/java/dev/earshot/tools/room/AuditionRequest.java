package dev.earshot.tools.room;

import dev.earshot.Audio;
import dev.earshot.AudioBuilder;
import dev.earshot.Internals;
import dev.earshot.Play;
import dev.earshot.internal.control.json.Fields;
import dev.earshot.internal.control.json.Problems;
import dev.earshot.internal.control.json.TreeParser;
import dev.earshot.internal.planning.plan.PlayOptions;
import dev.earshot.tools.scene.PlayFields;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;

/** The sound that the page asks for, and an engine to hear it on. */
record AuditionRequest(
    String sound, Play play, Supplier<AudioBuilder> engines, boolean banksAreRecorded) {
  private static final List<String> FIELDS =
      List.of(("sound seed mix " + PlayFields.NAMES).split(" ", -1));

  static AuditionRequest read(byte[] json, Banks.Saved banks, RoomSetup setup) {
    Problems problems = new Problems("request");
    Fields fields = TreeParser.parse(json, problems).fields(FIELDS);
    String sound = fields.required("sound").reference("sound", Set.copyOf(banks.merged().ids()));
    long seed = fields.get("seed").whole(PlayFields.SEED, 1);
    String mix = fields.get("mix").text();
    Play play = Internals.play(PlayFields.read(fields, PlayOptions.DEFAULT));
    problems.throwIfAny();
    if (sound == null) {
      throw new Rejection(400, "The request names no sound.");
    }
    return new AuditionRequest(
        sound,
        play,
        () -> {
          AudioBuilder engine =
              setup
                  .engine()
                  .apply(
                      Audio.builder()
                          .bank(
                              Internals.soundBank(Internals.bank(banks.soundBank()).withoutBeds()))
                          .seed(seed));
          return mix == null ? engine : engine.mix(mix);
        },
        banks.recorded());
  }
}
