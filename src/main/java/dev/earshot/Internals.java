package dev.earshot;

import dev.earshot.internal.control.engine.Engine;
import dev.earshot.internal.control.engine.PlayResult;
import dev.earshot.internal.control.json.InvalidFileException;
import dev.earshot.internal.planning.bank.Bank;
import dev.earshot.internal.planning.plan.PlayOptions;
import dev.earshot.spi.AudioOutput;

/**
 * Not for games, and not kept stable: how Earshot's other packages get from an exported object to
 * the one behind it, and back. It is public only because Java has no wider package access.
 *
 * @hidden
 */
@SuppressWarnings({"exports", "InvalidBlockTag"}) // Error Prone does not know the tag.
public final class Internals {
  private Internals() {}

  public static Engine engine(Audio audio) {
    return audio.engine;
  }

  public static AudioOutput output(Audio audio) {
    return audio.output;
  }

  public static Bank bank(SoundBank bank) {
    return bank.bank;
  }

  public static SoundBank soundBank(Bank bank) {
    return new SoundBank(bank);
  }

  public static PlayOptions options(Play play) {
    return play.options;
  }

  public static Play play(PlayOptions options) {
    return new Play(options);
  }

  public static PlayResult result(Voice voice) {
    return voice.result;
  }

  public static Voice voice(PlayResult result) {
    return Voice.of(result);
  }

  public static LoadException loadException(InvalidFileException cause) {
    return new LoadException(cause);
  }
}
