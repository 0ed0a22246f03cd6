package dev.pekoe.assets;

import dev.pekoe.assets.internal.Clip;
import dev.pekoe.assets.internal.Kinds;
import dev.pekoe.diagnostics.internal.Spelling;
import dev.pekoe.ecs.World;
import dev.pekoe.internal.Internal;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;

/**
 * Tracks which assets exist and which have loaded. The answers depend on the network, so use them
 * only for drawing, and never in a system.
 */
public final class AssetManager {
  /**
   * The size at which an image is meant to be drawn.
   *
   * @param width in world units
   * @param height in world units
   */
  public record Size(double width, double height) {}

  private static final Size UNKNOWN = new Size(32, 32);

  private final Map<String, Size> sizes = new HashMap<>();
  private final List<String> keys = new ArrayList<>();
  private final Map<String, String> kinds = new HashMap<>();
  private final Set<String> loaded = new HashSet<>();
  private final Set<String> reported = new HashSet<>();
  private final Map<String, Clip> clips = new HashMap<>();
  private final Consumer<String> warnings;

  /**
   * A manager with no assets yet, which tells {@code warnings} of problems.
   *
   * @hidden
   */
  @Internal("the session and the page make one")
  public AssetManager(Consumer<String> warnings) {
    this.warnings = warnings;
  }

  /** Returns the asset manager of a world. */
  public static AssetManager of(World world) {
    return world.service(AssetManager.class);
  }

  /** Whether an asset is ready to be drawn or played. */
  public boolean isLoaded(String key) {
    return loaded.contains(key);
  }

  /**
   * How many assets are ready.
   *
   * @hidden
   */
  @Internal("a picture is drawn again when an image or a font comes late")
  public int loadedCount() {
    return loaded.size();
  }

  /**
   * Notes that the build has an asset, of one of the {@link Kinds}.
   *
   * @hidden
   */
  @Internal("the loader and the tools list what the build has")
  public void declare(String key, String kind) {
    if (kinds.put(key, kind) == null) {
      keys.add(key);
    }
  }

  /**
   * Notes that an asset is ready. The loader calls this.
   *
   * @hidden
   */
  @Internal("the loader, in web, reports through it")
  public void markLoaded(String key) {
    loaded.add(key);
  }

  /**
   * Notes an image's size. The loader calls this.
   *
   * @hidden
   */
  @Internal("the loader, in web, reports through it")
  public void setSize(String key, Size size) {
    sizes.put(key, size);
  }

  /**
   * Returns the size of an image or a frame: its size in pixels, divided by its sheet's scale. For
   * an animation, this is the size of the first frame. It is 32 by 32 if the image has not loaded.
   */
  public Size size(String key) {
    Size size = sizes.get(key);
    if (size == null) {
      expect(key, Kinds.IMAGE);
      return sizes.getOrDefault(frameAt(key, 0), UNKNOWN);
    }
    return size;
  }

  /**
   * Notes an animation of a sprite sheet. The loader calls this.
   *
   * @hidden
   */
  @Internal("the loader, in web, reports through it")
  public void addClip(String key, Clip clip) {
    declare(key, Kinds.IMAGE);
    markLoaded(key);
    clips.put(key, clip);
  }

  /**
   * The frame that an animation shows at a time. Any other key is returned as it is.
   *
   * @hidden
   */
  @Internal("graphics resolves keys with it")
  public String frameAt(String key, double seconds) {
    Clip clip = clips.get(key);
    return clip == null ? key : clip.frameAt(seconds);
  }

  /**
   * The same as {@link #frameAt}, but a frame stays itself even if an animation has its name.
   *
   * @hidden
   */
  @Internal("graphics resolves keys with it")
  public String imageAt(String key, double seconds) {
    return sizes.containsKey(key) ? key : frameAt(key, seconds);
  }

  /**
   * Warns, once for each asset, that it could not be loaded.
   *
   * @hidden
   */
  @Internal("the loader, in web, reports through it")
  public void markFailed(String key, String cause) {
    if (reported.add(key)) {
      warnings.accept("Could not load " + key + ": " + cause);
    }
  }

  /**
   * Warns, once for each key, if a game uses a key that names no file, or one of another kind.
   *
   * @hidden
   */
  @Internal("other packages check a game's keys with it")
  public void expect(String key, String kind) {
    String actual = kinds.get(key);
    if (kind.equals(actual) || reported.contains(key)) {
      return;
    }
    if (actual != null) {
      markFailed(key, "it is " + actual + ", but is used as " + kind);
      return;
    }
    String nearest = Spelling.nearest(key, keys);
    markFailed(
        key,
        "the build has no such file" + (nearest == null ? "" : ". Did you mean " + nearest + "?"));
  }
}
