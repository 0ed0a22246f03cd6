package dev.pekoe.web.internal.replay;

import dev.pekoe.app.internal.replay.ReplayFile;
import dev.pekoe.app.internal.viewer.ReplayDesk;
import dev.pekoe.web.internal.console.JsValues;
import dev.pekoe.web.internal.console.Pledge;
import dev.pekoe.web.internal.features.PageParts;
import org.teavm.jso.core.JSString;

/** Adds replays to the page. */
public final class ReplaySupport {
  private ReplaySupport() {}

  public static void install(PageParts page) {
    ReplayDesk desk =
        new ReplayDesk(
            page.flow(),
            page.navigation(),
            page.host(),
            page.games(),
            page.data(),
            new IndexedShelf(page.data().saves().site));
    Arrivals arrivals = new Arrivals(desk, page.flow(), page.host(), page.files());
    page.layer().extend(new ReplayCards(page.layer(), page.flow(), desk, arrivals));
    page.everyFrame().add(new ViewerBar(page.room(), page.flow(), desk)::refresh);
    page.onArrival().add(arrivals::openAddress);
    page.console().promise("replay", (a, b) -> JSString.valueOf(desk.present().toText()));
    page.console()
        .promise(
            "watch",
            (text, b) -> {
              desk.open(ReplayFile.read(JsValues.text(text, "The replay")), true);
              Pledge shown = new Pledge();
              page.library().whenReady(() -> shown.keep(null));
              return shown.promise;
            });
  }
}
