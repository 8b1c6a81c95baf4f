package dev.earshot.openal;

import dev.earshot.internal.text.Warnings;
import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.lwjgl.openal.ALC;
import org.lwjgl.system.APIUtil;
import org.lwjgl.system.Configuration;
import org.lwjgl.system.Library;
import org.lwjgl.system.SharedLibrary;

/**
 * Loads OpenAL, or says which artifact is missing. OpenAL Soft picks its back end once, and never
 * connects again to a sound server that has restarted. So for a new server a fresh copy of the
 * library is loaded, beside the one that the host may be using.
 */
final class Natives {
  /** A copy runs threads of its own, and so can never be unloaded. */
  private static final int MOST_COPIES = 32;

  private static final SoundServer SERVER =
      new SoundServer(Platform.HAS_SOUND_SERVER ? System.getenv() : Map.of());

  private static @Nullable AlLibrary library;
  private static @Nullable String fault;
  private static @Nullable String path;
  private static int copies;

  private Natives() {}

  /** The newest copy. Until this has passed, no class that uses LWJGL may be touched. */
  static synchronized AlLibrary library() throws NoSoundException {
    if (library == null && fault == null) {
      fault = load();
    }
    if (library == null) {
      throw new NoSoundException(Objects.requireNonNull(fault));
    }
    if (path != null
        && copies < MOST_COPIES
        && SERVER.wantsNewConnection(System.nanoTime() / 1e9)) {
      copies++;
      try {
        library = Lwjgl.loadCopy(new File(path));
      } catch (IOException | LinkageError | RuntimeException e) {
        new Warnings().report("OpenAL could not be loaded again for a new sound server", e);
      }
    }
    return library;
  }

  /** How often it has been loaded again. */
  static synchronized int copies() {
    return copies;
  }

  static synchronized void foundNoDevice() {
    SERVER.foundNoDevice();
  }

  private static @Nullable String load() {
    if (!isPresent("org.lwjgl.system.Library")) {
      return missingClasses("lwjgl");
    }
    if (!isPresent("org.lwjgl.openal.ALC")) {
      return missingClasses("lwjgl-openal");
    }
    String artifact = "lwjgl";
    try {
      Lwjgl.loadCore();
      artifact = "lwjgl-openal";
      library = Lwjgl.loadOpenAl();
      return null;
    } catch (NoSoundException e) {
      return e.getMessage();
    } catch (LinkageError | RuntimeException e) {
      return "a native library did not load: add org.lwjgl:%s with the classifier %s, in the version of LWJGL's other modules%s (%s)"
          .formatted(
              artifact,
              classifier(System.getProperty("os.name"), System.getProperty("os.arch")),
              moduleHint(),
              e);
    }
  }

  private static boolean isPresent(String className) {
    try {
      Class.forName(className, false, Natives.class.getClassLoader());
      return true;
    } catch (ClassNotFoundException | LinkageError e) {
      return false;
    }
  }

  private static String missingClasses(String artifact) {
    return "LWJGL is missing: add org.lwjgl:" + artifact + moduleHint();
  }

  private static String moduleHint() {
    return Natives.class.getModule().isNamed()
        ? ", and run with --add-modules org.lwjgl.natives,org.lwjgl.openal.natives"
        : "";
  }

  static String classifier(String os, String arch) {
    String system =
        os.startsWith("Windows")
            ? "windows"
            : os.startsWith("Mac") ? "macos" : os.toLowerCase(Locale.ROOT);
    String processor =
        switch (arch) {
          case "amd64", "x86_64" -> "";
          case "aarch64" -> "-arm64";
          case "arm" -> "-arm32";
          default -> "-" + arch;
        };
    return "natives-" + system + processor;
  }

  /** Apart, so that the outer class links without LWJGL. */
  private static final class Lwjgl {
    static void loadCore() {
      Library.initialize();
    }

    static AlLibrary loadOpenAl() throws NoSoundException {
      if (Configuration.OPENAL_EXPLICIT_INIT.get(false) && !isCreated()) {
        ALC.create();
      }
      if (ALC.getFunctionProvider() instanceof SharedLibrary shared) {
        path = shared.getPath();
        // A second reference keeps the code mapped if the host calls ALC.destroy() while we play.
        APIUtil.apiCreateLibrary(Objects.requireNonNullElse(path, shared.getName()));
      }
      return new AlLibrary(ALC.getFunctionProvider());
    }

    /** The system loads a file only once, so the copy is made from another file. */
    static AlLibrary loadCopy(File original) throws IOException, NoSoundException {
      // Where LWJGL could put the original, code may run.
      Path folder = original.getAbsoluteFile().getParentFile().toPath();
      Path copy =
          Files.isWritable(folder)
              ? Files.createTempFile(folder, "earshot-openal", ".so")
              : Files.createTempFile("earshot-openal", ".so");
      try {
        try (OutputStream out = Files.newOutputStream(copy)) {
          Files.copy(original.toPath(), out);
        }
        return new AlLibrary(APIUtil.apiCreateLibrary(copy.toString()));
      } finally {
        Files.deleteIfExists(copy);
      }
    }

    private static boolean isCreated() {
      try {
        return ALC.getFunctionProvider() != null;
      } catch (IllegalStateException notYet) {
        return false;
      }
    }
  }
}
