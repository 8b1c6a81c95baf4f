package dev.earshot.tools.cli;

import dev.earshot.internal.planning.bank.Asset;
import dev.earshot.internal.planning.bank.Sample;
import dev.earshot.internal.text.Causes;
import dev.earshot.internal.text.Names;
import dev.earshot.tools.convert.AudioSummary;
import dev.earshot.tools.scene.BankFile;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Decodes every audio file of some banks to its end, which a game does not do for a long one. */
final class TakeCheck {
  private final List<String> failures = new ArrayList<>();
  private final List<String> warnings = new ArrayList<>();

  TakeCheck(List<BankFile> banks, Progress progress) {
    Map<Asset, String> places = new LinkedHashMap<>();
    for (BankFile bank : banks) {
      for (Sample sample : bank.own().files()) {
        for (Sample.Take take : sample.takes()) {
          places.putIfAbsent(
              take.file(),
              bank.name()
                  + (bank.own().samples().containsKey(sample.id()) ? ": sample " : ": ")
                  + Names.quote(sample.id())
                  + ": "
                  + take.url());
        }
      }
    }
    int done = 0;
    for (Map.Entry<Asset, String> file : places.entrySet()) {
      progress.show("Decoding audio files", done++, places.size());
      try {
        decode(file.getKey());
      } catch (IOException e) {
        failures.add(file.getValue() + ": " + Causes.of(e));
      }
    }
  }

  private void decode(Asset file) throws IOException {
    String warning = AudioSummary.of(file.open(), bytes -> {}).warning();
    if (warning != null) {
      warnings.add(file.name() + ": " + warning);
    }
  }

  /** Each file that does not decode, with the bank and the sample that name it. */
  List<String> failures() {
    return failures;
  }

  /** Each file that decodes although something is wrong, in the engine's words. */
  List<String> warnings() {
    return warnings;
  }
}
