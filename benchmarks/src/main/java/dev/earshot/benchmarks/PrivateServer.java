package dev.earshot.benchmarks;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/**
 * A real sound server with null sinks, on sockets in a folder of its own. Neither it nor its
 * clients touch the machine's own server, devices or settings.
 */
public final class PrivateServer implements AutoCloseable {
  public enum Kind {
    PulseAudio,
    PipeWire
  }

  private static final int LONGEST_WAIT_SECONDS = 30;

  /** The session manager's policy, without the parts that look for hardware. */
  private static final String WIREPLUMBER =
      """
      context.properties = { wireplumber.script-engine = lua-scripting }
      context.spa-libs = {
        audio.convert.* = audioconvert/libspa-audioconvert
        support.* = support/libspa-support
      }
      context.modules = [
        { name = libpipewire-module-protocol-native }
        { name = libpipewire-module-client-node }
        { name = libpipewire-module-adapter }
        { name = libpipewire-module-metadata }
        { name = libpipewire-module-session-manager }
      ]
      wireplumber.components = [
        { name = libwireplumber-module-lua-scripting, type = module }
        { name = libwireplumber-module-metadata, type = module }
        { name = libwireplumber-module-default-nodes, type = module }
        { name = policy.lua, type = config/lua }
      ]
      """;

  private final Kind kind;
  private final Path folder = Files.createTempDirectory("earshot-server");
  private final List<Process> daemons = new ArrayList<>();
  private final List<Process> clients = new ArrayList<>();
  private final Map<String, String> modules = new HashMap<>();
  private final Thread exitHook = new Thread(this::release);

  /** Starts nothing yet. */
  public PrivateServer(Kind kind) throws IOException {
    this.kind = kind;
    Runtime.getRuntime().addShutdownHook(exitHook);
  }

  public Kind kind() {
    return kind;
  }

  public void start() throws IOException, InterruptedException {
    Files.deleteIfExists(folder.resolve("pulse/native"));
    Files.deleteIfExists(folder.resolve("pipewire-0"));
    if (kind == Kind.PulseAudio) {
      daemon(
          "pulseaudio",
          "-n",
          "--daemonize=no",
          "--exit-idle-time=-1",
          "--load=module-native-protocol-unix");
    } else {
      // In a virtual machine PipeWire would otherwise take longer periods than on a desktop.
      write("pipewire/pipewire.conf.d/desktop.conf", "context.properties = { vm.overrides = {} }");
      write(
          "pipewire/pipewire-pulse.conf.d/desktop.conf",
          "pulse.properties = { vm.overrides = {} }");
      daemon("pipewire");
      awaitSocket("pipewire-0");
      daemon("wireplumber", "-c", write("wireplumber.conf", WIREPLUMBER).toString());
      daemon("pipewire-pulse");
    }
    awaitSocket("pulse/native");
    // Until the session manager is up, there is nowhere to note the default.
    for (int i = 0; kind == Kind.PipeWire && !run("pw-metadata").contains("default"); i++) {
      pauseOrGiveUp(i, "WirePlumber did not start");
    }
  }

  private Path write(String name, String text) throws IOException {
    Path file = folder.resolve(name);
    Files.createDirectories(file.getParent());
    return Files.writeString(file, text);
  }

  private void daemon(String... command) throws IOException {
    ProcessBuilder builder = command(List.of(command)).redirectErrorStream(true);
    daemons.add(builder.redirectOutput(ProcessBuilder.Redirect.appendTo(log().toFile())).start());
  }

  private Path log() {
    return folder.resolve("log.txt");
  }

  private void awaitSocket(String name) throws IOException, InterruptedException {
    for (int i = 0; !Files.exists(folder.resolve(name)); i++) {
      pauseOrGiveUp(i, kind + " did not start");
    }
  }

  private void pauseOrGiveUp(int pauses, String why) throws IOException, InterruptedException {
    if (pauses > 20 * LONGEST_WAIT_SECONDS) {
      throw new IOException(why + ":\n" + Files.readString(log()));
    }
    Thread.sleep(50);
  }

  /** Ends the server, and its sinks with it. Clients are left running. */
  public void stop() {
    end(daemons);
    modules.clear();
  }

  /** Has the server stop answering, and a second later die without tidying up. */
  public void crash() throws IOException, InterruptedException {
    for (Process daemon : daemons) {
      run("sh", "-c", "kill -STOP " + daemon.pid());
    }
    Thread.sleep(1000);
    daemons.forEach(Process::destroyForcibly);
    stop();
  }

  /** {@code channels} is a map such as "mono", or "front-left,front-right". */
  public void addSink(String sink, String description, String channels)
      throws IOException, InterruptedException {
    String module =
        pactl(
            "load-module",
            "module-null-sink",
            "sink_name=" + sink,
            "sink_properties=device.description=" + description,
            "format=float32le",
            "rate=" + Monitor.RATE,
            "channels=" + channels.split(",", -1).length,
            "channel_map=" + channels,
            // Or its monitor would record sound that the sink then takes back.
            "norewinds=1");
    modules.put(sink, module);
  }

