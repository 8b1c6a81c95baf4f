package dev.earshot.tools.criteria;

import dev.earshot.Play;
import java.util.List;
import java.util.Map;

/**
 * What to measure.
 *
 * @param play the options that every play starts from, such as a recipe's parameters
 * @param actions for C2, beside the sound itself: each id that the game plays, and the sound that
 *     it should bring
 * @param loudestFirst for C6: sounds in the order of loudness that they should keep
 */
public record Subject(
    String sound, Play play, Map<String, String> actions, List<String> loudestFirst) {
  public static Subject of(String sound) {
    return new Subject(sound, Play.defaults(), Map.of(), List.of());
  }
}
