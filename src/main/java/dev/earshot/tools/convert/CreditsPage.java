package dev.earshot.tools.convert;

import dev.earshot.internal.control.format.ManifestFile.Listing;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Writes the merged {@code CREDITS.md}. */
final class CreditsPage {
  static final String NAME = "CREDITS.md";
  static final String NOTICE =
      "`earshot convert` writes this page. Each file was mixed to mono, trimmed, levelled and encoded anew.";

  /** An underscore within a word is plain text, and names are full of them. */
  private static final Pattern MARKUP =
      Pattern.compile("[\\\\|<\\[\\]`*~]|&(?=#?\\w+;)|(?<!\\p{Alnum})_|_(?!\\p{Alnum})");

  private CreditsPage() {}

  static String of(List<Listing> listings) {
    return listings.stream()
        .map(CreditsPage::row)
        .collect(
            Collectors.joining(
                "",
                "# Credits\n\n"
                    + NOTICE
                    + "\n\n| File | Source | Author | Licence |\n|---|---|---|---|\n",
                ""));
  }

  private static String row(Listing take) {
    return Stream.of(
            take.file(), take.credit().source(), take.credit().author(), take.credit().licence())
        .map(text -> MARKUP.matcher(text.replaceAll("\\R", " ")).replaceAll("\\\\$0"))
        .collect(Collectors.joining(" | ", "| ", " |\n"));
  }
}
