package dev.pekoe.web.internal.devices;

import dev.pekoe.web.internal.dom.Browser;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSObject;

/** What is printed on the player's keys, where the browser tells it. */
public final class KeyboardLayout {
  private @Nullable JSObject layout;

  /** Calls {@code known} once the layout is known, if ever. */
  public KeyboardLayout(Runnable known) {
    Browser.await(
        requestLayout(),
        map -> {
          layout = map;
          known.run();
        },
        refusal -> {});
  }

  /** Nothing, if it is not known. */
  public String printedOn(String code) {
    return layout == null ? "" : lookUp(layout, code);
  }

  @JSBody(
      script = "return new Promise(function (done) { done(navigator.keyboard.getLayoutMap()); });")
  private static native JSObject requestLayout();

  @JSBody(
      params = {"layout", "code"},
      script = "return (layout.get(code) || '').trim().toUpperCase();")
  private static native String lookUp(JSObject layout, String code);
}
