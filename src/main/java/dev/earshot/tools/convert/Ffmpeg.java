package dev.earshot.tools.convert;

import dev.earshot.internal.control.format.ManifestFile;
import dev.earshot.internal.text.Names;
import java.io.IOException;
import java.io.InputStream;
import java.io.InterruptedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/** Runs ffmpeg on files. No shell is involved, and no name can be taken for an option or a URL. */
final class Ffmpeg {
  private static final String RAW = "-f f32le -ac 1 -ar " + ManifestFile.SAMPLE_RATE;

  private final String program;
  private final Path log;

  /** Checks that the program runs and can write Vorbis. */
  Ffmpeg(String program, Path scratch) throws IOException {
    this.program = program;
    log = scratch.resolve("ffmpeg.log");
    try {
      run(List.of("-encoders"));
    } catch (IOException e) {
      throw new IOException(
          "converting needs ffmpeg, and "
              + Names.quote(program)
              + " does not run. Install it with `sudo apt install ffmpeg`, `brew install ffmpeg` or"
              + " `winget install ffmpeg`, or from ffmpeg.org; or give its path with --ffmpeg",
          e);
    }
    if (!output().contains("libvorbis")) {
      throw new IOException(
          Names.quote(program)
              + " has no libvorbis encoder; get a full build of ffmpeg from ffmpeg.org, and give its path with --ffmpeg");
    }
  }

  /** Mixes a file's first audio stream down to raw mono floats. */
  void toRaw(Path audio, Path raw) throws IOException {
    convert("-xerror -protocol_whitelist file", audio, "-map 0:a:0 " + RAW, raw);
  }

  /** The same input always gives the same bytes, so converting again leaves no diff. */
  void toVorbis(Path raw, double gain, int quality, Path ogg) throws IOException {
    String exact = " -fflags +bitexact -flags:a +bitexact -f ogg";
    convert(RAW, raw, "-af volume=" + gain + " -c:a libvorbis -q:a " + quality + exact, ogg);
  }

  private void convert(String inputOptions, Path input, String outputOptions, Path output)
      throws IOException {
    List<String> arguments = new ArrayList<>(List.of(inputOptions.split(" ", -1)));
    arguments.addAll(List.of("-i", "file:" + input.toAbsolutePath()));
    arguments.addAll(List.of(outputOptions.split(" ", -1)));
    arguments.add("file:" + output.toAbsolutePath());
    run(arguments);
  }

  private void run(List<String> arguments) throws IOException {
    List<String> command = new ArrayList<>(List.of(program, "-nostdin", "-y", "-v", "error"));
    command.addAll(arguments);
    Process process =
        new ProcessBuilder(command).redirectErrorStream(true).redirectOutput(log.toFile()).start();
    try {
      if (process.waitFor() != 0) {
        throw new IOException(
            "ffmpeg failed: " + output().lines().limit(2).collect(Collectors.joining("; ")));
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new InterruptedIOException("interrupted");
    } finally {
      process.destroy();
    }
  }

  private String output() throws IOException {
    try (InputStream in = Files.newInputStream(log)) {
      return new String(in.readNBytes(1 << 20), StandardCharsets.UTF_8);
    }
  }
}
