import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * One subject, checked in a new browser and a new folder. Each subclass whose name ends in "Check"
 * is run. It also fails if the page logs an error, or fetches from another origin.
 */
abstract class Check {
  static final Duration PATIENCE =
      Duration.ofSeconds(Long.parseLong(System.getenv().getOrDefault("ROOM_PATIENCE", "90")));

  static final String BACKSPACE = "\uE003";
  static final String TAB = "\uE004";
  static final String ENTER = "\uE007";
  static final String ESCAPE = "\uE00C";
  static final String END = "\uE010";
  static final String HOME = "\uE011";
  static final String LEFT = "\uE012";
  static final String UP = "\uE013";
  static final String RIGHT = "\uE014";
  static final String DOWN = "\uE015";

  private static final String CLI = "dev.earshot.tools.cli.Main";

  Browser page;

  /** Programs run here, and downloads land here. */
  Path work;

  private final List<Program> programs = new ArrayList<>();
  private final List<String> expectedErrors = new ArrayList<>();
  Path fixtures;
  private Path scratch;

  abstract void run() throws Exception;

  final void runIn(Brand brand, Path folder) throws Exception {
    fixtures = folder;
    scratch = Files.createTempDirectory("earshot-check");
    work = Files.createDirectory(scratch.resolve("work"));
    try {
      page = new Browser(brand, startDriver(brand), work);
      try {
        run();
        page.expect(
            "performance.getEntriesByType('resource').every(({ name }) => name.startsWith('data:') || new URL(name).origin === location.origin)");
      } catch (Exception | AssertionError e) {
        page.screenshot("failure");
        page.errors().forEach(System.err::println);
        throw e;
      }
      for (String error : page.errors()) {
        require(expectedErrors.stream().anyMatch(error::contains), "The browser logged " + error);
      }
    } finally {
      programs.forEach(Program::close);
      try (Stream<Path> files = Files.walk(scratch)) {
        files.sorted(Comparator.reverseOrder()).map(Path::toFile).forEach(File::delete);
      }
    }
  }

  /** The browser plays to a sound server of its own, whose one device discards the sound. */
  private Program startDriver(Brand brand) throws Exception {
    Path socket = scratch.resolve("sound.socket");
    ProcessBuilder server =
        new ProcessBuilder(
            "pulseaudio",
            "-n",
            "--exit-idle-time=-1",
            "--use-pid-file=no",
            "--disable-shm",
            "--realtime=no",
            "--high-priority=no",
            "--load=module-null-sink rate=48000",
            "--load=module-native-protocol-unix auth-anonymous=1 socket=" + socket);
    ProcessBuilder driver = new ProcessBuilder(brand.driver);
    for (ProcessBuilder command : List.of(server, driver)) {
      for (String name : List.of("HOME", "TMPDIR", "XDG_RUNTIME_DIR")) {
        command.environment().put(name, scratch.toString());
      }
      command.environment().put("PULSE_SERVER", "unix:" + socket);
    }
    start(server);
    await("the sound server starts", () -> Files.exists(socket));
    return start(driver);
  }

  /** Copies files that lie beside the checks into {@link #work}. */
  final void copy(String... names) throws IOException {
    for (String name : names) {
      Files.copy(fixtures.resolve(name), work.resolve(name));
    }
  }

  /** Writes a file in {@link #work} in one step, as an editor does. */
  final void save(String name, String text) throws IOException {
    Path draft = Files.writeString(scratch.resolve("draft"), text);
    Files.move(draft, work.resolve(name), StandardCopyOption.ATOMIC_MOVE);
  }

  /** Starts a program in {@link #work}. It is ended with the check. */
  final Program start(ProcessBuilder command) throws IOException {
    Program program = new Program(command.directory(work.toFile()), scratch);
    programs.add(program);
    return program;
  }

  /** Starts a class of Earshot's or of the checks'. */
  final Program java(String mainClass, String... args) throws IOException {
    String classPath =
        Stream.of(System.getProperty("java.class.path").split(File.pathSeparator))
            .map(entry -> new File(entry).getAbsolutePath())
            .collect(Collectors.joining(File.pathSeparator));
    List<String> command =
        new ArrayList<>(List.of("java", "-Djava.io.tmpdir=" + scratch, "-cp", classPath, mainClass));
    command.addAll(List.of(args));
    return start(new ProcessBuilder(command));
  }

  /** Runs the command line to its end. */
  final Program earshot(String... args) throws Exception {
    Program program = java(CLI, args);
    program.awaitStatus();
    return program;
  }

  /** Starts {@code earshot room} on a free port, opens its page, and gives its address. */
  final String openRoom(String... options) throws Exception {
    String[] args =
        Stream.concat(Stream.of("room", "--port", "0"), Stream.of(options)).toArray(String[]::new);
    String address = java(CLI, args).awaitOutput("(?m)^(http://127\\S+)\\s");
    page.open(address);
    return address;
  }

  /** Types over the number in a box. */
  final void type(String name, String keys) throws Exception {
    String box = "[type=number][data-name=" + name + "]";
    page.click(box);
    page.value("$('" + box + "').select()");
    page.press(keys);
  }

  /** Lets the browser log errors that hold these words, such as a request's status of 400. */
  final void expectError(String words) {
    expectedErrors.add(words);
  }

  static void require(boolean condition, String failure) {
    if (!condition) {
      throw new AssertionError(failure);
    }
  }

  static void await(String what, Callable<Boolean> condition) throws Exception {
    long giveUp = System.nanoTime() + PATIENCE.toNanos();
    while (!condition.call()) {
      require(System.nanoTime() - giveUp < 0, "Never true: " + what);
      Thread.sleep(100);
    }
  }
}
