package dev.pekoe.app.internal.backup;

import dev.pekoe.app.internal.saves.Board;
import dev.pekoe.app.internal.saves.PlayerData;
import dev.pekoe.app.internal.saves.RunKeeper;
import dev.pekoe.app.internal.saves.SavedRun;
import dev.pekoe.app.internal.saves.SavedRuns;
import dev.pekoe.app.internal.saves.Saves;
import dev.pekoe.math.DeterminismExempt;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Brings a file's items in. What the player has here is never replaced by less. */
@DeterminismExempt("saved data never reaches a simulation in this order")
final class Merge {
  private final PlayerData data;
  private final Saves saves;

  /** What each changed item was before, so that all can be put back. */
  private final Map<String, @Nullable String> before = new HashMap<>();

  private final List<SavedRun> displaced = new ArrayList<>();

  Merge(PlayerData data) {
    this.data = data;
    saves = data.saves();
  }

  String run(List<Item> items) {
    for (Item item : items) {
      if (!bringIn(item)) {
        before.forEach((name, stored) -> saves.putRaw(name, null));
        before.forEach(saves::putRaw);
        return Backup.refusal("this browser's storage is blocked or full");
      }
    }
    data.settings().reload();
    for (Item item : items) {
      if (item.score() != null && before.containsKey(item.name)) {
        item.board(saves).trim();
      }
    }
    displaced.forEach(run -> RunKeeper.enter(run, data));
    return (before.isEmpty()
            ? "There was nothing new in that file."
            : "Imported. What was here is kept too.")
        + (displaced.isEmpty()
            ? ""
            : " A mode keeps one saved run, so the file's was entered as a score.");
  }

  private boolean bringIn(Item item) {
    Board.Entry score = item.score();
    SavedRun run = item.run();
    if (run != null) {
      return bringIn(run);
    } else if (item.isProgress()) {
      String merged = saves.read(item.name, item::mergedWith);
      return merged == null
          ? putIfMissing(item.name, item.stored)
          : (Saves.FORMAT + merged).equals(saves.raw(item.name))
              || put(item.name, Saves.FORMAT + merged);
    } else if (score != null) {
      Board.Entry known = item.board(saves).find(score.id());
      boolean higher = known != null && score.points() > known.points();
      return higher ? put(item.name, item.stored) : putIfMissing(item.name, item.stored);
    }
    return putIfMissing(item.name, item.stored);
  }

  private boolean bringIn(SavedRun run) {
    SavedRuns runs = new SavedRuns(run.start().game(), data);
    String name = runs.nameOf(run.start().board());
    SavedRun here = runs.ofBoard(run.start().board());
    if (here == null && saves.raw(name) == null) {
      return put(name, Saves.FORMAT + run.write());
    } else if (here == null || !here.id().equals(run.id())) {
      displaced.add(run);
    } else if (run.stamp().compareTo(here.stamp()) > 0 && run.points() >= here.points()) {
      return put(name, Saves.FORMAT + run.write());
    }
    return true;
  }

  private boolean putIfMissing(String name, String stored) {
    return saves.raw(name) != null || put(name, stored);
  }

  private boolean put(String name, String stored) {
    if (!before.containsKey(name)) {
      before.put(name, saves.raw(name));
    }
    return saves.putRaw(name, stored);
  }
}
