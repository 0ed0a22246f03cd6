package dev.pekoe.web.internal.replay;

import dev.pekoe.app.internal.listing.ReplayRules;
import dev.pekoe.app.internal.runtime.replay.ReplayFile;
import dev.pekoe.app.internal.shell.viewer.ReplayController;
import dev.pekoe.internal.InstalledBy;
import dev.pekoe.web.internal.console.JsPromise;
import dev.pekoe.web.internal.console.JsValues;
import dev.pekoe.web.internal.features.PageFeature;
import dev.pekoe.web.internal.features.PageParts;
import org.teavm.jso.core.JSString;

/** Adds replays to the page. */
@InstalledBy(ReplayRules.class)
public final class ReplaySupport implements PageFeature {

  @Override
  public void install(PageParts page) {
    if (!page.hasGame(listing -> listing.replays != null)) {
      return;
    }
    ReplayController controller =
        new ReplayController(
            page.flow(),
            page.navigation(),
            page.host(),
            page.games(),
            page.data(),
            new IndexedDbStore(page.data().saves().site));
    ReplayImport replayImport =
        new ReplayImport(controller, page.flow(), page.host(), page.files());
    page.layer()
        .extend(
            new ReplayCards(
                page.layer(), page.flow(), controller, replayImport, page.data().settings()));
    page.everyFrame().add(new ViewerBar(page.room(), page.flow(), controller)::refresh);
    page.onArrival().add(replayImport::openAddress);
    page.console().promise("replay", (a, b) -> JSString.valueOf(controller.present().toText()));
    page.console()
        .promise(
            "watch",
            (text, b) -> {
              controller.open(ReplayFile.read(JsValues.text(text, "The replay")), true);
              JsPromise shown = new JsPromise();
              page.library().whenReady(() -> shown.keep(null));
              return shown.promise;
            });
  }
}
