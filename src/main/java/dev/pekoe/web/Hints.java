package dev.pekoe.web;

import dev.pekoe.app.GameInfo;
import dev.pekoe.input.Action;
import dev.pekoe.ui.Hint;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.dom.html.HTMLElement;

/** The line of controls under the game. */
final class Hints {
  private final HTMLElement element;
  private final KeyLabels labels;

  Hints(HTMLElement parent, KeyLabels labels) {
    element = Dom.add(parent, "footer", "#hints");
    this.labels = labels;
  }

  void show(@Nullable GameInfo game, boolean muted) {
    Dom.clear(element);
    if (game == null) {
      return;
    }
    for (Hint hint : game.hints()) {
      HTMLElement item = Dom.add(element, "span", "");
      // All the first keys, then all the second: "arrows or WASD".
      for (int choice = 0; choice < 2; choice++) {
        boolean first = true;
        for (Action action : hint.actions()) {
          if (choice < action.keys().size()) {
            Dom.add(item, "span", "", choice > 0 && first ? " or " : "");
            labels.add(item, action.keys().get(choice));
            first = false;
          }
        }
      }
      Dom.add(item, "span", "", " " + hint.label());
    }
    addOwn("Esc", "Pause");
    addOwn("M", muted ? "Sound is off" : "Mute");
    addOwn("`", "Inspect");
  }

  private void addOwn(String key, String label) {
    HTMLElement item = Dom.add(element, "span", "");
    Dom.add(item, "kbd", "", key);
    Dom.add(item, "span", "", " " + label);
  }
}
