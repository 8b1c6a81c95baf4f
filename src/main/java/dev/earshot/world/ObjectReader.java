package dev.earshot.world;

import static dev.earshot.internal.platform.Backports.toImmutableList;

import dev.earshot.internal.text.Names;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads one archetype or map file. */
final class ObjectReader {
  private static final Pattern COORDINATE = Pattern.compile("-?[0-9]{1,9}");

  private static final class Block {
    final List<SoundDefinition> lines = new ArrayList<>();
    final String name;
    final int line;
    final boolean defines;
    final @Nullable Block owner;
    @Nullable ObjectSounds base;
    ObjectFile.@Nullable Item item;
    int x;
    int y;

    Block(String name, int line, boolean defines, @Nullable Block owner) {
      this.name = name;
      this.line = line;
      this.defines = defines;
      this.owner = owner;
    }
  }

  private final TextFile file;
  private final Map<String, ObjectSounds> archetypes;
  private final List<Block> blocks = new ArrayList<>();
  private final ArrayDeque<Block> open = new ArrayDeque<>();
  private @Nullable Block head;
  private boolean more;
  private @Nullable String freeText;
  private int freeTextLine;

  ObjectReader(TextFile file, Map<String, ObjectSounds> archetypes) {
    this.file = file;
    this.archetypes = archetypes;
  }

  ObjectFile read() {
    file.forEachLine(this::readLine);
    if (freeText != null) {
      file.report(freeTextLine, freeText + " has no end" + freeText + ", so the rest is skipped");
    }
    closeUnended();
    return new ObjectFile(
        blocks.stream().map(this::resolve).collect(toImmutableList()), file.problems());
  }

  private void readLine(String line) {
    List<String> words = Words.of(Words.withoutComment(line), 2);
    String key = words.get(0).toLowerCase(Locale.ROOT);
    String value = words.size() > 1 ? words.get(1) : "";
    if (freeText != null) {
      if (value.isEmpty() && key.equals("end" + freeText)) {
        freeText = null;
      }
      return;
    }
    switch (key) {
      case "object" -> {
        closeUnended();
        begin(key, value, true);
      }
      case "arch" -> begin(key, value, false);
      case "more" -> more = open.isEmpty();
      case "end" -> end();
      case "msg", "lore", "maplore" -> {
        freeText = value.isEmpty() ? key : null;
        freeTextLine = file.line();
      }
      case "sound" -> current(key).lines.add(SoundDefinition.parse(line));
      case "sounds", "sound:", "sound=" ->
          throw new IllegalArgumentException("begin the line with sound, not " + Names.quote(key));
      case "x", "y" -> place(key, value);
      default -> {}
    }
  }

  private void begin(String key, String name, boolean defines) {
    Block owner = more ? head : open.peek();
    Block block = new Block(name, file.line(), defines, owner);
    block.base = defines ? ObjectSounds.named(name) : archetypes.get(name);
    if (owner == null) {
      head = block;
    }
    more = false;
    blocks.add(block);
    open.push(block);
    if (name.isEmpty()) {
      throw new IllegalArgumentException(key + " needs a name");
    }
  }

  private Block current(String key) {
    Block block = open.peek();
    if (block == null) {
      throw new IllegalArgumentException(key + " is outside any Object or arch");
    }
    return block;
  }

  private void place(String axis, String value) {
    Block block = open.peek();
    if (block != null && COORDINATE.matcher(value).matches()) {
      if (axis.equals("x")) {
        block.x = Integer.parseInt(value);
      } else {
        block.y = Integer.parseInt(value);
      }
    }
  }

  private void end() {
    Block block = current("end");
    open.pop();
    if (block.defines) {
      archetypes.put(block.name, ObjectSounds.named(block.name).withAll(block.lines));
    }
  }

  private void closeUnended() {
    while (!open.isEmpty()) {
      file.report(open.element().line, Names.quote(open.element().name) + " has no end");
      end();
    }
  }

  /** Done last, because an inventory may name an archetype that comes later in the file. */
  private ObjectFile.Item resolve(Block block) {
    ObjectSounds base =
        block.base != null
            ? block.base
            : archetypes.getOrDefault(block.name, ObjectSounds.named(block.name));
    ObjectFile.Item owner = block.owner == null ? null : block.owner.item;
    block.item = new ObjectFile.Item(base.withAll(block.lines), block.x, block.y, owner);
    return block.item;
  }
}
