package dev.pekoe.web;

import dev.pekoe.app.internal.Bindings;
import dev.pekoe.app.internal.Hint;
import dev.pekoe.app.internal.Layout;
import dev.pekoe.app.internal.Settings;
import dev.pekoe.input.Pad;
import java.util.List;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.dom.html.HTMLElement;

/** The line of controls under the game, for the device in use. */
final class Hints {
  private final HTMLElement element;
  private final Shell shell;

  Hints(HTMLElement parent, Shell shell) {
    element = Dom.add(parent, "footer", "#hints");
    this.shell = shell;
  }

  /**
   * Adds the inputs of a hint: all the first ones, then all the second, as in "arrows or WASD".
   * Returns false if it has none.
   */
  static boolean addInputs(HTMLElement parent, IntFunction<List<String>> labelsOfChoice) {
    for (int choice = 0; choice < 2; choice++) {
      List<String> labels = labelsOfChoice.apply(choice);
      Dom.add(parent, "span", "", choice > 0 && !labels.isEmpty() ? " or " : "");
      labels.forEach(label -> Dom.add(parent, "kbd", "", label));
    }
    return !labelsOfChoice.apply(0).isEmpty();
  }

  /** The controls to list for the device in use. Gamepads and touch show the last layout. */
  static List<Hint> of(Bindings bindings, Devices devices) {
    if (devices.lastUsed() == Devices.Kind.KEYBOARD) {
      return bindings.layout().hints();
    }
    List<Layout> layouts = bindings.info.layouts();
    return layouts.get(layouts.size() - 1).hints();
  }

  void show(@Nullable Bindings bindings) {
    Dom.clear(element);
    Devices devices = shell.devices;
    if (bindings == null || devices.lastUsed() == Devices.Kind.TOUCH) {
      return;
    }
    for (Hint hint : of(bindings, devices)) {
      HTMLElement item = Dom.add(element, "span", "");
      item.setHidden(!addInputs(item, choice -> devices.labels(bindings, hint.actions(), choice)));
      Dom.add(item, "span", "", " " + hint.label());
    }
    boolean keys = devices.lastUsed() == Devices.Kind.KEYBOARD;
    addOwn(keys ? "Esc" : Pad.START.label(), "Pause", shell::togglePause);
    if (keys) {
      addOwn(
          "M",
          shell.settings.isOn(Settings.Setting.MUTED) ? "Sound is off" : "Mute",
          shell::toggleMute);
    }
    if (keys && shell.inspector.exists()) {
      addOwn("`", "Inspect", shell::toggleInspector);
    }
  }

  private void addOwn(String key, String label, Runnable action) {
    HTMLElement item = Dom.button(element, "", action);
    Dom.add(item, "kbd", "", key);
    Dom.add(item, "span", "", " " + label);
  }
}
