package dev.earshot.samples.kit;

import dev.earshot.LoadException;
import java.awt.AWTError;
import java.awt.GraphicsEnvironment;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A sample's command line. Its usage text declares the options: each line that begins with {@code
 * --name} is a flag, and each that begins with {@code --name VALUE} takes a value.
 */
public final class Arguments {
  private static final Pattern OPTION = Pattern.compile("(?m)^\\s*(--[a-z-]+)( [A-Z]+\\b)?");
  private static final String COMMON =
      """
        --headless        play by script with no window, and write a WAV; the default with no display
        --out FILE        where the WAV goes; implies --headless
        --help            show this text
      """;

  private final Map<String, String> given = new HashMap<>();

  /** A sample's main method. */
  public interface Main {
    void run(Arguments arguments) throws IOException;
  }

  private static final class Mistake extends RuntimeException {
    Mistake(String message) {
      super(message);
    }
  }

  /** Runs a sample. A mistake on the command line exits with 2, and a failed file with 1. */
  public static void launch(String[] args, String usage, Main main) {
    try {
      Arguments arguments = new Arguments(args, usage + COMMON);
      if (arguments.has("--help")) {
        System.out.print(usage + COMMON);
      } else {
        main.run(arguments);
      }
    } catch (Mistake e) {
      System.err.println(e.getMessage() + "; see --help");
      System.exit(2);
    } catch (IOException | LoadException e) {
      System.err.println("File error: " + e.getMessage());
      System.exit(1);
    }
  }

  private Arguments(String[] args, String usage) {
    Map<String, Boolean> takesValue = new HashMap<>();
    for (Matcher line = OPTION.matcher(usage); line.find(); ) {
      takesValue.put(line.group(1), line.group(2) != null);
    }
    Deque<String> words = new ArrayDeque<>(List.of(args));
    while (!words.isEmpty()) {
      String[] word = words.pop().split("=", 2);
      String name = word[0];
      if (!takesValue.containsKey(name)) {
        throw new Mistake("Unknown option " + name);
      }
      if (!takesValue.get(name)) {
        if (word.length > 1) {
          throw new Mistake(name + " takes no value");
        }
        given.put(name, "");
      } else if (word.length == 1 && (words.isEmpty() || words.peek().startsWith("--"))) {
        throw new Mistake(name + " needs a value");
      } else {
        given.put(name, word.length > 1 ? word[1] : words.pop());
      }
    }
  }

  public boolean has(String name) {
    return given.containsKey(name);
  }

  public String text(String name, String otherwise) {
    return given.getOrDefault(name, otherwise);
  }

  public Path path(String name, Path otherwise) {
    return has(name) ? Path.of(given.get(name)) : otherwise;
  }

  public int whole(String name, int least, int most, int otherwise) {
    String text = text(name, String.valueOf(otherwise)).strip();
    if (!text.matches("-?\\d{1,10}")
        || Long.parseLong(text) < least
        || Long.parseLong(text) > most) {
      throw new Mistake(
          "%s must be a whole number from %d to %d, not \"%s\"".formatted(name, least, most, text));
    }
    return Integer.parseInt(text);
  }

  /** Where a headless run writes its sound. */
  public Path out(String otherwise) {
    return path("--out", Path.of(otherwise));
  }

  /** Whether the sample was asked to run without a window, or has no display to open one on. */
  public boolean isHeadless() {
    if (has("--headless") || has("--out") || GraphicsEnvironment.isHeadless()) {
      return true;
    }
    try {
      return GraphicsEnvironment.getLocalGraphicsEnvironment().getScreenDevices().length == 0;
    } catch (AWTError | UnsatisfiedLinkError e) {
      System.err.println("Running headless: " + e.getMessage());
      return true;
    }
  }
}
