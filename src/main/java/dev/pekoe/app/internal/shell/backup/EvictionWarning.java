package dev.pekoe.app.internal.shell.backup;

import dev.pekoe.app.Game;
import dev.pekoe.app.internal.shell.saves.SavedProgress;
import dev.pekoe.app.internal.shell.saves.Saves;
import java.util.List;

/** Decides when to warn that a browser deletes the data of a site that is not visited. */
public final class EvictionWarning {
  public static final String TEXT =
      "This browser deletes a site's saved data after seven days without a visit. To keep your"
          + " progress, export it, now or from Settings.";

  /** It is about this browser, so it is the one item that an export leaves out. */
  static final String ITEM = "warned-of-eviction";

  private EvictionWarning() {}

  /** Whether the player has a score, a saved run, a draft or progress in any game. */
  public static boolean hasSomethingToLose(List<Game> games, Saves saves) {
    for (Game game : games) {
      for (String kind : List.of("score/", "run", "draft/", SavedProgress.ITEM)) {
        if (!saves.namesUnder(game.info().id() + "/" + kind).isEmpty()) {
          return true;
        }
      }
    }
    return false;
  }

  /** Returns true only the first time that it is called in a browser. */
  public static boolean claim(Saves saves) {
    return saves.raw(ITEM) == null && saves.write(ITEM, "", text -> text);
  }
}
