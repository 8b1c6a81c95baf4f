package dev.earshot.tools.criteria;

import static dev.earshot.tools.criteria.Notes.text;

import dev.earshot.Environment;
import dev.earshot.internal.measure.Decibels;
import dev.earshot.internal.measure.Waveform;
import dev.earshot.internal.planning.bank.Asset;
import dev.earshot.internal.planning.bank.Sample;
import dev.earshot.internal.rendering.decode.AudioFiles;
import dev.earshot.internal.rendering.decode.PcmReader;
import dev.earshot.internal.text.Causes;
import java.io.IOException;
import java.util.List;

/** C8: whether files end in quiet, and the open air rings longer than a room. */
final class Ending {
  private static final double LAST_SECONDS = 0.005;
  private static final double LEAST_DROP_DB = 40;
  private static final double RING_DB = 60;
  private static final int CHUNK_FRAMES = 4096;

  private Ending() {}

  static void check(Bench bench, Notes notes) {
    if (bench.loops() || bench.samples().isEmpty()) {
      notes.cannotApply(
          bench.loops() ? "a loop has no ending" : "a recipe has no files and no tails");
      return;
    }
    files(bench.samples(), notes);
    tails(bench, notes);
  }

  private static void files(List<Sample> samples, Notes notes) {
    List<Asset> files =
        samples.stream()
            .flatMap(sample -> sample.takes().stream())
            .map(Sample.Take::file)
            .distinct()
            .toList();
    double least = Double.POSITIVE_INFINITY;
    for (Asset file : files) {
      double drop = dropDb(file);
      least = Math.min(least, drop);
      if (drop < LEAST_DROP_DB) {
        notes.check(
            false, text("%s ends only %.1f dB under its peak (40 or more)", file.name(), drop));
      }
    }
    if (notes.figure("endingDropDb", least) >= LEAST_DROP_DB) {
      String level =
          Double.isInfinite(least)
              ? "in silence"
              : text("at least %.0f dB under its peak (40 or more)", least);
      notes.check(true, "every file ends " + level);
    }
  }

  /** How far the last 5 ms lie under the peak. Holds only those, however long the file is. */
  private static double dropDb(Asset file) {
    try (PcmReader reader = AudioFiles.open(file.open())) {
      float[] chunk = new float[CHUNK_FRAMES * reader.channels()];
      float[] last =
          new float[(int) Math.ceil(LAST_SECONDS * reader.sampleRate()) * reader.channels()];
      int next = 0;
      float peak = 0;
      for (int frames; (frames = reader.read(chunk, CHUNK_FRAMES)) > 0; ) {
        for (int i = 0; i < frames * reader.channels(); i++) {
          // The engine plays such a sample as 0 too.
          last[next] = Float.isFinite(chunk[i]) ? chunk[i] : 0;
          peak = Math.max(peak, Math.abs(last[next]));
          next = (next + 1) % last.length;
        }
      }
      double end = new Waveform(last, reader.channels(), reader.sampleRate()).peakDb();
      return peak == 0 ? Double.POSITIVE_INFINITY : Decibels.ofAmplitude(peak) - end;
    } catch (IOException e) {
      throw new IllegalArgumentException(file.name() + ": " + Causes.of(e), e);
    }
  }

  private static void tails(Bench bench, Notes notes) {
    if (bench.samples().stream()
        .map(Sample::tail)
        .allMatch(tail -> tail.indoor().isEmpty() && tail.outdoor().isEmpty())) {
      notes.cannotApply("it has no tails");
      return;
    }
    Waveform indoor = bench.hear(bench.ahead(1).environment(Environment.INDOOR)).sound();
    Waveform outdoor = bench.hear(bench.ahead(1).environment(Environment.OUTDOOR)).sound();
    double floor = Math.max(indoor.peakDb(), outdoor.peakDb()) - RING_DB;
    double inside = notes.figure("indoorSeconds", indoor.quietFrom(floor));
    double outside = notes.figure("outdoorSeconds", outdoor.quietFrom(floor));
    notes.check(
        outside > inside,
        text(
            "it rings %.2f s outdoors and %.2f s indoors (must be longer outdoors)",
            outside, inside));
  }
}
