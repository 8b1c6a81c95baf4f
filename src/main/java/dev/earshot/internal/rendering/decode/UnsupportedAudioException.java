package dev.earshot.internal.rendering.decode;

import java.io.IOException;

/** A file that may be sound, but of a kind that cannot be decoded here. */
public final class UnsupportedAudioException extends IOException {
  UnsupportedAudioException(String cause) {
    super(cause);
  }
}