  public void addSink(String sink) throws IOException, InterruptedException {
    addSink(sink, sink, Monitor.STEREO);
  }

  public void removeSink(String sink) throws IOException, InterruptedException {
    pactl("unload-module", modules.remove(sink));
  }

  public String pactl(String... arguments) throws IOException, InterruptedException {
    return run(Stream.concat(Stream.of("pactl"), Stream.of(arguments)).toArray(String[]::new));
  }

  private String run(String... command) throws IOException, InterruptedException {
    Process tool = command(List.of(command)).redirectErrorStream(true).start();
    if (!tool.waitFor(LONGEST_WAIT_SECONDS, TimeUnit.SECONDS)) {
      tool.destroyForcibly();
      throw new IOException(String.join(" ", command) + " did not end");
    }
    String printed = new String(tool.getInputStream().readAllBytes(), UTF_8).strip();
    if (tool.exitValue() != 0) {
      throw new IOException(String.join(" ", command) + ": " + printed);
    }
    return printed;
  }

  /** Records what a sink plays, in pieces of about this many milliseconds. */
  public Monitor record(String sink, String channels, int millis) throws IOException {
    int count = channels.split(",", -1).length;
    List<String> parec =
        List.of(
            "parec",
            "--device=" + sink + ".monitor",
            "--format=float32le",
            "--rate=" + Monitor.RATE,
            "--channels=" + count,
            "--channel-map=" + channels,
            "--latency-msec=" + millis);
    return new Monitor(
        client(command(parec).redirectError(ProcessBuilder.Redirect.DISCARD)), count);
  }

  /**
   * Starts a JVM on this one's class path, whose OpenAL sees only this server.
   *
   * @param lwjgl a folder of LWJGL's jars to use in place of this one's, or empty
   */
  public Process java(String lwjgl, List<String> flags, Class<?> main, String... arguments)
      throws IOException {
    List<String> classPath =
        new ArrayList<>(
            List.of(System.getProperty("java.class.path").split(File.pathSeparator, -1)));
    if (!lwjgl.isEmpty()) {
      classPath.removeIf(entry -> new File(entry).getName().matches("lwjgl.*\\.jar"));
      classPath.add(0, lwjgl + "/*");
    }
    List<String> java = new ArrayList<>();
    java.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    java.addAll(flags);
    java.add("-Djava.io.tmpdir=" + folder);
    java.addAll(List.of("-cp", String.join(File.pathSeparator, classPath), main.getName()));
    java.addAll(List.of(arguments));
    return client(command(java).redirectError(ProcessBuilder.Redirect.INHERIT));
  }

  private synchronized Process client(ProcessBuilder builder) throws IOException {
    clients.add(builder.start());
    return clients.get(clients.size() - 1);
  }

  private ProcessBuilder command(List<String> command) {
    ProcessBuilder builder = new ProcessBuilder(command);
    Map<String, String> environment = builder.environment();
    environment.keySet().removeIf(name -> name.matches("(PULSE|PIPEWIRE|ALSOFT|XDG)_.*|DISPLAY"));
    environment.put("HOME", folder.toString());
    environment.put("XDG_CONFIG_HOME", folder.toString());
    environment.put("XDG_RUNTIME_DIR", folder.toString());
    environment.put("PULSE_SERVER", "unix:" + folder.resolve("pulse/native"));
    environment.put("DBUS_SESSION_BUS_ADDRESS", "unix:path=" + folder.resolve("no-bus"));
    environment.put("DBUS_SYSTEM_BUS_ADDRESS", "unix:path=" + folder.resolve("no-bus"));
    environment.put("ALSOFT_DRIVERS", kind == Kind.PipeWire ? "pipewire,pulse" : "pulse");
    environment.put("ALSOFT_LOGLEVEL", System.getenv().getOrDefault("ALSOFT_LOGLEVEL", "0"));
    return builder;
  }

  private synchronized void end(List<Process> processes) {
    while (!processes.isEmpty()) {
      Process last = processes.remove(processes.size() - 1);
      last.destroy();
      last.onExit().completeOnTimeout(last, 5, TimeUnit.SECONDS).join().destroyForcibly();
    }
  }

  private void release() {
    end(clients);
    end(daemons);
    try (Stream<Path> files = Files.walk(folder)) {
      files.sorted(Comparator.reverseOrder()).forEach(file -> file.toFile().delete());
    } catch (IOException e) {
      System.err.println("Could not remove " + folder + ": " + e);
    }
  }

  @Override
  public void close() {
    release();
    Runtime.getRuntime().removeShutdownHook(exitHook);
  }
}
