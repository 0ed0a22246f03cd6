package dev.pekoe.web.internal.dom;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSFunctor;
import org.teavm.jso.JSObject;
import org.teavm.jso.browser.AnimationFrameCallback;
import org.teavm.jso.core.JSArray;
import org.teavm.jso.core.JSString;
import org.teavm.jso.dom.events.EventTarget;

/** One-line bindings to what TeaVM's own do not cover. */
public final class Browser {
  @JSFunctor
  public interface Task extends JSObject {
    void run();
  }

  @JSFunctor
  public interface Receiver<T extends JSObject> extends JSObject {
    void accept(T value);
  }

  @JSFunctor
  public interface TextReceiver extends JSObject {
    void accept(String text);
  }

  private Browser() {}

  public static Map<String, String> addressParameters() {
    Map<String, String> parameters = new HashMap<>();
    toList(parameterNames()).forEach(name -> parameters.put(name, parameter(name)));
    return parameters;
  }

  public static List<String> toList(JSArray<JSString> texts) {
    List<String> list = new ArrayList<>();
    for (int i = 0; i < texts.getLength(); i++) {
      list.add(texts.get(i).stringValue());
    }
    return list;
  }

  @JSBody(params = "query", script = "return matchMedia(query).matches;")
  public static native boolean matches(String query);

  /** It sends "change" when its answer changes. */
  @JSBody(params = "query", script = "return matchMedia(query);")
  public static native EventTarget mediaQuery(String query);

  /** The date in UTC, such as 20270131. */
  @JSBody(script = "return +new Date().toISOString().slice(0, 10).replace(/-/g, '');")
  public static native int today();

  /** Unique, and later ones sort later. */
  @JSBody(script = "return Date.now().toString(36) + '-' + Math.random().toString(36).slice(2, 8);")
  public static native String freshId();

  @JSBody(script = "return Array.from(new URLSearchParams(location.search).keys());")
  private static native JSArray<JSString> parameterNames();

  @JSBody(params = "name", script = "return new URLSearchParams(location.search).get(name);")
  private static native String parameter(String name);

  // TeaVM's own bindings of these two can compile to a call on null in the JavaScript build.
  @JSBody(params = "callback", script = "requestAnimationFrame(callback);")
  public static native void requestFrame(AnimationFrameCallback callback);

  @JSBody(
      params = {"ms", "task"},
      script = "setTimeout(task, ms);")
  public static native void after(int ms, Task task);

  @JSBody(params = "message", script = "console.warn(message);")
  public static native void warn(String message);

  @JSBody(params = "message", script = "console.error(message);")
  public static native void error(String message);

  /** Which build the loader started: "wasm" or "js". */
  @JSBody(script = "return window.pekoeSite.backend;")
  public static native String backend();

  @JSBody(
      params = {"a", "b"},
      script = "return a === b;")
  public static native boolean same(JSObject a, JSObject b);

  @JSBody(script = "return !!document.fullscreenElement;")
  public static native boolean isFullscreen();

  /** Whether the player has pressed anything in the page. True in a browser that does not say. */
  @JSBody(script = "return !navigator.userActivation || navigator.userActivation.hasBeenActive;")
  public static native boolean hasBeenPressed();

  @JSBody(script = "return document.hidden;")
  public static native boolean isHidden();

  @JSBody(script = "return Math.random() * 0x100000000 | 0;")
  public static native int freshSeed();

  @JSBody(
      params = "color",
      script = "return '#' + (0x1000000 | color & 0xffffff).toString(16).slice(1);")
  public static native JSString css(int color);

  /** The input is in the page, since some browsers forget one that is not. */
  @JSBody(
      params = "chosen",
      script =
          "var input = document.getElementById('import') ||"
              + " document.body.appendChild(document.createElement('input')); Object.assign(input,"
              + " {id: 'import', type: 'file', hidden: true, value: '', onchange: function () { if"
              + " (input.files[0]) chosen(input.files[0]); }}).click();")
  public static native void chooseFile(Receiver<JSObject> chosen);

  @JSBody(
      params = {"name", "text"},
      script =
          "Object.assign(document.createElement('a'), {download: name,"
              + " href: URL.createObjectURL(new Blob([text]))}).click();")
  public static native void download(String name, String text);

  @JSBody(params = "file", script = "return file.size;")
  public static native double sizeOf(JSObject file);

  /** The address from its # on, or nothing. Some chats escape a link's hyphens and equals sign. */
  @JSBody(
      script =
          "return location.hash.replace(/%(25)*2D/gi, '-').replace(/^([^=]*?)%(25)*3D/i, '$1=');")
  public static native String fragment();

  /** The page's address, with no parameters and no fragment. */
  @JSBody(script = "return location.href.split(/[?#]/)[0];")
  public static native String bareAddress();

  /** Whether a link to this page is likely to open for someone else. */
  @JSBody(script = "return window.top === window && location.protocol !== 'file:';")
  public static native boolean hasPublicAddress();

  /** Catches what Java cannot: a WebAssembly trap, such as a null reference or a bad index. */
  @JSBody(
      params = {"task", "failed"},
      script = "try { task(); } catch (e) { failed(String(e)); }")
  public static native void guard(Task task, TextReceiver failed);

  @JSBody(
      params = {"promise", "done", "failed"},
      script = "promise.then(done, function (e) { failed(String(e && e.message || e)); });")
  public static native <T extends JSObject> void await(
      JSObject promise, Receiver<T> done, TextReceiver failed);
}
