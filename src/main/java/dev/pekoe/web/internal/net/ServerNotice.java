package dev.pekoe.web.internal.net;

import dev.pekoe.app.internal.shell.lobby.Servers;
import dev.pekoe.web.internal.dom.Dom;
import org.teavm.jso.dom.html.HTMLElement;

/** Names the servers that play over the internet contacts, and says who sees what. */
final class ServerNotice {
  private ServerNotice() {}

  static void addTo(HTMLElement parent, Servers servers, String otherPlayer) {
    Dom.add(parent, "p", "note", "These will see your network address:");
    HTMLElement list = Dom.add(parent, "ul", "note servers");
    add(list, servers.rooms(), " introduces you, and also sees your names and the game.");
    add(list, servers.stun(), " looks it up.");
    add(list, servers.relay(), " may carry the match, encrypted.");
    if (!servers.relayOnly()) {
      add(list, otherPlayer, ", to play with you.");
    }
    if (!servers.crossesRouters()) {
      Dom.add(parent, "p", "note", "This site names no STUN server, so you must share a network.");
    }
  }

  private static void add(HTMLElement list, String who, String what) {
    if (!who.isEmpty()) {
      HTMLElement item = Dom.add(list, "li", "");
      Dom.add(item, "b", "", who);
      Dom.add(item, "span", "", what);
    }
  }
}
