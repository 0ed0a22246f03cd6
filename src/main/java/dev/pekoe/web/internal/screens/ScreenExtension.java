package dev.pekoe.web.internal.screens;

import dev.pekoe.app.internal.shell.flow.Screen;
import org.teavm.jso.dom.html.HTMLElement;

/** What a feature that not every game has, such as replays, adds to the screens. */
public interface ScreenExtension {
  /** Builds a screen in place of the page's own. Returns false to leave it to the page. */
  boolean build(Screen screen);

  /** Adds to a screen as the page builds it. */
  void addTo(Screen.Kind kind, HTMLElement parent);

  /** Adds to the rows of a best ten, each of which has its item's name in {@code data-item}. */
  void addToScores(HTMLElement list);
}
