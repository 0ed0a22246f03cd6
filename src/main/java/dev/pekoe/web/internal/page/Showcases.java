package dev.pekoe.web.internal.page;

import dev.pekoe.app.Game;
import dev.pekoe.app.internal.shell.flow.Host;
import dev.pekoe.graphics.Display;
import dev.pekoe.web.internal.assets.AssetCache;
import dev.pekoe.web.internal.render.Preview;
import dev.pekoe.web.internal.render.Stage;
import java.util.ArrayList;
import java.util.List;

/** Shows a menu's one large game behind it, or each of several on its own card. */
final class Showcases {
  private final List<Showcase> showcases = new ArrayList<>();

  /** One for each showcase, or none if that is behind the menu. */
  private final List<Preview> previews = new ArrayList<>();

  private final Stage stage;
  private int frame;
  private int asked;
  private boolean fetching;
  private boolean inMenu;

  Showcases(List<Game> large, Stage stage, AssetCache library, Host host) {
    this.stage = stage;
    for (Game game : large) {
      Preview preview = large.size() > 1 ? new Preview(game.info().id(), library) : null;
      showcases.add(new Showcase(game, preview == null ? stage : preview, library, host));
      if (preview != null) {
        previews.add(preview);
      }
    }
  }

  void stop() {
    inMenu = false;
    showcases.forEach(Showcase::stop);
    stage.canvas.setClassName("");
  }

  /**
   * One at a time, and only in the menu, so that the first card or a game has the line to itself.
   */
  private void fetchNext() {
    if (inMenu && !fetching && asked < showcases.size()) {
      fetching = true;
      showcases
          .get(asked++)
          .fetch(
              () -> {
                fetching = false;
                fetchNext();
              });
    }
  }

  void frame(double nowMs, Display display) {
    inMenu = true;
    fetchNext();
    if (previews.isEmpty()) {
      showcases.get(0).frame(nowMs, display);
      return;
    }
    stage.canvas.setClassName("unused");
    frame++;
    // Each is drawn on every other frame, and a still one seldom, to spare a phone's battery.
    int period = display.reducedMotion() ? 20 : 2;
    for (int i = 0; i < previews.size(); i++) {
      Showcase showcase = showcases.get(i);
      if (previews.get(i).place() && ((frame + i) % period == 0 || !showcase.hasStarted())) {
        showcase.frame(nowMs, display);
      }
    }
  }
}
