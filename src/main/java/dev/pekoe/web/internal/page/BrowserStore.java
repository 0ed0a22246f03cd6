package dev.pekoe.web.internal.page;

import dev.pekoe.app.internal.shell.saves.Store;
import dev.pekoe.web.internal.dom.Browser;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.core.JSArray;
import org.teavm.jso.core.JSString;

/** One of the browser's two storages. Even naming one throws where it is blocked. */
final class BrowserStore implements Store {
  private final String storage;

  /** The name is {@code localStorage} or {@code sessionStorage}. */
  BrowserStore(String storage) {
    this.storage = storage;
  }

  @Override
  public @Nullable String get(String key) {
    return read(storage, key);
  }

  @Override
  public boolean set(String key, String text) {
    return write(storage, key, text);
  }

  @Override
  public void remove(String key) {
    erase(storage, key);
  }

  @Override
  public List<String> keys(String start) {
    return Browser.toList(list(storage, start));
  }

  @JSBody(
      params = {"storage", "key"},
      script = "try { return window[storage].getItem(key); } catch (e) { return null; }")
  private static native @Nullable String read(String storage, String key);

  @JSBody(
      params = {"storage", "key", "text"},
      script =
          "try { window[storage].setItem(key, text); return true; } catch (e) { return false; }")
  private static native boolean write(String storage, String key, String text);

  @JSBody(
      params = {"storage", "key"},
      script = "try { window[storage].removeItem(key); } catch (e) {}")
  private static native void erase(String storage, String key);

  @JSBody(
      params = {"storage", "start"},
      script =
          "try { return Object.keys(window[storage]).filter(function (key) { return"
              + " key.startsWith(start); }); } catch (e) { return []; }")
  private static native JSArray<JSString> list(String storage, String start);
}
