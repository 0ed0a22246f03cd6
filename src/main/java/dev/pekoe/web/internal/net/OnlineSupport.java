package dev.pekoe.web.internal.net;

import dev.pekoe.app.internal.listing.OnlineRules;
import dev.pekoe.app.internal.shell.lobby.OnlineController;
import dev.pekoe.app.internal.shell.lobby.RoomRejoiner;
import dev.pekoe.app.internal.shell.saves.Settings;
import dev.pekoe.internal.InstalledBy;
import dev.pekoe.web.internal.dom.Browser;
import dev.pekoe.web.internal.dom.Dom;
import dev.pekoe.web.internal.features.PageFeature;
import dev.pekoe.web.internal.features.PageParts;
import org.teavm.jso.JSBody;
import org.teavm.jso.browser.Window;
import org.teavm.jso.dom.html.HTMLDocument;

/** Adds online play to the page. */
@InstalledBy(OnlineRules.class)
public final class OnlineSupport implements PageFeature {
  /** For a hidden tab, which has no frames. Browsers slow this to once a second there. */
  private static final int LOOK_MS = 200;

  @Override
  public void install(PageParts page) {
    if (!page.hasGame(listing -> listing.online != null)) {
      return;
    }
    BrowserNetwork network = new BrowserNetwork();
    Settings settings = page.data().settings();
    OnlineController controller =
        new OnlineController(
            page.flow(), page.navigation(), page.host(), page.games(), page.data(), network);
    RoomRejoiner rejoiner = new RoomRejoiner(controller, page.data().tab());
    LobbyCard lobby = new LobbyCard(page.layer(), page.flow(), controller, settings);
    page.layer()
        .extend(new OnlineCards(page.layer(), page.flow(), page.navigation(), controller, lobby));
    OnlineConsole console = new OnlineConsole(page.console(), controller);
    TabTitle title = new TabTitle();
    Runnable look =
        () -> {
          rejoiner.update(Browser.isHidden(), page.library().isWaiting());
          console.refresh();
          title.refresh(controller.match());
        };
    network.changed = look;
    page.everyFrame().add(look);
    page.everyFrame().add(new MatchBar(page.room(), page.flow(), controller)::refresh);
    repeat(LOOK_MS, look::run);
    page.onArrival().add(() -> lobby.attempt(() -> rejoiner.arrive(Browser.fragment())));
    Dom.on(
        Window.current(),
        "hashchange",
        () -> lobby.attempt(() -> rejoiner.arrive(Browser.fragment())));
    Dom.on(Window.current(), "pagehide", rejoiner::suspend);
    Dom.on(Window.current(), "pageshow", rejoiner::resume);
    Dom.on(HTMLDocument.current(), "visibilitychange", look);
  }

  /**
   * Chromium slows an interval, or a timer that a timer has set, to once a minute in a tab that has
   * been hidden for a while. One that a message has set still runs once a second.
   */
  @JSBody(
      params = {"ms", "task"},
      script =
          "var channel = new MessageChannel(); var post = function () {"
              + " channel.port2.postMessage(0); }; channel.port1.onmessage = function () {"
              + " setTimeout(post, ms); task(); }; post();")
  private static native void repeat(int ms, Browser.Task task);
}
