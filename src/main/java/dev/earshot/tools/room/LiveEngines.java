package dev.earshot.tools.room;

import dev.earshot.internal.control.json.Fields;
import dev.earshot.internal.control.json.Json;
import dev.earshot.internal.control.json.Problems;
import dev.earshot.internal.control.json.TreeParser;
import dev.earshot.internal.planning.bank.Asset;
import dev.earshot.internal.planning.bank.Bounds;
import dev.earshot.internal.text.LruMap;
import dev.earshot.tools.scene.SceneHeader;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.time.Duration;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Serves {@code /live/TAB/VERB}. A tab's first call opens its engine, which ends when the tab says
 * that it is closing or has not called for a while.
 */
final class LiveEngines implements AutoCloseable {
  static final int MOST = 4;

  private static final Pattern ROUTE = Pattern.compile("POST /live/([\\w-]{1,64})/([a-z-]+)");
  private static final int REQUEST_KILOBYTES = 64;
  private static final Bounds FRAMES = new Bounds(1, SceneHeader.DEFAULT_RATE);

  private static final int MOST_REMEMBERED = 100;

  private record Lease(LiveEngine engine, long renewed) {}

  private final RoomSetup setup;
  private final Duration patience;
  private final Map<String, Lease> leases = new HashMap<>();

  /** Calls of theirs may still be on the way, and must not open an engine. */
  private final Set<String> closedTabs = Collections.newSetFromMap(new LruMap<>(MOST_REMEMBERED));

  private final ScheduledExecutorService clock = Executors.newSingleThreadScheduledExecutor();
  private volatile Banks.Saved latest;

  /** {@code patience} is how long an engine outlives its tab's last call. */
  LiveEngines(Banks banks, RoomSetup setup, Duration patience) {
    latest = banks.saved();
    this.setup = setup;
    this.patience = patience;
    banks.onSave(this::take);
    long millis = patience.toMillis() / 4;
    var unused = clock.scheduleWithFixedDelay(this::expire, millis, millis, TimeUnit.MILLISECONDS);
  }

  static boolean serves(Call call) {
    return ROUTE.matcher(call.route()).matches();
  }

  void serve(Call call) throws IOException {
    Matcher route = ROUTE.matcher(call.route());
    if (!route.matches()) {
      throw new Rejection(404, "The room has no such page.");
    }
    String tab = route.group(1);
    byte[] body = call.body(REQUEST_KILOBYTES);
    String verb = route.group(2);
    if (verb.equals("close")) {
      tabHasClosed(tab);
      call.send(200, "text/plain", "Closed.");
      return;
    }
    LiveEngine engine = of(tab);
    if (verb.equals("pull")) {
      call.send(engine == null ? new byte[0] : pull(engine, body));
    } else {
      Object state = engine == null ? LiveEngine.State.NOTHING : answer(engine, verb, body);
      call.send(200, "application/json", Json.write(state));
    }
  }

  private static Object answer(LiveEngine engine, String verb, byte[] body) {
    return switch (verb) {
      case "state" -> engine.state();
      case "play" -> engine.play(body);
      case "steer" -> engine.steer(body);
      case "stop" -> engine.change(mix -> mix.stop(item(body)));
      case "skip" -> engine.change(mix -> mix.skip(item(body).id()));
      case "monitor" -> engine.change(mix -> mix.buses.mixer.change(body));
      case "stop-all" -> engine.change(LiveMix::stopAll);
      default -> throw new Rejection(404, "The room has no such page.");
    };
  }

  /** It need be in no bank, since a save may have taken it away. */
  private static Item item(byte[] json) {
    Problems problems = new Problems("request");
    Fields fields = TreeParser.parse(json, problems).fields(List.of("type", "id"));
    Item item = new Item(fields.get("type").keyword(Item.Type.SOUND), fields.required("id").name());
    problems.throwIfAny();
    return item;
  }

  /** Interleaved stereo, as little-endian floats. */
  private static byte[] pull(LiveEngine engine, byte[] json) throws IOException {
    Problems problems = new Problems("request");
    Fields fields = TreeParser.parse(json, problems).fields(List.of("frames"));
    int frames = (int) fields.required("frames").whole(FRAMES, 1);
    problems.throwIfAny();
    try {
      float[] samples = engine.pull(frames);
      ByteBuffer bytes = ByteBuffer.allocate(Float.BYTES * samples.length);
      bytes.order(ByteOrder.LITTLE_ENDIAN).asFloatBuffer().put(samples);
      return bytes.array();
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new IOException("The room is closing", e);
    }
  }

  /** Null for a tab that has closed. */
  private synchronized @Nullable LiveEngine of(String tab) {
    if (closedTabs.contains(tab)) {
      return null;
    }
    Lease lease = leases.get(tab);
    if (clock.isShutdown()) {
      throw new Rejection(503, "The room is closing.");
    }
    if (lease == null && leases.size() >= MOST) {
      throw new Rejection(503, "The room plays live in " + MOST + " tabs at most; close one.");
    }
    LiveEngine engine = lease == null ? new LiveEngine(latest, setup) : lease.engine;
    leases.put(tab, new Lease(engine, System.nanoTime()));
    return engine;
  }

  private void take(Banks.Saved saved, Set<Asset> savedAudio) {
    latest = saved;
    engines().forEach(engine -> engine.take(saved, savedAudio));
  }

  synchronized List<LiveEngine> engines() {
    return leases.values().stream().map(Lease::engine).toList();
  }

  private synchronized void expire() {
    Map.copyOf(leases)
        .forEach(
            (tab, lease) -> {
              if (System.nanoTime() - lease.renewed > patience.toNanos()) {
                close(tab);
              }
            });
  }

  private synchronized void tabHasClosed(String tab) {
    closedTabs.add(tab);
    close(tab);
  }

  private synchronized void close(String tab) {
    Lease lease = leases.remove(tab);
    if (lease != null) {
      lease.engine.close();
    }
  }

  @Override
  public synchronized void close() {
    clock.shutdownNow();
    Set.copyOf(leases.keySet()).forEach(this::close);
  }
}
