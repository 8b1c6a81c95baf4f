package dev.earshot.tools.room;

import dev.earshot.internal.control.format.Shipped;
import dev.earshot.internal.planning.bank.Bank;
import dev.earshot.internal.planning.bank.BusSpec;
import dev.earshot.internal.planning.bank.Parameters;
import dev.earshot.internal.planning.bank.Sample;
import dev.earshot.internal.planning.bank.Score;
import dev.earshot.internal.planning.bank.Sound;
import dev.earshot.internal.planning.bank.SoundSet;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;

/** Questions about a sound together with all the others that may play for it. */
final class Families {
  private Families() {}

  /** Unknown ids are passed over. */
  static List<Sound> of(Stream<String> ids, Bank bank) {
    return ids.map(bank::find)
        .filter(Objects::nonNull)
        .flatMap(sound -> Parameters.family(sound, bank).stream())
        .toList();
  }

  static List<Sound> ofStems(Score score, Bank bank) {
    return of(score.stems().stream().map(Score.Stem::sound), bank);
  }

  static Stream<Sample> files(List<Sound> family) {
    return family.stream()
        .flatMap(sound -> sound instanceof Sample sample ? Stream.of(sample) : sound.layerFiles());
  }

  /** Whether it is a loop, a playlist or a scatterer, or a set with one of those. */
  static boolean lasts(Sound sound, Bank bank) {
    return Parameters.family(sound, bank).stream()
        .anyMatch(
            member ->
                member instanceof Sound.Sequence
                    || (member instanceof Sound.Single single && single.loops()));
  }

  /** Whether it is heard through any of these buses, by way of parents and sends. */
  static boolean reaches(Sound sound, Collection<String> targets, Bank bank) {
    Map<String, BusSpec> buses = Bank.busesOver(Shipped.builtIn().buses(), bank.buses());
    Stream<Sound> routed =
        sound instanceof SoundSet ? Parameters.family(sound, bank).stream() : Stream.of(sound);
    return routed
        .map(Sound::bus)
        .filter(Objects::nonNull)
        .anyMatch(
            from ->
                targets.stream()
                    .anyMatch(to -> !BusSpec.way(from, to, at -> outputs(at, buses)).isEmpty()));
  }

  private static List<String> outputs(String name, Map<String, BusSpec> buses) {
    BusSpec bus = buses.get(name);
    return bus == null
        ? List.of()
        : Stream.concat(Stream.ofNullable(bus.parent()), bus.sendsOrNone().keySet().stream())
            .toList();
  }
}
