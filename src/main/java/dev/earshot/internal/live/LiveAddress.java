package dev.earshot.internal.live;

import dev.earshot.internal.platform.Backports;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.charset.StandardCharsets;
import java.security.GeneralSecurityException;
import java.security.SecureRandom;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.crypto.Mac;
import javax.crypto.spec.SecretKeySpec;

/** Where on loopback a game listens, and the secret that admits a room. */
public record LiveAddress(int port, String secret) {
  /** What stands before the address is ignored, so the whole printed line may be pasted. */
  private static final Pattern FORM =
      Pattern.compile("(?s)(?:.*\\s)?([0-9]{1,5}):([A-Za-z0-9]{16,200})\\s*");

  private static final String MAC = "HmacSHA256";

  /** Throws IllegalArgumentException, whose message does not repeat the secret. */
  public static LiveAddress parse(String text) {
    Matcher parts = FORM.matcher(text);
    if (!parts.matches() || Integer.parseInt(parts.group(1)) > 65_535) {
      throw new IllegalArgumentException(
          "A game's address is PORT:SECRET, with a port up to 65535 and a secret of 16 to 200"
              + " letters and digits");
    }
    return new LiveAddress(Integer.parseInt(parts.group(1)), parts.group(2));
  }

  /** 96 bits that nobody can guess. */
  public static String randomWord() {
    byte[] bits = new byte[12];
    new SecureRandom().nextBytes(bits);
    return Backports.hex(bits);
  }

  public InetSocketAddress socketAddress() throws IOException {
    return new InetSocketAddress(InetAddress.getByAddress(new byte[] {127, 0, 0, 1}), port);
  }

  /** Shows that one knows the secret, without telling it to whoever has taken the port. */
  public String proof(String challenge) {
    try {
      Mac mac = Mac.getInstance(MAC);
      mac.init(new SecretKeySpec(secret.getBytes(StandardCharsets.UTF_8), MAC));
      return Backports.hex(mac.doFinal(challenge.getBytes(StandardCharsets.UTF_8)));
    } catch (GeneralSecurityException e) {
      throw new IllegalStateException(e);
    }
  }

  @Override
  public String toString() {
    return port + ":" + secret;
  }
}
