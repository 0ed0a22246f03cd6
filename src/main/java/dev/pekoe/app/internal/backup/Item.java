package dev.pekoe.app.internal.backup;

import dev.pekoe.app.Game;
import dev.pekoe.app.internal.bindings.Bindings;
import dev.pekoe.app.internal.bindings.Seating;
import dev.pekoe.app.internal.progress.ProgressKind;
import dev.pekoe.app.internal.saves.Board;
import dev.pekoe.app.internal.saves.SavedProgress;
import dev.pekoe.app.internal.saves.SavedRun;
import dev.pekoe.app.internal.saves.Saves;
import dev.pekoe.app.internal.saves.Settings;
import dev.pekoe.ui.Numerals;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** One stored item in a file, with what its name says that it is. */
final class Item {
  final String name;
  final String stored;

  /** Null for a setting, for a game that is not on this site, and for a newer format. */
  private @Nullable Game game;

  /** The rest of its name, after the game's id. */
  private String kind = "";

  Item(String name, String stored, List<Game> games) {
    this.name = name;
    this.stored = stored;
    for (Game candidate : games) {
      String start = candidate.info().id() + "/";
      if (name.startsWith(start) && stored.startsWith(Saves.FORMAT)) {
        game = candidate;
        kind = name.substring(start.length());
      }
    }
  }

  /** An item of a newer format counts as sound, and is carried along unread. */
  boolean isSound() {
    try {
      Numerals.parse("format", Saves.fields(stored, 2).get(0), 1, 9999);
      if (stored.startsWith(Saves.FORMAT)) {
        Settings.check(name, text());
      }
      if (kind.equals("layout") || kind.startsWith("binding/")) {
        Bindings.check(kind.equals("layout"), text());
      } else if (kind.startsWith("seats/")) {
        Seating.check(text());
      } else if (isProgress()) {
        mergedWith("");
      }
      Object unused = kind.startsWith("score/") ? score() : run();
      return true;
    } catch (IllegalArgumentException damage) {
      return false;
    }
  }

  boolean isProgress() {
    return game != null
        && kind.equals(SavedProgress.ITEM)
        && game.info().listing().progress != null;
  }

  /** The text of progress that has both this item's and another's. Throws if either is damaged. */
  String mergedWith(String other) {
    ProgressKind<?> progress =
        Objects.requireNonNull(Objects.requireNonNull(game).info().listing().progress);
    return progress.merge(progress.read(text()), other);
  }

  Board.@Nullable Entry score() {
    return kind.startsWith("score/")
        ? Board.parse(name.substring(name.lastIndexOf('/') + 1), text())
        : null;
  }

  /** The board of a score. */
  Board board(Saves saves) {
    int start = "score/".length();
    String board = kind.substring(start, Math.max(start, kind.lastIndexOf('/')));
    return new Board(Objects.requireNonNull(game).info(), board, saves);
  }

  @Nullable SavedRun run() {
    if (game != null && kind.equals("run")) {
      return SavedRun.readCheckpoint(game, text());
    }
    return game != null && kind.startsWith("runs/") ? SavedRun.read(game, text()) : null;
  }

  private String text() {
    return stored.substring(Saves.FORMAT.length());
  }
}
