package dev.pekoe.web.internal.net;

import dev.pekoe.app.internal.runtime.net.Match;
import dev.pekoe.web.internal.dom.Browser;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.dom.html.HTMLDocument;

/** Tells a player who is in another tab that the match is waiting for them. */
final class TabTitle {
  private String shown = "";

  void refresh(@Nullable Match match) {
    boolean awaited = match != null && !match.hasEnded() && !match.isOver() && Browser.isHidden();
    String prefix = match != null && awaited ? "● " + match.rival + " is waiting · " : "";
    if (!prefix.equals(shown)) {
      HTMLDocument document = HTMLDocument.current();
      String title = document.getTitle();
      document.setTitle(
          prefix + (title.startsWith(shown) ? title.substring(shown.length()) : title));
      shown = prefix;
    }
  }
}
