package dev.pekoe.app.internal.shell.backup;

import dev.pekoe.app.Game;
import dev.pekoe.app.internal.shell.saves.Board;
import dev.pekoe.app.internal.shell.saves.PlayerData;
import dev.pekoe.app.internal.shell.saves.ReplayArchive;
import dev.pekoe.app.internal.shell.saves.RunKeeper;
import dev.pekoe.app.internal.shell.saves.SavedProgress;
import dev.pekoe.app.internal.shell.saves.SavedRun;
import dev.pekoe.app.internal.shell.saves.SavedRunFormat;
import dev.pekoe.app.internal.shell.saves.SavedRuns;
import dev.pekoe.app.internal.shell.saves.Saves;
import dev.pekoe.math.DeterminismExempt;
import dev.pekoe.ui.Numerals;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;

/**
 * Brings a file's items in. What the player has here is never replaced by less, so each item goes
 * in on its own, and an import that is cut short can simply be repeated.
 */
@DeterminismExempt("saved data never reaches a simulation in this order")
final class Merge {
  private final PlayerData data;
  private final Saves saves;
  private final Tally added = new Tally();
  private final List<String> remarks = new ArrayList<>();
  private final List<String> damaged = new ArrayList<>();

  /** The file's scores, by the start that the names of one board's items share. */
  private final Map<String, List<Board.Entry>> scores = new HashMap<>();

  /** The file's runs whose mode has another saved run here. */
  private final List<SavedRun> rivals = new ArrayList<>();

  private boolean outOfRoom;

  Merge(PlayerData data) {
    this.data = data;
    saves = data.saves();
  }

  void run(List<Item> items, Map<String, String> replays, Consumer<String> done) {
    items.forEach(this::bringIn);
    // After the runs, which are judged by the scores that were here before.
    bringInScores();
    data.settings().reload();
    rivals.forEach(this::keepTheFurther);
    saves.retry();
    if (data.archives().isEmpty()) {
      if (!replays.isEmpty()) {
        remark("This site keeps no replays, so the file's were left out.");
      }
      done.accept(report(new ReplayArchive.Imported(0, 0, 0)));
    } else {
      data.archives().get(0).importAll(replays, result -> done.accept(report(result)));
    }
  }

  private void bringIn(Item item) {
    String here = saves.raw(item.name());
    if (item.stored().equals(here)) {
      return;
    } else if (Saves.isNewer(item.stored())) {
      carry(item, here == null);
      return;
    }
    String text = item.text();
    if (!item.stored().equals(Saves.FORMAT + text)) {
      keepAside(item);
    }
    if (text == null) {
      return;
    } else if (item.kind() == Item.Kind.SCORE) {
      String board = boardOf(item.name());
      scores
          .computeIfAbsent(board, first -> new ArrayList<>())
          .add(Board.FORMAT.parse(text).withId(item.name().substring(board.length())));
    } else if (item.format() instanceof SavedRunFormat format) {
      bringInRun(item, format.parse(text), format.checkpointOnly());
    } else if (item.format() instanceof SavedProgress progress) {
      if (progress.add(text)) {
        added.add(item.kind());
      }
    } else if (saves.readText(item.name(), item.format()) == null) {
      saves.write(item.name(), text, item.format());
      added.add(item.kind());
    } else if (item.kind() == Item.Kind.DRAFT) {
      // A draft keeps its name while storage is full, so two of its versions can share one.
      String name = item.name() + "-" + Integer.toHexString(text.hashCode());
      bringIn(new Item(name, item.stored(), item.kind(), item.format(), item.game()));
    } else if (item.kind() == Item.Kind.SETTING) {
      remark("Settings that were chosen here stay as they are.");
    }
  }

  private void carry(Item item, boolean isMissing) {
    if (!isMissing) {
      keepAside(item);
    } else if (saves.carry(item.name(), item.stored())) {
      added.add(item.kind());
    } else {
      outOfRoom = true;
    }
  }

  private void keepAside(Item item) {
    String copy = Saves.nameOfCopy(item.name(), item.stored());
    saves.write(copy, item.stored(), text -> text);
    damaged.add(item.name());
  }

