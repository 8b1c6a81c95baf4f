package dev.earshot.tools.convert;

import java.util.Collection;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Which licences may pass, however their names are spelt. */
final class Licences {
  private static final Pattern LINK = Pattern.compile("\\[([^]]*)]\\([^)]*\\)");
  private static final Pattern DEED =
      Pattern.compile("^<?(?:https?://)?(?:www\\.)?creativecommons\\.org/\\w+/([\\w-]+).*");
  private static final Pattern DETAIL =
      Pattern.compile("\\b(v?[1-4]\\.[05]|international|universal|unported|generic|licen[cs]e)\\b");

  private final Set<String> allowed;

  Licences(Collection<String> alsoAllowed) {
    allowed =
        Stream.concat(Stream.of("CC0", "CC-BY"), alsoAllowed.stream())
            .map(Licences::family)
            .collect(Collectors.toSet());
  }

  boolean allow(String licence) {
    return allowed.contains(family(licence));
  }

  /** The name without version, punctuation or letter case. */
  private static String family(String licence) {
    String name = LINK.matcher(licence.toLowerCase(Locale.ROOT)).replaceAll("$1");
    name = DETAIL.matcher(DEED.matcher(name).replaceFirst("cc $1")).replaceAll("");
    return name.replaceAll("[^\\p{L}\\p{N}]", "")
        .replace("creativecommons", "cc")
        .replaceFirst("^(cc)?attribution", "ccby")
        .replaceFirst("^cc(zero|0)(publicdomain(dedication)?)?$", "cc0");
  }
}
