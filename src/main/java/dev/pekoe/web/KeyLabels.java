package dev.pekoe.web;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSObject;

/** What is printed on a key: the player's own label where the browser tells it, else the US one. */
final class KeyLabels {
  private static final List<String> NAMES =
      List.of(
          "ArrowUp",
          "↑",
          "ArrowDown",
          "↓",
          "ArrowLeft",
          "←",
          "ArrowRight",
          "→",
          "Escape",
          "Esc",
          "Backquote",
          "`",
          "Minus",
          "-",
          "Equal",
          "=",
          "Period",
          ".",
          "Comma",
          ",",
          "BracketLeft",
          "[",
          "BracketRight",
          "]");

  private @Nullable JSObject layout;

  /** Calls {@code changed} once the player's layout is known, if ever. */
  KeyLabels(Runnable changed) {
    Browser.await(
        requestLayout(),
        map -> {
          layout = map;
          changed.run();
        },
        refusal -> {});
  }

  String of(String code) {
    String own = layout == null ? "" : lookUp(layout, code);
    if (!own.isEmpty()) {
      return own;
    }
    int named = NAMES.indexOf(code);
    if (named >= 0) {
      return NAMES.get(named + 1);
    }
    return code.startsWith("Key") || code.startsWith("Digit")
        ? code.substring(code.length() - 1)
        : code;
  }

  @JSBody(
      script = "return new Promise(function (done) { done(navigator.keyboard.getLayoutMap()); });")
  private static native JSObject requestLayout();

  @JSBody(
      params = {"layout", "code"},
      script = "return (layout.get(code) || '').trim().toUpperCase();")
  private static native String lookUp(JSObject layout, String code);
}
