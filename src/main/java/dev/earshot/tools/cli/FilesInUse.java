package dev.earshot.tools.cli;

import dev.earshot.internal.control.format.BankReader;
import dev.earshot.internal.disk.Draft;
import dev.earshot.internal.planning.bank.Asset;
import dev.earshot.tools.scene.BankFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The files that a command reads or has claimed, so that no output of its own replaces one. */
final class FilesInUse {
  private final Set<Path> files = new HashSet<>();

  /** Begins with the banks' own files, their manifests and their takes. */
  FilesInUse(List<BankFile> banks) {
    for (BankFile bank : banks) {
      Path file = bank.file();
      if (file != null) {
        add(file);
        bank.own().origin().texts().forEach(text -> addBeside(file, text.manifest));
        bank.own().files().stream()
            .flatMap(sample -> sample.takes().stream())
            .forEach(take -> addBeside(file, take.file()));
      }
    }
  }

  private void addBeside(Path bank, @Nullable Asset file) {
    try {
      if (file != null) {
        add(BankReader.folderOf(bank).resolve(file.name()));
      }
    } catch (InvalidPathException e) {
      // No file has that name, and loading it will say so.
    }
  }

  void add(Path input) {
    files.add(identity(input));
  }

  /** Refuses an output that is in use. A device or a pipe may serve twice. */
  void claim(Path output) {
    if (!files.add(identity(output)) && (Files.isRegularFile(output) || !Files.exists(output))) {
      throw new BadInput(output + ": the command already uses this file; write to another");
    }
  }

  private static Path identity(Path file) {
    try {
      return Draft.behindLink(file).normalize();
    } catch (IOException leadsToAPipe) {
      return file;
    }
  }
}
