package dev.pekoe.web.internal.screens;

import dev.pekoe.app.internal.listing.Hint;
import dev.pekoe.app.internal.shell.bindings.Bindings;
import dev.pekoe.app.internal.shell.bindings.Devices;
import dev.pekoe.app.internal.shell.bindings.InputLabels;
import dev.pekoe.app.internal.shell.flow.Flow;
import dev.pekoe.app.internal.shell.saves.Settings;
import dev.pekoe.input.Pad;
import dev.pekoe.web.internal.dom.Dom;
import java.util.List;
import java.util.function.IntFunction;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.dom.html.HTMLElement;

/** The line of controls under the game, for the device in use. */
public final class Hints {
  private final HTMLElement element;
  private final Flow flow;
  private final Settings settings;
  private final Devices devices;
  private final InputLabels labels;

  public Hints(
      HTMLElement parent, Flow flow, Settings settings, Devices devices, InputLabels labels) {
    element = Dom.add(parent, "footer", "#hints");
    this.flow = flow;
    this.settings = settings;
    this.devices = devices;
    this.labels = labels;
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

  public void show(@Nullable Bindings bindings, Predicate<Hint> listed) {
    Dom.clear(element);
    element.setClassName(bindings != null && bindings.info.listing().showsOwnKeys ? "spare" : "");
    if (bindings == null || devices.lastUsed() == Devices.Kind.TOUCH) {
      return;
    }
    for (Hint hint : labels.hints(bindings)) {
      if (!listed.test(hint)) {
        continue;
      }
      HTMLElement item = Dom.add(element, "span", "");
      item.setHidden(!addInputs(item, choice -> labels.of(bindings, hint.actions(), choice)));
      Dom.add(item, "span", "", " " + hint.label());
    }
    boolean keys = devices.lastUsed() == Devices.Kind.KEYBOARD;
    addOwn(keys ? "Esc" : Pad.START.label(), "Pause", flow::togglePause);
    if (keys) {
      addOwn(
          "M",
          settings.isOn(Settings.Setting.MUTED) ? "Sound is off" : "Mute",
          () -> settings.flip(Settings.Setting.MUTED));
    }
  }

  private void addOwn(String key, String label, Runnable action) {
    HTMLElement item = Dom.button(element, "", action);
    Dom.add(item, "kbd", "", key);
    Dom.add(item, "span", "", " " + label);
  }
}
