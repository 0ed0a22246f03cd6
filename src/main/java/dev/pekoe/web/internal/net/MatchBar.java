package dev.pekoe.web.internal.net;

import dev.pekoe.app.internal.runtime.net.Match;
import dev.pekoe.app.internal.shell.flow.Flow;
import dev.pekoe.app.internal.shell.lobby.OnlineController;
import dev.pekoe.web.internal.dom.Dom;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.dom.html.HTMLElement;

/** The line under a match, with the names and the ping, and the banner that says why it waits. */
final class MatchBar {
  private final Flow flow;
  private final OnlineController controller;
  private final HTMLElement line;
  private final HTMLElement banner;
  private @Nullable Match shown;
  private @Nullable HTMLElement ping;

  MatchBar(HTMLElement room, Flow flow, OnlineController controller) {
    this.flow = flow;
    this.controller = controller;
    line = Dom.add(room, "div", "#match");
    banner = Dom.add(room, "div", "#holdup");
    banner.setAttribute("role", "status");
  }

  /** Each is set apart, so that one written right to left cannot turn the line round. */
  static void addNames(HTMLElement parent, OnlineController controller, Match match) {
    for (int seat = 0; seat < 2; seat++) {
      Dom.add(parent, "span", "", seat == 0 ? "" : " · ");
      Dom.add(parent, "bdi", "", controller.nameOf(seat));
      Dom.add(parent, "b", "", seat == match.seat ? " (you)" : "");
    }
  }

  void refresh() {
    Match match = controller.isOnShow() ? controller.match() : null;
    if (!Objects.equals(match, shown)) {
      shown = match;
      Dom.clear(line);
      if (match != null) {
        addNames(line, controller, match);
        ping = Dom.add(line, "span", "");
      }
    }
    if (match != null && ping != null) {
      Dom.setText(ping, match.hasEnded() ? "" : " · Ping " + (match.pingMs() + 2) / 5 * 5 + " ms");
    }
    // The pause card says it itself.
    Dom.setText(banner, flow.isRunning() ? controller.banner() : "");
  }
}
