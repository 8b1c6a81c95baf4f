package dev.earshot.release;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import dev.earshot.release.Page.Block;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.ForwardingJavaFileManager;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.StandardLocation;
import javax.tools.ToolProvider;

/** Compiles Java blocks as the bodies of methods, with {@code audio} and {@code bank} in scope. */
final class Snippets {
  private static final String IMPORTS =
      Stream.concat(
                  Exported.PACKAGES.stream(),
                  Stream.of(
                      "java.io",
                      "java.nio.file",
                      "java.time",
                      "java.util",
                      "java.util.concurrent",
                      "java.util.function"))
              .map(name -> "import " + name + ".*; ")
              .collect(joining())
          + "import org.joml.Vector3f; import org.joml.Vector3fc; ";

  private Snippets() {}

  /** The compiler's errors, each with its page and line. */
  static List<String> errors(List<Block> blocks, Path classes) throws IOException {
    JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
    DiagnosticCollector<JavaFileObject> found = new DiagnosticCollector<>();
    List<Source> sources =
        IntStream.range(0, blocks.size())
            .mapToObj(i -> new Source("Snippet" + i, blocks.get(i)))
            .toList();
    List<String> options = List.of("-proc:none", "--release", "17", "-d", classes.toString());
    try (JavaFileManager files =
        new AsAGameSeesIt(compiler.getStandardFileManager(null, null, UTF_8))) {
      compiler.getTask(null, files, found, options, null, sources).call();
    }
    return found.getDiagnostics().stream()
        .filter(each -> each.getKind() == Diagnostic.Kind.ERROR)
        .map(each -> place(each) + each.getMessage(Locale.ROOT))
        .toList();
  }

  private static String place(Diagnostic<? extends JavaFileObject> error) {
    return error.getSource() instanceof Source source
        ? source.block.file() + ":" + (source.block.line() + error.getLineNumber() - 1) + ": "
        : "";
  }

  private static final class Source extends SimpleJavaFileObject {
    private final String className;
    private final Block block;

    Source(String className, Block block) {
      super(URI.create("string:///" + className + ".java"), Kind.SOURCE);
      this.className = className;
      this.block = block;
    }

    /** All that is added comes on the first line, which stands for the fence. */
    @Override
    public String getCharContent(boolean ignoreEncodingErrors) {
      return "%s class %s { Audio audio; SoundBank bank; void run() throws Exception { %s\n%s}}"
          .formatted(IMPORTS, className, block.given().replace('\n', ' '), block.code());
    }
  }

  /** Hides the internals, the tests and every library but JOML, JSpecify and the hosts. */
  private static final class AsAGameSeesIt extends ForwardingJavaFileManager<JavaFileManager> {
    AsAGameSeesIt(JavaFileManager all) {
      super(all);
    }

    @Override
    public Iterable<JavaFileObject> list(
        Location location, String name, Set<JavaFileObject.Kind> kinds, boolean recurse)
        throws IOException {
      Iterable<JavaFileObject> all = super.list(location, name, kinds, recurse);
      if (location != StandardLocation.CLASS_PATH
          || name.matches("org\\.(joml|jspecify).*|com\\.(badlogic|jme3).*|android.*")) {
        return all;
      }
      return StreamSupport.stream(all.spliterator(), false)
          .filter(
              file -> Exported.PACKAGES.contains(name) && !file.getName().contains("test-classes"))
          .toList();
    }
  }
}
