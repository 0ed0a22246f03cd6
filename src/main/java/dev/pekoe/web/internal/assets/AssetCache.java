package dev.pekoe.web.internal.assets;

import dev.pekoe.assets.AssetManager;
import dev.pekoe.assets.internal.Kinds;
import dev.pekoe.diagnostics.internal.Warnings;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.canvas.CanvasImageSource;
import org.teavm.jso.webaudio.AudioBuffer;

/** The assets that have been decoded so far, by key. */
public final class AssetCache {
  public final AssetManager manager = new AssetManager(Warnings::once);
  private final Map<String, Texture> pictures = new HashMap<>();
  private final Map<String, Sound> sounds = new HashMap<>();
  private String lastKey = "";
  private @Nullable Texture lastPicture;
  private int edition;
  private final AssetLoader loader;
  private final List<Runnable> waiters = new ArrayList<>();
  private boolean waiting;

  AssetCache(AssetLoader loader) {
    this.loader = loader;
  }

  /** Fetches a game's own assets, unless that has been done. Only then is anything run after. */
  public void fetchFor(String game, Runnable after) {
    loader.fetchGame(game, after);
  }

  /** Fetches them with no progress bar, and tells when the pictures among them are there. */
  public void fetchBehindMenu(String game, Runnable drawable) {
    loader.fetchBehindMenu(game, drawable);
  }

  /** Whether a game's assets are on their way, so that it should be neither run nor drawn. */
  public boolean isWaiting() {
    return waiting;
  }

  /** Runs something as soon as nothing is waited for, which may be now. */
  public void whenReady(Runnable waiter) {
    waiters.add(waiter);
    setWaiting(waiting);
  }

  void setWaiting(boolean on) {
    waiting = on;
    while (!waiting && !waiters.isEmpty()) {
      waiters.remove(0).run();
    }
  }

  /** Goes up whenever a picture is replaced, which outdates all that was made from it. */
  public int edition() {
    return edition;
  }

  /** How many pictures have arrived. */
  public int pictureCount() {
    return pictures.size();
  }

  /** After a lost context. A game with no images to replace may still have drawn pictures. */
  void outdate() {
    edition++;
  }

  void add(String key, Texture picture, double width, double height) {
    if (pictures.put(key, picture) != null) {
      edition++;
      lastPicture = null;
    }
    manager.declare(key, Kinds.IMAGE);
    manager.markLoaded(key);
    manager.setSize(key, new AssetManager.Size(width, height));
  }

  void add(String key, AudioBuffer sound) {
    sounds.put(key, new Sound(sound));
    manager.markLoaded(key);
  }

  /** That of an animation is its first frame. Sprites come in runs, so the last is kept at hand. */
  public @Nullable Texture picture(String key) {
    if (lastPicture == null || !key.equals(lastKey)) {
      lastKey = key;
      lastPicture = pictures.get(key);
      if (lastPicture == null) {
        lastPicture = pictures.get(manager.frameAt(key, 0));
      }
    }
    if (lastPicture == null) {
      manager.expect(key, Kinds.IMAGE);
    }
    return lastPicture;
  }

  public @Nullable CanvasImageSource image(String key) {
    Texture picture = picture(manager.frameAt(key, 0));
    return picture == null ? null : picture.image;
  }

  public @Nullable Sound sound(String key) {
    manager.expect(key, Kinds.SOUND);
    return sounds.get(key);
  }
}
