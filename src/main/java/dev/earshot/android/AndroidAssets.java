package dev.earshot.android;

import android.content.res.AssetManager;
import dev.earshot.spi.AssetSource;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Opens banks and audio files in an app's {@code assets} folder. */
public final class AndroidAssets implements AssetSource {
  private final AssetManager assets;
  private final String folder;

  private AndroidAssets(AssetManager assets, String folder) {
    this.assets = Objects.requireNonNull(assets, "assets");
    this.folder = folder;
  }

  /** All of the app's assets, from {@code Context.getAssets()}. */
  public static AndroidAssets of(AssetManager assets) {
    return new AndroidAssets(assets, "");
  }

  /** The assets under a folder of these. */
  public AndroidAssets folder(String name) {
    return new AndroidAssets(assets, path(name));
  }

  /**
   * The names of the files at any depth, in order, for {@code SoundBank.files}. Android takes one
   * slow call for each.
   *
   * @throws IOException if there are none
   */
  public List<String> names() throws IOException {
    List<String> names = new ArrayList<>();
    addFiles("", names);
    if (names.isEmpty()) {
      throw new IOException("assets/" + folder + " is not a folder with files in it");
    }
    Collections.sort(names);
    return names;
  }

  /** An APK holds no empty folder, so whatever has no children is a file. */
  private void addFiles(String name, List<String> names) throws IOException {
    String[] children = assets.list(path(name));
    if (children != null && children.length > 0) {
      for (String child : children) {
        addFiles(name.isEmpty() ? child : name + "/" + child, names);
      }
    } else if (!name.isEmpty()) {
      names.add(name);
    }
  }

  @Override
  public InputStream open(String name) throws IOException {
    return assets.open(path(name), AssetManager.ACCESS_RANDOM);
  }

  /** The asset manager knows no dots and no spare slashes. */
  private String path(String name) {
    List<String> parts = new ArrayList<>();
    for (String part : (folder + "/" + name).split("/", -1)) {
      if (part.equals("..") && !parts.isEmpty()) {
        parts.remove(parts.size() - 1);
      } else if (!part.isEmpty() && !part.equals(".")) {
        parts.add(part);
      }
    }
    return String.join("/", parts);
  }

  /** Equal sources share their decoded files. */
  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof AndroidAssets that
        && assets.equals(that.assets)
        && folder.equals(that.folder);
  }

  @Override
  public int hashCode() {
    return Objects.hash(assets, folder);
  }
}
