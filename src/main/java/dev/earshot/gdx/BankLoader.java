package dev.earshot.gdx;

import com.badlogic.gdx.assets.AssetDescriptor;
import com.badlogic.gdx.assets.AssetLoaderParameters;
import com.badlogic.gdx.assets.AssetManager;
import com.badlogic.gdx.assets.loaders.AsynchronousAssetLoader;
import com.badlogic.gdx.assets.loaders.FileHandleResolver;
import com.badlogic.gdx.files.FileHandle;
import com.badlogic.gdx.utils.Array;
import dev.earshot.Audio;
import dev.earshot.SoundBank;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Lets an {@code AssetManager} load a bank into an engine. The asset is loaded once its audio files
 * have loaded or failed.
 */
public final class BankLoader extends AsynchronousAssetLoader<BankAsset, BankLoader.Parameters> {
  /** For a bank that builds on another. */
  public static final class Parameters extends AssetLoaderParameters<BankAsset> {
    private final String base;

    /** The bank may use the sounds, groups, buses and curves of this one, which is loaded first. */
    public Parameters(String base) {
      this.base = Objects.requireNonNull(base, "base");
    }
  }

  private final Audio engine;
  private final GdxAssets source;

  /** Between the two steps of a load. A manager gives a loader one asset at a time. */
  private volatile @Nullable BankAsset loading;

  /** Finds banks and their audio files with the resolver. */
  public BankLoader(FileHandleResolver resolver, Audio engine) {
    super(resolver);
    this.engine = engine;
    source = GdxAssets.of(resolver);
  }

  @Override
  @SuppressWarnings("rawtypes") // libGDX's signature.
  public Array<AssetDescriptor> getDependencies(
      String fileName, FileHandle file, @Nullable Parameters parameters) {
    Array<AssetDescriptor> needed = new Array<>();
    if (parameters != null) {
      needed.add(new AssetDescriptor<>(parameters.base, BankAsset.class));
    }
    return needed;
  }

  @Override
  public void loadAsync(
      AssetManager manager, String fileName, FileHandle file, @Nullable Parameters parameters) {
    SoundBank bank =
        parameters == null
            ? SoundBank.load(source, fileName)
            : manager.get(parameters.base, BankAsset.class).bank().extend(source, fileName);
    loading = new BankAsset(engine, bank);
    engine.loading().await();
  }

  @Override
  public BankAsset loadSync(
      AssetManager manager, String fileName, FileHandle file, @Nullable Parameters parameters) {
    BankAsset loaded = Objects.requireNonNull(loading);
    loading = null;
    return loaded;
  }

  @Override
  public void unloadAsync(
      AssetManager manager, String fileName, FileHandle file, @Nullable Parameters parameters) {
    BankAsset cancelled = loading;
    loading = null;
    if (cancelled != null) {
      cancelled.dispose();
    }
  }
}
