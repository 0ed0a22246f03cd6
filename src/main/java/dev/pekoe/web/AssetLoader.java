package dev.pekoe.web;

import dev.pekoe.assets.AssetManager;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSObject;
import org.teavm.jso.canvas.CanvasImageSource;
import org.teavm.jso.core.JSArray;
import org.teavm.jso.core.JSString;
import org.teavm.jso.typedarrays.ArrayBuffer;
import org.teavm.jso.webaudio.AudioBuffer;

/** Decodes every asset that the loader has downloaded, behind the progress bar. */
final class AssetLoader {
  /** What has been decoded so far, by key. */
  record Library(
      AssetManager manager,
      Map<String, CanvasImageSource> images,
      Map<String, AudioBuffer> sounds) {}

  /** After this long an asset is named as missing. It is still used if it comes later. */
  private static final int PATIENCE_MS = 8000;

  private final Library library;
  private final Consumer<Library> ready;
  private final List<String> keys = new ArrayList<>();

  /** What the start of the game still waits for: images to decode, and sounds to download. */
  private final Set<String> awaited = new HashSet<>();

  private AssetLoader(Consumer<Library> ready) {
    this.ready = ready;
    JSArray<JSString> listed = listedKeys();
    for (int i = 0; i < listed.getLength(); i++) {
      keys.add(listed.get(i).stringValue());
    }
    library = new Library(new AssetManager(keys, Browser::warn), new HashMap<>(), new HashMap<>());
  }

  static void load(Consumer<Library> ready) {
    AssetLoader loader = new AssetLoader(ready);
    loader.awaited.addAll(loader.keys);
    for (String key : loader.keys) {
      Browser.<ArrayBuffer>await(
          read(key), bytes -> loader.decode(key, bytes), cause -> loader.fail(key, cause));
    }
    Browser.after(PATIENCE_MS, loader::giveUp);
    loader.showProgress();
  }

  private void decode(String key, ArrayBuffer bytes) {
    if (key.endsWith(".wav") || key.endsWith(".mp3") || key.endsWith(".ogg")) {
      Browser.<AudioBuffer>await(
          decodeSound(bytes),
          sound -> {
            library.sounds().put(key, sound);
            library.manager().markLoaded(key);
          },
          cause -> fail(key, cause));
      settle(key);
    } else {
      Browser.<CanvasImageSource>await(
          decodeImage(bytes),
          image -> {
            library.images().put(key, image);
            library.manager().markLoaded(key);
            settle(key);
          },
          cause -> fail(key, cause));
    }
  }

  private void giveUp() {
    for (String key : keys) {
      if (!library.manager().isLoaded(key)) {
        fail(key, "it is not ready after " + PATIENCE_MS / 1000 + " seconds");
      }
    }
  }

  private void fail(String key, String cause) {
    library.manager().markFailed(key, cause);
    settle(key);
  }

  private void settle(String key) {
    if (awaited.remove(key)) {
      showProgress();
    }
  }

  private void showProgress() {
    Dom.byId("progress").setAttribute("max", Integer.toString(keys.size() + 1));
    Dom.byId("progress").setAttribute("value", Integer.toString(keys.size() + 1 - awaited.size()));
    if (awaited.isEmpty()) {
      Dom.byId("loading").setHidden(true);
      ready.accept(library);
    }
  }

  @JSBody(script = "return window.pekoeSite.keys;")
  private static native JSArray<JSString> listedKeys();

  @JSBody(params = "key", script = "return window.pekoeSite.read(key);")
  private static native JSObject read(String key);

  @JSBody(params = "bytes", script = "return createImageBitmap(new Blob([bytes]));")
  private static native JSObject decodeImage(ArrayBuffer bytes);

  /** An offline context needs no gesture, where a live one would log a warning. */
  @JSBody(
      params = "bytes",
      script =
          "return new Promise(function (done) { done(new OfflineAudioContext(1, 1,"
              + " 48000).decodeAudioData(bytes)); });")
  private static native JSObject decodeSound(ArrayBuffer bytes);
}
