package dev.pekoe.assets;

import java.util.Collection;
import java.util.HashSet;
import java.util.Set;
import java.util.function.Consumer;

/**
 * Knows which assets there are and which could be loaded. That depends on the network, so drawing
 * may ask it and the rules of a game must not.
 */
public final class AssetManager {
  private final Set<String> keys;
  private final Set<String> loaded = new HashSet<>();
  private final Set<String> reported = new HashSet<>();
  private final Consumer<String> warnings;

  /** A manager of the given assets, none loaded yet, that tells {@code warnings} of problems. */
  public AssetManager(Collection<String> keys, Consumer<String> warnings) {
    this.keys = new HashSet<>(keys);
    this.warnings = warnings;
  }

  /** Whether an asset is ready to be drawn or played. */
  public boolean isLoaded(String key) {
    return loaded.contains(key);
  }

  /** Notes that an asset is ready. The loader calls this. */
  public void markLoaded(String key) {
    loaded.add(key);
  }

  /** Warns, once for each asset, that it could not be loaded. */
  public void markFailed(String key, String cause) {
    if (reported.add(key)) {
      warnings.accept("Could not load " + key + ": " + cause);
    }
  }

  /** Warns, once for each key, if a game uses a key that names no file. */
  public void expect(String key) {
    if (!keys.contains(key)) {
      markFailed(key, "the build has no such file");
    }
  }
}
