package dev.pekoe.app.internal.backup;

import dev.pekoe.app.Game;
import dev.pekoe.app.internal.saves.PlayerData;
import dev.pekoe.app.internal.saves.Saves;
import dev.pekoe.math.DeterminismExempt;
import dev.pekoe.ui.Numerals;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * All of a site's saved data, as what goes into one file.
 *
 * @param version the version of the file
 * @param site the site that it is from
 * @param items each item as it is stored, by name
 */
@DeterminismExempt("saved data never reaches a simulation in this order")
public record Backup(int version, String site, Map<String, String> items) {
  public static final int VERSION = 1;

  /** A browser stores no more than half of this for a whole origin. */
  public static final int MOST_BYTES = 10 << 20;

  /** Damaged items are left out, so that the file can be imported. They stay in storage. */
  public static Backup of(List<Game> games, Saves saves) {
    Map<String, String> items = new LinkedHashMap<>();
    List<String> names = saves.namesUnder("");
    names.sort(null);
    for (String name : names) {
      String stored = saves.raw(name);
      if (stored != null && new Item(name, stored, games).isSound()) {
        items.put(name, stored);
      }
    }
    return new Backup(VERSION, saves.site, items);
  }

  /**
   * Adds what the player's data lacks, and returns a message. A file that is refused, or for which
   * there is no room, changes nothing.
   */
  public String mergeInto(PlayerData data, List<Game> games) {
    if (version > VERSION) {
      return refusal("it is from a newer version");
    } else if (version < 1) {
      return refusal("it is not a file of saved data");
    } else if (!site.equals(data.saves().site)) {
      return refusal("it is from another game, " + Numerals.quoted(site));
    }
    List<Item> all = new ArrayList<>();
    for (Map.Entry<String, String> entry : items.entrySet()) {
      all.add(new Item(entry.getKey(), entry.getValue(), games));
      if (!all.get(all.size() - 1).isSound()) {
        return refusal(Numerals.quoted(entry.getKey()) + " in it is damaged");
      }
    }
    return new Merge(data).run(all);
  }

  public static String refusal(String cause) {
    return "Nothing was imported: " + cause + ".";
  }
}
