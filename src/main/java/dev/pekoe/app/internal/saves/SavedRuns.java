package dev.pekoe.app.internal.saves;

import dev.pekoe.app.Game;
import dev.pekoe.app.internal.listing.Mode;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A game's unfinished runs: one for each mode, and the one that this tab last left. */
public final class SavedRuns {
  private final Game game;
  private final String prefix;
  private final PlayerData data;

  public SavedRuns(Game game, PlayerData data) {
    this.game = game;
    this.data = data;
    prefix = game.info().id() + "/";
  }

  /** The most recently saved first. */
  public List<SavedRun> all() {
    List<SavedRun> runs = new ArrayList<>();
    for (Mode mode : game.info().listing().modes()) {
      SavedRun saved = ofBoard(Run.boardOf(game.info(), mode, 0));
      if (saved != null) {
        runs.add(saved);
      }
    }
    runs.sort((a, b) -> b.stamp().compareTo(a.stamp()));
    return runs;
  }

  /** The run with an id that this tab left, or else that any did, or null. */
  public @Nullable SavedRun withId(String id) {
    SavedRun inTab = data.tab().read(prefix + "match", this::parse);
    if (inTab != null && inTab.id().equals(id)) {
      return inTab;
    }
    for (SavedRun saved : all()) {
      if (saved.id().equals(id)) {
        return saved;
      }
    }
    return null;
  }

  /** The saved run of the mode that a board belongs to, or null. */
  public @Nullable SavedRun ofBoard(String board) {
    SavedRun saved = data.saves().read(nameOf(board), this::parse);
    return saved != null ? saved : onlyCheckpoint(board);
  }

  void write(SavedRun run) {
    data.saves().write(nameOf(run.start().board()), run.write(), this::parse);
    removeOnlyCheckpoint(run.start().board());
    removeFromTab(run.id());
  }

  void remove(String board) {
    data.saves().remove(nameOf(board), this::parse);
    removeOnlyCheckpoint(board);
  }

  /** For a run with no checkpoint. Only a reload or the browser's Back brings it up again. */
  void writeToTab(SavedRun run) {
    data.tab().write(prefix + "match", run.write(), this::parse);
  }

  void removeFromTab(String id) {
    SavedRun inTab = data.tab().read(prefix + "match", this::parse);
    if (inTab != null && inTab.id().equals(id)) {
      data.tab().remove(prefix + "match", this::parse);
    }
  }

  /** A mode has one item, whatever the day or the board. */
  public String nameOf(String board) {
    return prefix
        + "runs/"
        + (board.startsWith(DailyBoards.PREFIX) ? "daily" : Run.withoutEra(board));
  }

  private @Nullable SavedRun onlyCheckpoint(String board) {
    SavedRun saved = data.saves().read(prefix + "run", this::parseCheckpoint);
    return saved != null && nameOf(saved.start().board()).equals(nameOf(board)) ? saved : null;
  }

  private void removeOnlyCheckpoint(String board) {
    if (onlyCheckpoint(board) != null) {
      data.saves().remove(prefix + "run", this::parseCheckpoint);
    }
  }

  private SavedRun parse(String text) {
    return SavedRun.read(game, text);
  }

  private SavedRun parseCheckpoint(String text) {
    return SavedRun.readCheckpoint(game, text);
  }
}
