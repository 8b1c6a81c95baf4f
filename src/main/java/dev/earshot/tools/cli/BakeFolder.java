package dev.earshot.tools.cli;

import dev.earshot.internal.planning.bank.Bounds;
import dev.earshot.tools.bake.BakedBank;
import dev.earshot.tools.wav.WavWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;

/** The files of one bake. None takes its place until all have been written. */
final class BakeFolder implements AutoCloseable {
  private static final String BANK = "baked.json";
  private static final int LONGEST_NAME = 80;
  private static final double FULL_SCALE = 0.99;
  private static final Pattern WINDOWS_DEVICE = Pattern.compile("con|prn|aux|nul|com\\d|lpt\\d");

  private final Path folder;
  private final FilesInUse inUse;
  private final int rate;
  private final boolean floats;
  private final boolean bakedBefore;
  private final OutputFile bank;
  private final List<OutputFile> takes = new ArrayList<>();
  private final Set<String> names = new HashSet<>();

  BakeFolder(Path folder, FilesInUse inUse, int rate, boolean floats) {
    this.folder = folder;
    this.inUse = inUse;
    this.rate = rate;
    this.floats = floats;
    if (Files.exists(folder) && !Files.isDirectory(folder)) {
      throw new BadInput(folder + ": is a file; --out names the folder to bake into");
    }
    inUse.claim(bankFile());
    bakedBefore = Files.exists(bankFile());
    bank = new OutputFile(bankFile());
  }

  Path bankFile() {
    return folder.resolve(BANK);
  }

  BakedBank.Take write(String name, float[] samples) {
    String url = freeName(name) + ".wav";
    Path path = folder.resolve(url);
    if (!bakedBefore && Files.exists(path)) {
      throw new BadInput(
          path + ": is not from an earlier bake, and would be lost; bake into another folder");
    }
    inUse.claim(path);
    double peak = 0;
    for (float sample : samples) {
      peak = Math.max(peak, Math.abs(sample));
    }
    double gain = floats || peak <= FULL_SCALE ? 1 : Math.ceil(100 * peak / FULL_SCALE) / 100;
    for (int i = 0; i < samples.length; i++) {
      samples[i] /= (float) gain;
    }
    OutputFile file = new OutputFile(path);
    takes.add(file);
    file.write(
        draft -> {
          try (WavWriter writer = new WavWriter(draft, rate, 1, floats)) {
            writer.write(samples, samples.length);
          }
        });
    return new BakedBank.Take(url, Bounds.GAIN.clamp(gain));
  }

  /** An id may hold any character, and two may differ only in ways that a file system ignores. */
  private String freeName(String wanted) {
    String plain = wanted.toLowerCase(Locale.ROOT).replaceAll("[^a-z0-9_-]", "_");
    String stem = plain.substring(Math.max(0, plain.length() - LONGEST_NAME));
    String name = stem;
    for (int n = 2; WINDOWS_DEVICE.matcher(name).matches() || !names.add(name); n++) {
      name = stem + "-" + n;
    }
    return name;
  }

  void commit(String bankText) {
    bank.write(draft -> Files.writeString(draft, bankText));
    takes.forEach(OutputFile::commit);
    bank.commit();
  }

  @Override
  public void close() {
    takes.forEach(OutputFile::close);
    bank.close();
  }
}