  private void bringInScores() {
    Map<String, List<String>> here = new HashMap<>();
    for (String name : saves.namesUnder("")) {
      here.computeIfAbsent(boardOf(name), first -> new ArrayList<>()).add(name);
    }
    scores.forEach(
        (start, entries) ->
            new Board(start, saves)
                .putAll(entries, here.getOrDefault(start, List.of()))
                .forEach(entry -> added.add(Item.Kind.SCORE)));
  }

  private static String boardOf(String name) {
    return name.substring(0, name.lastIndexOf('/') + 1);
  }

  private void bringInRun(Item item, SavedRun run, boolean anyName) {
    SavedRuns runs = new SavedRuns(Objects.requireNonNull(item.game()), data);
    String name = runs.nameOf(run.start().board());
    if (!anyName && !name.equals(item.name())) {
      keepAside(item);
      return;
    }
    SavedRun here = runs.ofBoard(run.start().board());
    boolean isCopy = here != null && here.id().equals(run.id());
    if (here != null && isCopy && !run.isAheadOf(here)) {
      return;
    } else if (!isCopy && hasEndedHere(run)) {
      remark(titleOf(run) + " has been scored here already, so it was left out.");
    } else if (here == null || isCopy) {
      runs.write(run);
      added.add(Item.Kind.RUN);
    } else {
      rivals.add(run);
    }
  }

  /** A save that says that its score was entered goes on regardless, so that score is no sign. */
  private boolean hasEndedHere(SavedRun run) {
    Board.Entry score = boardOf(run).find(run.id());
    return score != null
        && (run.entered() ? score.points() > run.points() : score.points() >= run.points());
  }

  /** A mode has one saved run, so the one that has scored less earns its score now. */
  private void keepTheFurther(SavedRun run) {
    SavedRuns runs = new SavedRuns(run.start().game(), data);
    SavedRun here = runs.ofBoard(run.start().board());
    if (here != null
        && here.start().board().equals(run.start().board())
        && Arrays.equals(here.start().data(), run.start().data())
        && run.points() > here.points()) {
      boolean entered = RunKeeper.retire(here, data);
      runs.write(run);
      added.add(Item.Kind.RUN);
      remark(
          titleOf(run)
              + " has scored more than the one that was saved here, and took its place."
              + (entered ? " That one was entered as a score." : ""));
      return;
    }
    boolean entered = RunKeeper.enter(run, data);
    if (entered) {
      added.add(Item.Kind.SCORE);
    }
    remark(
        titleOf(run)
            + (entered ? " was entered as a score" : " was left out")
            + ", since its mode has another saved run here.");
  }

  private Board boardOf(SavedRun run) {
    return new Board(run.start().game().info(), run.start().board(), saves);
  }

  private static String titleOf(SavedRun run) {
    Game game = run.start().game();
    boolean hasModes = game.info().listing().modes().size() > 1;
    return "The file's run of " + game.info().title() + (hasModes ? " (" + run.label() + ")" : "");
  }

  private void remark(String text) {
    if (!remarks.contains(text)) {
      remarks.add(text);
    }
  }

  private String report(ReplayArchive.Imported replays) {
    added.addReplays(replays.added());
    outOfRoom |= saves.isFailing();
    if (!damaged.isEmpty()) {
      remark(
          Numerals.quoted(damaged.get(0))
              + (damaged.size() > 1
                  ? " and " + Tally.counted(damaged.size() - 1, "other item")
                  : "")
              + " could not be read whole. A copy is kept aside.");
    }
    if (replays.damaged() > 0) {
      remark("Left out as damaged: " + Tally.counted(replays.damaged(), "replay") + ".");
    }
    if (replays.refused() > 0) {
      remark("There was no room for " + Tally.counted(replays.refused(), "replay") + ".");
    }
    if (outOfRoom) {
      remark("This browser's storage is blocked or full, so some data will not outlast this page.");
    }
    if (outOfRoom || replays.refused() > 0) {
      remark("Keep the file.");
    }
    String contents = added.describe();
    if (!contents.isEmpty()) {
      remarks.add(0, "Imported " + contents + ".");
    } else {
      remarks.add(
          0, remarks.isEmpty() ? "There was nothing new in that file." : "Nothing was imported.");
    }
    return String.join(" ", remarks);
  }
}
