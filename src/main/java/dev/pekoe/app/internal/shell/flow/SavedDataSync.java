package dev.pekoe.app.internal.shell.flow;

import dev.pekoe.app.internal.shell.bindings.Bindings;
import dev.pekoe.app.internal.shell.saves.PlayerData;
import org.jspecify.annotations.Nullable;

/** Brings the page up to date with what another tab, or an import, has saved. */
public final class SavedDataSync {
  private SavedDataSync() {}

  /** Reads again all that the page holds a copy of, and shows the card that is up anew. */
  public static void reload(Flow flow, PlayerData data) {
    data.saves().retry();
    reload(flow.guestRuns.ownPlay());
    if (flow.play() != flow.guestRuns.ownPlay()) {
      reload(flow.play());
    }
    for (Screen screen : flow.screens.all()) {
      Bindings bindings = screen.bindings();
      if (bindings != null) {
        bindings.reload();
      }
    }
    data.settings().reload();
    if (flow.screens.isCovered(Screen.Kind.REPLACE)) {
      // The run that it asks about may have gone.
      flow.drive(play -> {});
    }
    switch (flow.screens.top().kind()) {
      case FRONT, PAUSE, REPLACE, HELP, SETTINGS, SCORES, SEATS, CONTROLS -> flow.screens.changed();
      default -> {}
    }
  }

  private static void reload(@Nullable Play play) {
    if (play != null) {
      play.bindings.reload();
      play.seating.reload();
      play.keeper.reload();
    }
  }
}
