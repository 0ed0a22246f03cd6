package dev.pekoe.web;

import dev.pekoe.app.internal.Store;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.core.JSArray;
import org.teavm.jso.core.JSString;

/** The browser's local storage. Even naming it throws where it is blocked. */
final class LocalStore implements Store {
  @Override
  public @Nullable String get(String key) {
    return read(key);
  }

  @Override
  public boolean set(String key, String text) {
    return write(key, text);
  }

  @Override
  public void remove(String key) {
    erase(key);
  }

  @Override
  public List<String> keys() {
    return Browser.toList(list());
  }

  @JSBody(
      params = "key",
      script = "try { return localStorage.getItem(key); } catch (e) { return null; }")
  private static native @Nullable String read(String key);

  @JSBody(
      params = {"key", "text"},
      script = "try { localStorage.setItem(key, text); return true; } catch (e) { return false; }")
  private static native boolean write(String key, String text);

  @JSBody(params = "key", script = "try { localStorage.removeItem(key); } catch (e) {}")
  private static native void erase(String key);

  @JSBody(script = "try { return Object.keys(localStorage); } catch (e) { return []; }")
  private static native JSArray<JSString> list();
}
