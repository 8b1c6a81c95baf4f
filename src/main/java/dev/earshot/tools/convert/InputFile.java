package dev.earshot.tools.convert;

import dev.earshot.internal.control.format.ManifestFile.Role;
import dev.earshot.internal.text.Names;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A file of the inbox, and what its name says. */
record InputFile(Path file, String category, String id, Role role, int number) {
  private static final Pattern NAME =
      Pattern.compile(
          "(?is)(.+?)(_light|_medium|_heavy)?(?:_(close|far|tail_in|tail_out))?(?:_(\\d{1,3}))?\\.[^.]+");

  /** Any name that has a suffix will do. */
  static InputFile of(Path file, String category) {
    Matcher name = NAME.matcher(String.valueOf(file.getFileName()));
    if (!name.matches()) {
      throw new IllegalArgumentException(file + " has no suffix");
    }
    String tier = Objects.requireNonNullElse(name.group(2), "").toLowerCase(Locale.ROOT);
    String role = Objects.requireNonNullElse(name.group(3), "close").toUpperCase(Locale.ROOT);
    int number = name.group(4) == null ? 1 : Integer.parseInt(name.group(4));
    return new InputFile(file, category, name.group(1).strip() + tier, Role.valueOf(role), number);
  }

  /** The converted file's name, relative to the manifest. */
  String output() {
    return String.format(
        Locale.ROOT, "%s/%s_%s_%02d.ogg", category, id, Names.keyword(role), number);
  }
}
