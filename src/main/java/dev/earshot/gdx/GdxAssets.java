package dev.earshot.gdx;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.assets.loaders.FileHandleResolver;
import com.badlogic.gdx.files.FileHandle;
import com.badlogic.gdx.utils.GdxRuntimeException;
import dev.earshot.internal.text.Causes;
import dev.earshot.spi.AssetSource;
import java.io.IOException;
import java.io.InputStream;
import org.jspecify.annotations.Nullable;

/** Opens banks and audio files through libGDX's file handles. */
public final class GdxAssets implements AssetSource {
  private static final GdxAssets INTERNAL = of(name -> Gdx.files.internal(name));

  private final FileHandleResolver resolver;

  /** Sources with equal origins share their decoded files. */
  private final Object origin;

  private GdxAssets(FileHandleResolver resolver, Object origin) {
    this.resolver = resolver;
    this.origin = origin;
  }

  /** The game's internal files. */
  public static GdxAssets internal() {
    return INTERNAL;
  }

  /** The files under a folder of any file type. */
  public static GdxAssets folder(FileHandle folder) {
    return new GdxAssets(folder::child, folder);
  }

  /** The files that a resolver finds, such as an asset manager's. */
  public static GdxAssets of(FileHandleResolver resolver) {
    return new GdxAssets(resolver, resolver);
  }

  @Override
  public InputStream open(String name) throws IOException {
    try {
      return resolver.resolve(name).read();
    } catch (GdxRuntimeException e) {
      throw new IOException(Causes.of(e), e);
    }
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof GdxAssets assets && origin.equals(assets.origin);
  }

  @Override
  public int hashCode() {
    return origin.hashCode();
  }
}
