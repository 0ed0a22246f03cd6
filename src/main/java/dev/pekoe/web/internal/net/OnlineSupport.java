package dev.pekoe.web.internal.net;

import dev.pekoe.app.internal.listing.OnlineRules;
import dev.pekoe.app.internal.shell.lobby.OnlineController;
import dev.pekoe.app.internal.shell.saves.Settings;
import dev.pekoe.internal.InstalledBy;
import dev.pekoe.web.internal.dom.Browser;
import dev.pekoe.web.internal.features.PageFeature;
import dev.pekoe.web.internal.features.PageParts;
import org.teavm.jso.JSBody;
import org.teavm.jso.browser.Window;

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
    LobbyCard lobby = new LobbyCard(page.layer(), page.flow(), controller, settings);
    page.layer()
        .extend(new OnlineCards(page.layer(), page.flow(), page.navigation(), controller, lobby));
    OnlineConsole console = new OnlineConsole(page.console(), controller);
    Runnable look =
        () -> {
          controller.update(Browser.isHidden(), page.library().isWaiting());
          console.refresh();
        };
    network.changed = look;
    page.everyFrame().add(look);
    page.everyFrame().add(new MatchBar(page.room(), page.flow(), controller)::refresh);
    repeat(LOOK_MS, look::run);
    Runnable openAddress =
        () -> {
          String fragment = Browser.fragment();
          if (fragment.startsWith(OnlineController.FRAGMENT)) {
            lobby.join(fragment);
          }
        };
    page.onArrival().add(openAddress);
    Window.current().addEventListener("hashchange", event -> openAddress.run());
    Window.current().addEventListener("pagehide", event -> controller.leave());
  }

  @JSBody(
      params = {"ms", "task"},
      script = "setInterval(task, ms);")
  private static native void repeat(int ms, Browser.Task task);
}
