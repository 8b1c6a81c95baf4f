package dev.earshot.spi;

import java.io.IOException;
import java.io.InputStream;
import java.net.URISyntaxException;
import java.net.URL;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.Paths;
import org.jspecify.annotations.Nullable;

record ClassPathAssets(Class<?> owner) implements AssetSource {
  @Override
  public InputStream open(String name) throws IOException {
    String resource = name.startsWith("/") ? name : "/" + name;
    Path file = fileAt(owner.getResource(resource));
    InputStream stream =
        file == null ? owner.getResourceAsStream(resource) : FolderAssets.openFile(file);
    if (stream == null) {
      throw new NoSuchFileException(name);
    }
    return stream;
  }

  private static @Nullable Path fileAt(@Nullable URL url) {
    try {
      return url != null && url.getProtocol().equals("file") ? Paths.get(url.toURI()) : null;
    } catch (URISyntaxException | IllegalArgumentException e) {
      // The loader can still read what it names so loosely.
      return null;
    }
  }
}
