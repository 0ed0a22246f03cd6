package dev.pekoe.app.internal.shell.saves;

import dev.pekoe.app.Game;
import dev.pekoe.app.internal.listing.Mode;
import dev.pekoe.app.internal.runtime.RunConfig;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A game's unfinished runs: one for each mode, and the one that this tab last left. */
public final class SavedRuns {
  private final Game game;
  private final String prefix;
  private final PlayerData data;
  private final SavedRunFormat format;
  private final SavedRunFormat checkpointFormat;

  public SavedRuns(Game game, PlayerData data) {
    this.game = game;
    this.data = data;
    format = new SavedRunFormat(game, false);
    checkpointFormat = new SavedRunFormat(game, true);
    prefix = game.info().id() + "/";
  }

  /** The most recently saved first. */
  public List<SavedRun> all() {
    List<SavedRun> runs = new ArrayList<>();
    for (Mode mode : game.info().listing().modes()) {
      SavedRun saved = ofBoard(RunConfig.boardOf(game.info(), mode, 0));
      if (saved != null) {
        runs.add(saved);
      }
    }
    SavedRun withData = ofBoard("");
    if (withData != null) {
      runs.add(withData);
    }
    runs.sort((a, b) -> b.stamp().compareTo(a.stamp()));
    return runs;
  }

  /** The run with an id that this tab left, or else that any did, or null. */
  public @Nullable SavedRun withId(String id) {
    SavedRun inTab = data.tab().read(nameInTab(), format);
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
    SavedRun saved = data.saves().read(nameOf(board), format);
    return saved != null ? saved : onlyCheckpoint(board);
  }

  /** Replaces whatever its mode has saved. */
  public void write(SavedRun run) {
    data.saves().write(nameOf(run.start().board()), SavedRunFormat.write(run), format);
    removeOnlyCheckpoint(run.start().board(), nameOf(run.start().board()));
    removeFromTab(run.id());
  }

  /** The run goes once the item of its score, if that has been entered, is safe in storage. */
  void remove(String board, String score) {
    data.saves().removeFor(score, nameOf(board), format);
    removeOnlyCheckpoint(board, score);
  }

  /** For a run with no checkpoint. Only a reload or the browser's Back brings it up again. */
  void writeToTab(SavedRun run) {
    data.tab().write(nameInTab(), SavedRunFormat.write(run), format);
  }

  void removeFromTab(String id) {
    SavedRun inTab = data.tab().read(nameInTab(), format);
    if (inTab != null && inTab.id().equals(id)) {
      data.tab().remove(nameInTab(), format);
    }
  }

  String nameInTab() {
    return prefix + "match";
  }

  /**
   * A mode has one item, whatever the day or the board. So do the runs with starting data, which
   * have no board.
   */
  public String nameOf(String board) {
    if (board.isEmpty()) {
      return prefix + "runs/custom";
    }
    return prefix
        + "runs/"
        + (board.startsWith(RunConfig.DAILY_BOARD) ? "daily" : RunConfig.withoutEra(board));
  }

  private @Nullable SavedRun onlyCheckpoint(String board) {
    SavedRun saved = data.saves().read(prefix + "run", checkpointFormat);
    return saved != null && nameOf(saved.start().board()).equals(nameOf(board)) ? saved : null;
  }

  private void removeOnlyCheckpoint(String board, String heir) {
    if (onlyCheckpoint(board) != null) {
      data.saves().removeFor(heir, prefix + "run", checkpointFormat);
    }
  }
}
