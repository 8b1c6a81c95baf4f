package dev.earshot.remote;

import static dev.earshot.remote.TestMirror.redirectTo;
import static org.assertj.core.api.Assertions.assertThat;

import com.sun.net.httpserver.HttpsConfigurator;
import com.sun.net.httpserver.HttpsServer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.security.KeyStore;
import java.util.ArrayList;
import java.util.List;
import javax.net.ssl.KeyManagerFactory;
import javax.net.ssl.SSLContext;
import javax.net.ssl.TrustManagerFactory;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** Loopback mirrors with keys made for this run, and a JVM that trusts only some of them. */
@Timeout(value = 120, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class HttpsTest extends MirrorRig {
  private static final String PASSWORD = "throwaway";

  private static SSLContext usual;
  private static KeyStore trusted;
  private static KeyStore unknown;
  private static KeyStore forAnotherHost;

  @BeforeAll
  static void makeKeys(@TempDir Path keys) throws Exception {
    usual = SSLContext.getDefault();
    trusted = key(keys, "trusted", "ip:127.0.0.1");
    unknown = key(keys, "unknown", "ip:127.0.0.1");
    forAnotherHost = key(keys, "another", "dns:another.test");

    KeyStore roots = KeyStore.getInstance("PKCS12");
    roots.load(null, null);
    roots.setCertificateEntry("trusted", trusted.getCertificate("trusted"));
    roots.setCertificateEntry("another", forAnotherHost.getCertificate("another"));
    TrustManagerFactory trust = TrustManagerFactory.getInstance("PKIX");
    trust.init(roots);
    SSLContext client = SSLContext.getInstance("TLS");
    client.init(null, trust.getTrustManagers(), null);
    SSLContext.setDefault(client);
  }

  @AfterAll
  static void trustAsBefore() {
    SSLContext.setDefault(usual);
  }

  /** The JDK has no API that signs a certificate, so its keytool does. */
  private static KeyStore key(Path keys, String name, String host) throws Exception {
    Path file = keys.resolve(name + ".p12");
    List<String> command = new ArrayList<>();
    command.add(Path.of(System.getProperty("java.home"), "bin", "keytool").toString());
    command.add("-J-XX:TieredStopAtLevel=1");
    command.addAll(List.of("-genkeypair", "-keyalg", "EC", "-alias", name, "-dname", "CN=" + name));
    command.addAll(
        List.of("-ext", "san=" + host, "-keystore", file.toString(), "-storepass", PASSWORD));
    Process keytool = new ProcessBuilder(command).redirectErrorStream(true).start();
    String output = new String(keytool.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
    assertThat(keytool.waitFor()).as(output).isZero();
    return KeyStore.getInstance(file.toFile(), PASSWORD.toCharArray());
  }

  private TestMirror secure(KeyStore key) throws Exception {
    KeyManagerFactory keys = KeyManagerFactory.getInstance("PKIX");
    keys.init(key, PASSWORD.toCharArray());
    SSLContext context = SSLContext.getInstance("TLS");
    context.init(keys.getKeyManagers(), null, null);
    HttpsServer server = HttpsServer.create();
    server.setHttpsConfigurator(new HttpsConfigurator(context));
    return allow(new TestMirror(server)).with("a.wav", "secure");
  }

  @Test
  void aTrustedMirrorServesAndRevalidates() throws Exception {
    TestMirror mirror = secure(trusted);
    assertThat(text(start(fetching(), mirror).find("a").join())).isEqualTo("secure");
    assertThat(start(fetching(), mirror).find("a").join().newer().join()).isEmpty();
    assertThat(mirror.requests).containsExactly("/a.ogg", "/a.wav", "/a.ogg", "/a.wav");
    assertThat(mirror.downloads).hasValue(1);
  }

  @Test
  void aCertificateThatIsNotTrustedSaysSoAndTheNextMirrorIsTried() throws Exception {
    TestMirror one = secure(unknown);
    TestMirror two = secure(forAnotherHost);
    TestMirror good = secure(trusted);
    // Neither can serve, so both are tried whichever the random order puts first.
    List<String> bad = List.of(one.url(), two.url());
    assertThat(failure(start(fetching(), bad, List.of()), "a"))
        .contains(
            one.url() + "\": its certificate is not trusted (",
            two.url() + "\": its certificate is not trusted (");
    List<String> all = List.of(one.url(), two.url(), good.url());
    assertThat(text(start(fetching(), all, List.of()).find("a").join())).isEqualTo("secure");
    assertThat(List.of(one.requests, two.requests)).allMatch(List::isEmpty);
  }

  @Test
  void aRedirectMayLeadToHttpsButNotAwayFromIt() throws Exception {
    TestMirror plain = mirror().with("a.wav", "plain");
    TestMirror down = secure(trusted).answering(redirectTo(plain.url().formatted("a.wav")));
    assertThat(failure(start(fetching(), down), "a")).endsWith("it redirects away from https");
    assertThat(plain.requests).isEmpty();
    TestMirror up = mirror().answering(redirectTo(secure(trusted).url().formatted("a.wav")));
    assertThat(text(start(fetching(), up).find("a").join())).isEqualTo("secure");
  }
}
