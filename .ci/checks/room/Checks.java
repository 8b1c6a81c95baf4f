import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** Runs checks in browsers. Arguments: the checks' folder, then any browsers and checks to run. */
final class Checks {
  private Checks() {}

  public static void main(String[] args) throws Exception {
    Path folder = Path.of(args[0]);
    List<String> names = new ArrayList<>();
    List<Brand> brands = new ArrayList<>();
    for (String arg : List.of(args).subList(1, args.length)) {
      if (arg.endsWith("Check")) {
        names.add(arg);
      } else {
        brands.add(Brand.valueOf(arg.toUpperCase(Locale.ROOT)));
      }
    }
    int failures = 0;
    for (Brand brand : brands.isEmpty() ? List.of(Brand.values()) : brands) {
      for (String name : names.isEmpty() ? everyCheck(folder) : names) {
        try {
          ((Check) Class.forName(name).getDeclaredConstructor().newInstance()).runIn(brand, folder);
          System.out.println(name + " in " + brand + ": passed");
        } catch (Exception | AssertionError e) {
          failures++;
          System.out.println(name + " in " + brand + ": FAILED");
          e.printStackTrace();
        }
      }
    }
    System.exit(failures == 0 ? 0 : 1);
  }

  private static List<String> everyCheck(Path folder) throws Exception {
    try (Stream<Path> files = Files.list(folder)) {
      return files
          .map(file -> file.getFileName().toString())
          .filter(name -> name.matches(".+Check\\.java"))
          .map(name -> name.replace(".java", ""))
          .sorted()
          .toList();
    }
  }
}
