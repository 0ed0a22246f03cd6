package dev.pekoe.web.internal.screens;

import dev.pekoe.ui.Widget;
import dev.pekoe.web.internal.dom.Dom;
import java.util.List;
import org.teavm.jso.dom.html.HTMLElement;

/** The labelled values on a card. */
public final class Facts {
  private final HTMLElement list;
  private List<Widget.Readout> shown = List.of();

  public Facts(HTMLElement card) {
    list = Dom.add(card, "dl", "facts");
  }

  public void show(List<Widget.Readout> facts) {
    if (!facts.equals(shown)) {
      shown = facts;
      Dom.clear(list);
      for (Widget.Readout fact : facts) {
        HTMLElement item = Dom.add(list, "div", fact.text().length() > 16 ? "long" : "");
        Dom.add(item, "dt", "", fact.label());
        Dom.add(item, "dd", "", fact.text());
      }
    }
  }
}
