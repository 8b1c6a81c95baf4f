package dev.earshot.internal.planning.bank;

import static dev.earshot.internal.platform.Backports.toImmutableList;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The texts that a bank was read from, so that a recording can carry them. */
public final class Origin {
  public static final Origin NONE = new Origin(List.of());

  private final List<Text> texts;

  /** One reading of one file. */
  public static final class Text {
    public final byte[] json;
    public final Asset file;
    public final boolean shipped;
    public final @Nullable Asset manifest;

    /** The banks that it could refer to. */
    public final Origin over;

    /** Each as {@code file:line: path: cause}. */
    public final List<String> warnings;

    public Text(
        byte[] json,
        Asset file,
        boolean shipped,
        @Nullable Asset manifest,
        Origin over,
        List<String> warnings) {
      this.json = json;
      this.file = file;
      this.shipped = shipped;
      this.manifest = manifest;
      this.over = over;
      this.warnings = warnings;
    }
  }

  private Origin(List<Text> texts) {
    this.texts = texts;
  }

  public static Origin of(Text text) {
    return new Origin(List.of(text));
  }

  /** In the order in which they lie over each other. */
  public List<Text> texts() {
    return texts;
  }

  public List<String> warnings() {
    Set<String> all = new LinkedHashSet<>();
    for (Text text : texts) {
      all.addAll(text.warnings);
    }
    return List.copyOf(all);
  }

  Origin with(Origin later) {
    return new Origin(
        Stream.concat(texts.stream(), later.texts.stream()).collect(toImmutableList()));
  }

  /** Banks with the same contents are equal, wherever they came from. */
  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Origin;
  }

  @Override
  public int hashCode() {
    return 0;
  }
}
