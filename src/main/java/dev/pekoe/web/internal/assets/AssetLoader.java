package dev.pekoe.web.internal.assets;

import dev.pekoe.assets.internal.Kinds;
import dev.pekoe.web.internal.dom.Browser;
import dev.pekoe.web.internal.dom.Dom;
import dev.pekoe.web.internal.dom.FirstScreen;
import dev.pekoe.web.internal.dom.Notices;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSObject;
import org.teavm.jso.browser.Performance;
import org.teavm.jso.core.JSArray;
import org.teavm.jso.core.JSString;
import org.teavm.jso.dom.html.HTMLElement;
import org.teavm.jso.typedarrays.ArrayBuffer;
import org.teavm.jso.webaudio.AudioBuffer;

/**
 * Decodes the assets as they download, behind the progress bar, and the images again if the browser
 * loses them.
 */
public final class AssetLoader {
  /** Once nothing has come for this long, the rest are named as missing, but used if they come. */
  private static final int PATIENCE_MS = 8000;

  private final AssetCache library = new AssetCache(this);
  private final Notices notices;
  private final List<String> keys = Browser.toList(listedKeys());

  /** What the page still waits for: images and fonts to decode, and perhaps sounds to download. */
  private final List<String> awaited = new ArrayList<>();

  /** Those of games that have not been chosen. */
  private final List<String> unasked = new ArrayList<>();

  /** The pictures of the game behind the menu that are on their way. */
  private final List<String> coming = new ArrayList<>();

  /** Sounds that nothing waits for. They are not asked for until those pictures have arrived. */
  private final List<String> postponed = new ArrayList<>();

  private final List<String> undelivered = new ArrayList<>();

  /** Kept so that the images can be made again without the network. */
  private final Map<String, ArrayBuffer> imageFiles = new HashMap<>();

  private final ContextLoss contextLoss = new ContextLoss(this::remakeImages);
  private Runnable whenReady = () -> {};
  private Runnable whenCome = () -> {};
  private double lastArrivalMs;

  /** Until then the loader moves the progress bar, by the bytes of the code and the assets. */
  private boolean started;

  private int steps;
  private int losses;
  private @Nullable HTMLElement notice;

  private AssetLoader(Notices notices) {
    this.notices = notices;
    keys.forEach(key -> library.manager.declare(key, Kinds.ofFile(kind(key))));
  }

  /**
   * Calls {@code ready} once the first screen has its assets. Sounds follow it, unless {@code
   * withSounds}.
   */
  public static void load(
      Notices notices, DeferredAssets deferred, boolean withSounds, Consumer<AssetCache> ready) {
    AssetLoader loader = new AssetLoader(notices);
    List<String> first = new ArrayList<>();
    for (String key : loader.keys) {
      if (isByGame() && deferred.isLate(key) && !SpriteSheets.holdsAny(key, deferred.cards())) {
        loader.unasked.add(key);
      } else {
        (withSounds || !isSound(key) ? first : loader.postponed).add(key);
      }
    }
    loader.fetch(first);
    loader.await(first, () -> FirstScreen.betweenClicks(() -> loader.start(ready)));
  }

  private void start(Consumer<AssetCache> ready) {
    started = true;
    endLoadersProgress();
    ready.accept(library);
    carryOn();
  }

  void fetchGame(String game, Runnable done) {
    List<String> wanted = DeferredAssets.of(game, unasked);
    unasked.removeAll(wanted);
    fetch(wanted);
    wanted.addAll(DeferredAssets.of(game, coming));
    if (!wanted.isEmpty()) {
      Dom.byId("loading").setClassName("screen later");
      await(wanted, done);
    }
  }

  void fetchBehindMenu(String game, Runnable done) {
    for (String key : DeferredAssets.of(game, unasked)) {
      unasked.remove(key);
      (isSound(key) ? postponed : coming).add(key);
    }
    whenCome = done;
    fetch(coming);
    if (coming.isEmpty()) {
      done.run();
    }
    carryOn();
  }

  /** Starts what can wait, unless the pictures behind the menu are still downloading. */
  private void carryOn() {
    if (coming.isEmpty()) {
      fetch(postponed);
      postponed.clear();
      keepOffline();
    }
  }

  private void await(List<String> wanted, Runnable done) {
    whenReady = done;
    awaited.addAll(wanted);
    steps = awaited.size() + 1;
    showProgress();
  }

  private void fetch(List<String> wanted) {
    if (wanted.isEmpty()) {
      return;
    }
    List<String> batch = List.copyOf(wanted);
    for (String key : batch) {
      Browser.<ArrayBuffer>await(
          read(key), bytes -> decode(key, bytes), cause -> failDownload(key, cause));
    }
    Browser.after(PATIENCE_MS, () -> giveUpIfStalled(batch));
  }

