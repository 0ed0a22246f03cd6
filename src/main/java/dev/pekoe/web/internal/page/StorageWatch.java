package dev.pekoe.web.internal.page;

import dev.pekoe.app.Game;
import dev.pekoe.app.internal.shell.backup.EvictionWarning;
import dev.pekoe.app.internal.shell.flow.Flow;
import dev.pekoe.app.internal.shell.flow.SavedDataSync;
import dev.pekoe.app.internal.shell.flow.Screen;
import dev.pekoe.app.internal.shell.saves.PlayerData;
import dev.pekoe.web.internal.dom.Browser;
import dev.pekoe.web.internal.dom.Notices;
import java.util.List;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSObject;
import org.teavm.jso.browser.Window;
import org.teavm.jso.core.JSBoolean;
import org.teavm.jso.dom.events.Event;
import org.teavm.jso.dom.html.HTMLElement;

/** Follows what other tabs save, and sees that the browser does not delete it unannounced. */
final class StorageWatch {
  /**
   * An import is thousands of events. And a tab saves as a click leaves it for this one, whose card
   * must not be built anew under that click.
   */
  private static final int SETTLE_MS = 300;

  private static final int WARNING_MS = 30_000;

  private final Flow flow;
  private final List<Game> games;
  private final PlayerData data;
  private final Notices notices;
  private final Runnable export;
  private boolean reloadDue;
  private boolean asked;
  private boolean atRisk;

  StorageWatch(Flow flow, List<Game> games, PlayerData data, Notices notices, Runnable export) {
    this.flow = flow;
    this.games = games;
    this.data = data;
    this.notices = notices;
    this.export = export;
  }

  void start() {
    for (String type : List.of("storage", "pageshow")) {
      Window.current().addEventListener(type, this::reloadSoon);
    }
    flow.screens.onChange(this::guardAgainstEviction);
  }

  private void reloadSoon(Event event) {
    if (!reloadDue && concerns(event, "pekoe/" + data.saves().site + "/")) {
      reloadDue = true;
      Browser.after(
          SETTLE_MS,
          () -> {
            reloadDue = false;
            SavedDataSync.reload(flow, data);
          });
    }
  }

  /** Only between runs, so that a warning never covers play. */
  private void guardAgainstEviction() {
    Screen.Kind screen = flow.screens.top().kind();
    if (screen != Screen.Kind.FRONT && screen != Screen.Kind.PAUSE && screen != Screen.Kind.END) {
      return;
    } else if (!asked && EvictionWarning.hasSomethingToLose(games, data.saves())) {
      asked = true;
      Browser.<JSBoolean>await(
          askToPersist(),
          granted -> {
            atRisk = !granted.booleanValue() && evictsAfterAWeek();
            guardAgainstEviction();
          },
          cause -> {});
    } else if (atRisk && !Browser.isHidden()) {
      atRisk = false;
      if (EvictionWarning.claim(data.saves())) {
        HTMLElement text = notices.offer("Export", export, () -> {});
        text.setTextContent(EvictionWarning.TEXT);
        // A player with only a keyboard or a gamepad cannot dismiss it.
        Browser.after(WARNING_MS, text.getParentNode()::delete);
      }
    }
  }

  /** A page that comes back from the browser's cache has missed the events in between. */
  @JSBody(
      params = {"event", "prefix"},
      script =
          "return event.type === 'pageshow' ? event.persisted : !event.key ||"
              + " event.key.startsWith(prefix);")
  private static native boolean concerns(Event event, String prefix);

  /** Firefox would prompt. No feature shows that, so it goes by the browser's name. */
  @JSBody(
      script =
          "var s = navigator.storage; return s && s.persist && !/Firefox\\//.test("
              + "navigator.userAgent) ? s.persist().catch(function () { return false; }) :"
              + " Promise.resolve(false);")
  private static native JSObject askToPersist();

  /** WebKit does, in Safari and every browser on iOS, except for an app on the Home Screen. */
  @JSBody(script = "return /^Apple/.test(navigator.vendor) && !navigator.standalone;")
  private static native boolean evictsAfterAWeek();
}
