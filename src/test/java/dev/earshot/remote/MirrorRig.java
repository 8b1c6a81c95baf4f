package dev.earshot.remote;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletionException;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.io.TempDir;

/** Mirrors, clients and a cache folder, all closed after each test. */
abstract class MirrorRig {
  @TempDir Path folder;
  final List<String> allowed = new ArrayList<>();
  final List<AutoCloseable> open = new ArrayList<>();

  @AfterEach
  void closeAll() throws Exception {
    for (AutoCloseable each : open) {
      each.close();
    }
  }

  TestMirror mirror() throws IOException {
    return allow(new TestMirror());
  }

  TestMirror allow(TestMirror mirror) {
    open.add(mirror);
    allowed.add(mirror.host());
    return mirror;
  }

  Path cache() {
    return folder.resolve("cache");
  }

  List<String> cached() {
    return Files.exists(cache()) ? List.of(cache().toFile().list()) : List.of();
  }

  SoundFilesBuilder fetching() {
    return SoundFiles.builder().fetch(cache(), allowed).timeout(60);
  }

  SoundFiles start(SoundFilesBuilder builder, List<String> basic, List<String> complete) {
    SoundFiles files = builder.build();
    open.add(files);
    files.mirrors(basic, complete);
    return files;
  }

  SoundFiles start(SoundFilesBuilder builder, TestMirror only) {
    return start(builder, List.of(), List.of(only.url()));
  }

  static String text(SoundFile file) throws IOException {
    try (InputStream in = file.source().open(file.name())) {
      return new String(in.readAllBytes(), StandardCharsets.UTF_8);
    }
  }

  static String failure(SoundFiles files, String name) {
    CompletionException thrown =
        catchThrowableOfType(CompletionException.class, () -> files.find(name).join());
    assertThat(thrown).hasCauseInstanceOf(IOException.class);
    return thrown.getCause().getMessage();
  }
}
