package dev.pekoe.app.internal.shell.backup;

import dev.pekoe.app.Game;
import dev.pekoe.app.internal.shell.bindings.Bindings;
import dev.pekoe.app.internal.shell.bindings.Seating;
import dev.pekoe.app.internal.shell.saves.Board;
import dev.pekoe.app.internal.shell.saves.ItemFormat;
import dev.pekoe.app.internal.shell.saves.SavedProgress;
import dev.pekoe.app.internal.shell.saves.SavedRunFormat;
import dev.pekoe.app.internal.shell.saves.Saves;
import dev.pekoe.app.internal.shell.saves.Settings;
import dev.pekoe.input.internal.TapeReader;
import dev.pekoe.math.DeterminismExempt;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * One stored item in a file, with what its name says that it is.
 *
 * @param name its name
 * @param stored its text, with its version
 * @param kind what it holds
 * @param format how its text is read
 * @param game its game, or null if it has none on this site
 */
@DeterminismExempt("saved data never reaches a simulation in this order")
record Item(String name, String stored, Kind kind, ItemFormat<?> format, @Nullable Game game) {
  enum Kind {
    SCORE("score"),
    RUN("saved run"),
    PROGRESS("progress record"),
    DRAFT("draft"),
    SETTING("setting"),
    /** From another game or a newer version, or a copy of a damaged item. It is carried unread. */
    OTHER("other item");

    final String noun;

    Kind(String noun) {
      this.noun = noun;
    }
  }

  static List<Item> allOf(Map<String, String> items, List<Game> games, Saves saves) {
    Map<String, Game> byId = new HashMap<>();
    games.forEach(game -> byId.put(game.info().id(), game));
    List<Item> all = new ArrayList<>();
    items.forEach(
        (name, stored) -> {
          Game game = byId.get(name.substring(0, Math.max(0, name.indexOf('/'))));
          all.add(of(name, stored, game, saves));
        });
    return all;
  }

  private static Item of(String name, String stored, @Nullable Game game, Saves saves) {
    Item other = new Item(name, stored, Kind.OTHER, text -> text, game);
    String path = name.substring(name.indexOf('/') + 1);
    if (Saves.isNewer(stored)) {
      return other;
    } else if (game == null) {
      return name.startsWith("setting/") ? other.as(Kind.SETTING, Settings.formatOf(name)) : other;
    } else if (path.startsWith("score/")) {
      return other.as(Kind.SCORE, Board.FORMAT);
    } else if (path.equals("run") || path.startsWith("runs/")) {
      return other.as(Kind.RUN, new SavedRunFormat(game, path.equals("run")));
    } else if (path.equals(SavedProgress.ITEM) && game.info().listing().progress != null) {
      return other.as(Kind.PROGRESS, new SavedProgress(game.info(), saves));
    } else if (path.startsWith("draft/")) {
      return other.as(Kind.DRAFT, TapeReader::bytesOf);
    } else if (path.equals("layout")) {
      return other.as(Kind.SETTING, Bindings.LAYOUT);
    } else if (path.startsWith("binding/")) {
      return other.as(Kind.SETTING, Bindings.INPUTS);
    }
    return path.startsWith("seats/") ? other.as(Kind.SETTING, Seating::check) : other;
  }

  private Item as(Kind known, ItemFormat<?> knownFormat) {
    return new Item(name, stored, known, knownFormat, game);
  }

  /** Its text, repaired if need be, or null if none of it can be read. */
  @Nullable String text() {
    return stored.startsWith(Saves.FORMAT)
        ? format.salvage(stored.substring(Saves.FORMAT.length()))
        : null;
  }
}
