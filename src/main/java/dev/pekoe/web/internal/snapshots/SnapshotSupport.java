package dev.pekoe.web.internal.snapshots;

import dev.pekoe.app.internal.runtime.replay.ReplayFile;
import dev.pekoe.app.internal.shell.snapshots.SnapshotKeeper;
import dev.pekoe.internal.InstalledBy;
import dev.pekoe.internal.bytes.ByteWriter;
import dev.pekoe.web.internal.dom.Dom;
import dev.pekoe.web.internal.features.PageFeature;
import dev.pekoe.web.internal.features.PageParts;
import org.teavm.jso.JSBody;
import org.teavm.jso.browser.Window;
import org.teavm.jso.dom.html.HTMLDocument;

/** Adds snapshots to the page's saved runs. It is listed after the support for replays. */
@InstalledBy(InstalledBy.SavedRuns.class)
public final class SnapshotSupport implements PageFeature {
  @Override
  public void install(PageParts page) {
    byte[] manifest = new ByteWriter().text(manifest()).toBytes();
    SnapshotKeeper keeper =
        new SnapshotKeeper(
            page.flow(),
            page.host(),
            new IndexedDbSnapshots(page.data().saves().site),
            ReplayFile.checksum(manifest, manifest.length),
            game -> isListed(game.getClass().getName()));
    page.everyFrame().add(keeper::frame);
    // The page's own listeners come first, and save the run.
    Dom.on(HTMLDocument.current(), "visibilitychange", keeper::finish);
    Dom.on(Window.current(), "pagehide", keeper::finish);
  }

  /** The build lists the games that keep no state outside their worlds. */
  @JSBody(
      params = "game",
      script = "return (window.pekoeSite.manifest.snapshots || []).includes(game);")
  private static native boolean isListed(String game);

  /** It names the files of both backends after their contents, so they share their snapshots. */
  @JSBody(script = "return JSON.stringify(window.pekoeSite.manifest);")
  private static native String manifest();
}
