package dev.earshot.release;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class LinksTest {
  @Test
  void everyRelativeLinkResolves() throws IOException {
    List<String> broken = new ArrayList<>();
    int links = 0;
    for (Page page : Page.all()) {
      for (String link : page.relativeLinks()) {
        links++;
        String[] parts = link.split("#", 2);
        Path target = parts[0].isEmpty() ? page.file() : page.file().resolveSibling(parts[0]);
        if (!Files.exists(target)
            || (parts.length == 2 && !Page.read(target).anchors().contains(parts[1]))) {
          broken.add(page + " -> " + link);
        }
      }
    }
    assertThat(links).isPositive();
    assertThat(broken).isEmpty();
  }

  @Test
  void theReadmeListsEveryPageOfTheManual() throws IOException {
    List<Path> listed =
        Page.read(Path.of("README.md")).relativeLinks().stream().map(Path::of).toList();
    List<Path> manual =
        Page.all().stream().map(Page::file).filter(file -> file.startsWith("docs")).toList();
    assertThat(listed).containsAll(manual);
  }
}
