package dev.earshot.tools.room;

import dev.earshot.Audio;
import dev.earshot.AudioBuilder;
import dev.earshot.Internals;
import dev.earshot.internal.planning.bank.Bank;
import java.nio.file.Path;
import java.util.List;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * What the room is opened on.
 *
 * @param banks files, and names of shipped banks; with none, the scene's or else the shipped ones
 * @param engine lays the command line's settings over an engine's
 * @param scene a scene that the page offers without an upload
 * @param queueSeconds the latency of the output queue, to report beside C1
 */
public record RoomSetup(
    List<Path> banks,
    UnaryOperator<AudioBuilder> engine,
    @Nullable Path scene,
    double queueSeconds) {
  /** An engine on these banks; a mix that is given overrules the command line's. */
  AudioBuilder engineOn(Bank banks, @Nullable String mix) {
    AudioBuilder builder = engine.apply(Audio.builder().bank(Internals.soundBank(banks)));
    return mix == null ? builder : builder.mix(mix);
  }
}
