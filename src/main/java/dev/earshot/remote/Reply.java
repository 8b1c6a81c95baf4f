package dev.earshot.remote;

import java.util.Map;

/** What a mirror answered. Only a 200 has a body. The headers' names match in any case. */
@SuppressWarnings("ArrayRecordComponent") // Handed on once, and never compared.
record Reply(int status, Map<String, String> headers, byte[] body) {
  private static final int LONGEST_VALIDATOR = 512;

  String header(String name) {
    return headers.getOrDefault(name, "");
  }

  /** A header that can be sent back as it is, or else nothing. */
  String validator(String name) {
    String value = header(name);
    boolean plain = value.chars().allMatch(c -> c >= ' ' && c <= '~');
    return plain && value.length() <= LONGEST_VALIDATOR ? value : "";
  }
}
