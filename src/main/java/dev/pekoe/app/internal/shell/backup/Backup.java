package dev.pekoe.app.internal.shell.backup;

import dev.pekoe.app.Game;
import dev.pekoe.app.internal.shell.saves.PlayerData;
import dev.pekoe.app.internal.shell.saves.Saves;
import dev.pekoe.math.DeterminismExempt;
import dev.pekoe.ui.Numerals;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.Consumer;

/**
 * All that a site keeps for a player, as what goes into one file.
 *
 * @param version the version of the file
 * @param site the site that it is from
 * @param items each item of the saved data as it is stored, by name
 * @param replays the text of each kept replay and ghost, by name. Version 1 has none
 */
@DeterminismExempt("saved data never reaches a simulation in this order")
public record Backup(
    int version, String site, Map<String, String> items, Map<String, String> replays) {
  public static final int VERSION = 2;

  /** A site keeps about 50 MB of replays, and 5 million characters of up to 6 bytes each here. */
  public static final int MOST_BYTES = 100 << 20;

  /** Gives, some time later, everything that is kept, and a message that says what that is. */
  public static void export(List<Game> games, PlayerData data, BiConsumer<Backup, String> done) {
    Saves saves = data.saves();
    Map<String, String> items = new LinkedHashMap<>();
    List<String> names = saves.namesUnder("");
    names.sort(null);
    for (String name : names) {
      String stored = saves.raw(name);
      if (stored != null && !name.equals(EvictionWarning.ITEM)) {
        items.put(name, stored);
      }
    }
    Consumer<Map<String, String>> finish =
        texts -> {
          Map<String, String> replays = new LinkedHashMap<>(texts);
          replays.values().removeIf(String::isEmpty);
          Backup backup = new Backup(VERSION, saves.site, items, replays);
          done.accept(backup, backup.describe(games, saves, texts.size() - replays.size()));
        };
    if (data.archives().isEmpty()) {
      finish.accept(Map.of());
    } else {
      data.archives().get(0).exportAll(finish);
    }
  }

  /** Adds what the player's data lacks, and some time later gives a message that says what. */
  public void mergeInto(PlayerData data, List<Game> games, Consumer<String> done) {
    if (version > VERSION) {
      done.accept(refusal("it is from a newer version"));
    } else if (version < 1) {
      done.accept(refusal("it is not a file of saved data"));
    } else if (!site.equals(data.saves().site)) {
      done.accept(refusal("it is from another game, " + Numerals.quoted(site)));
    } else {
      new Merge(data).run(Item.allOf(items, games, data.saves()), replays, done);
    }
  }

  public static String refusal(String cause) {
    return "Nothing was imported: " + cause + ".";
  }

  private String describe(List<Game> games, Saves saves, int unread) {
    Tally tally = new Tally();
    Item.allOf(items, games, saves).forEach(item -> tally.add(item.kind()));
    tally.addReplays(replays.size());
    String contents = tally.describe();
    return (contents.isEmpty()
            ? "Nothing is saved yet, so the file is empty"
            : "Exported " + contents)
        + (unread == 0 ? "" : ". The browser could not read " + Tally.counted(unread, "replay"))
        + ".";
  }
}
