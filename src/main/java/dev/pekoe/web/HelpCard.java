package dev.pekoe.web;

import dev.pekoe.app.internal.Bindings;
import dev.pekoe.app.internal.Hint;
import java.util.List;
import org.teavm.jso.dom.html.HTMLElement;

/** How to play a game. */
final class HelpCard {
  private HelpCard() {}

  static void show(Shell shell, Bindings bindings, Runnable back) {
    HTMLElement card = shell.screens.open("card wide", bindings.info.title(), back);
    List<String> paragraphs = bindings.info.help();
    (paragraphs.isEmpty() ? List.of(bindings.info.summary()) : paragraphs)
        .forEach(text -> Dom.add(card, "p", "prose", text));
    HTMLElement list = Dom.add(card, "dl", "keys");
    for (Hint hint : Hints.of(bindings, shell.devices)) {
      Dom.add(list, "dt", "", hint.label());
      Hints.addInputs(
          Dom.add(list, "dd", ""),
          choice -> shell.devices.labels(bindings, hint.actions(), choice));
    }
    HTMLElement row = Dom.add(card, "div", "row");
    Dom.focusFirst(Dom.button(row, "Back", back));
    Dom.button(
        row,
        "Controls",
        () -> new ControlsCard(shell, bindings, () -> show(shell, bindings, back)).show("", ""));
  }
}