  private void giveUpIfStalled(List<String> batch) {
    int left = (int) (lastArrivalMs + PATIENCE_MS - Performance.now());
    if (left > 0) {
      Browser.after(left, () -> giveUpIfStalled(batch));
      return;
    }
    for (String key : batch) {
      if (!library.manager.isLoaded(key)) {
        fail(key, "it is not ready after " + PATIENCE_MS / 1000 + " seconds");
      }
    }
  }

  private void decode(String key, ArrayBuffer bytes) {
    lastArrivalMs = Performance.now();
    Browser.TextReceiver failed = cause -> fail(key, cause);
    switch (kind(key)) {
      case "sound" -> {
        Browser.<AudioBuffer>await(decodeSound(bytes), sound -> library.add(key, sound), failed);
        settle(key);
      }
      case "font" ->
          Browser.await(
              decodeImageOrFont(key, bytes),
              font -> {
                library.manager.markLoaded(key);
                settle(key);
              },
              failed);
      default -> {
        imageFiles.put(key, bytes);
        makeImage(key, bytes);
      }
    }
  }

  private void remakeImages() {
    losses++;
    library.outdate();
    imageFiles.forEach(this::makeImage);
  }

  private void makeImage(String key, ArrayBuffer bytes) {
    int lossesBefore = losses;
    Browser.<ImageBitmap>await(
        decodeImageOrFont(key, bytes),
        image -> {
          // One begun before the latest loss may be empty, and end after its replacement.
          if (lossesBefore == losses) {
            addImage(key, image, densityOf(key));
          }
        },
        cause -> fail(key, cause));
  }

  private void addImage(String key, ImageBitmap image, int density) {
    library.add(
        key,
        new Texture(image, image.getWidth(), image.getHeight(), 0.5, 0.5),
        (double) image.getWidth() / density,
        (double) image.getHeight() / density);
    SpriteSheets.cut(key, image, library);
    MenuPictures.renew(library);
    settle(key);
  }

  private void failDownload(String key, String cause) {
    if (notice == null) {
      notice =
          notices.offer(
              "Retry",
              () -> fetch(undelivered),
              () -> {
                notice = null;
                undelivered.clear();
              });
    }
    undelivered.add(key);
    notice.setTextContent(
        "Could not download "
            + undelivered.get(0)
            + (undelivered.size() > 1 ? " and " + (undelivered.size() - 1) + " more." : "."));
    fail(key, cause);
  }

  private void fail(String key, String cause) {
    library.manager.markFailed(key, cause);
    settle(key);
  }

  private void settle(String key) {
    if (coming.remove(key) && coming.isEmpty()) {
      whenCome.run();
      carryOn();
    }
    if (awaited.remove(key)) {
      showProgress();
    }
  }

  private static boolean isSound(String key) {
    return kind(key).equals("sound");
  }

  private void showProgress() {
    if (started) {
      Dom.byId("progress").setAttribute("max", Integer.toString(steps));
      Dom.byId("progress").setAttribute("value", Integer.toString(steps - awaited.size()));
    }
    Dom.byId("loading").setHidden(awaited.isEmpty());
    library.setWaiting(!awaited.isEmpty());
    if (awaited.isEmpty()) {
      whenReady.run();
      contextLoss.check();
    }
  }

  @JSBody(script = "return window.pekoeSite.manifest.assetsByGame;")
  private static native boolean isByGame();

  @JSBody(script = "window.pekoeSite.keepOffline();")
  private static native void keepOffline();

  @JSBody(script = "return Object.keys(window.pekoeSite.manifest.assets);")
  private static native JSArray<JSString> listedKeys();

  @JSBody(params = "key", script = "return window.pekoeSite.manifest.assets[key].kind;")
  private static native String kind(String key);

  @JSBody(params = "key", script = "return window.pekoeSite.read(key);")
  private static native JSObject read(String key);

  @JSBody(script = "window.pekoeSite.endProgress();")
  private static native void endLoadersProgress();

  /** The loader may have done it already, while the code was downloading. */
  @JSBody(
      params = {"key", "bytes"},
      script = "return window.pekoeSite.decode(key, bytes);")
  private static native JSObject decodeImageOrFont(String key, ArrayBuffer bytes);

  /** How many pixels an image has for each of its own units. */
  @JSBody(params = "key", script = "return window.pekoeSite.densityOf(key);")
  private static native int densityOf(String key);

  /** An offline context needs no gesture, where a live one would log a warning. */
  @JSBody(
      params = "bytes",
      script =
          "return new Promise(function (done) { done(new OfflineAudioContext(1, 1,"
              + " 48000).decodeAudioData(bytes)); });")
  private static native JSObject decodeSound(ArrayBuffer bytes);
}
