package dev.pekoe.web;

import dev.pekoe.assets.AssetManager;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.canvas.CanvasImageSource;
import org.teavm.jso.webaudio.AudioBuffer;

/** The assets that have been decoded so far, by key. */
final class Library {
  final AssetManager manager;
  private final Map<String, Picture> pictures = new HashMap<>();
  private final Map<String, AudioBuffer> sounds = new HashMap<>();
  private String lastKey = "";
  private @Nullable Picture lastPicture;

  Library(List<String> keys) {
    manager = new AssetManager(keys, Browser::warn);
  }

  void add(String key, Picture picture, double width, double height) {
    pictures.put(key, picture);
    manager.markLoaded(key);
    manager.setSize(key, new AssetManager.Size(width, height));
  }

  void add(String key, AudioBuffer sound) {
    sounds.put(key, sound);
    manager.markLoaded(key);
  }

  /** Sprites come in runs of one image, so the last is kept at hand. */
  @Nullable Picture picture(String key) {
    if (lastPicture == null || !key.equals(lastKey)) {
      lastKey = key;
      lastPicture = pictures.get(key);
    }
    if (lastPicture == null) {
      manager.expect(key);
    }
    return lastPicture;
  }

  @Nullable CanvasImageSource image(String key) {
    Picture picture = picture(manager.frameAt(key, 0));
    return picture == null ? null : picture.image;
  }

  @Nullable AudioBuffer sound(String key) {
    manager.expect(key);
    return sounds.get(key);
  }
}
