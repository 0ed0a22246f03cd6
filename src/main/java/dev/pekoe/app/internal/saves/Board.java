package dev.pekoe.app.internal.saves;

import dev.pekoe.app.GameInfo;
import dev.pekoe.ui.Numerals;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The best ten scores of one mode of one game. */
public final class Board {
  public static final int SIZE = 10;
  public static final int LONGEST_NAME = 40;

  /**
   * One score.
   *
   * @param id unique to its run; earlier runs sort first, and so keep their place in a tie
   * @param points the score
   * @param name any text
   */
  public record Entry(String id, int points, String name) {}

  private final String prefix;
  private final Saves saves;

  public Board(GameInfo game, String board, Saves saves) {
    prefix = game.id() + "/score/" + board + "/";
    this.saves = saves;
  }

  /** The name of an entry's item in the saved data. */
  public String itemOf(String id) {
    return prefix + id;
  }

  /** The best first. */
  public List<Entry> best() {
    List<Entry> all = all();
    return all.subList(0, Math.min(SIZE, all.size()));
  }

  /** The entry of a run, or null if it is not among the best. */
  public @Nullable Entry find(String id) {
    for (Entry entry : best()) {
      if (entry.id().equals(id)) {
        return entry;
      }
    }
    return null;
  }

  /**
   * Adds a score, or changes the one with its id, whose points never go down. Returns whether it is
   * among the best.
   */
  public boolean put(Entry entry) {
    List<Entry> best = best();
    Entry known = find(entry.id());
    if (known == null && best.size() == SIZE && entry.points() <= best.get(SIZE - 1).points()) {
      return false;
    }
    int points = Math.max(entry.points(), known == null ? 0 : known.points());
    saves.write(prefix + entry.id(), points + ";" + entry.name(), text -> parse("", text));
    trim();
    return true;
  }

  /** Removes what is not among the best. */
  public void trim() {
    List<Entry> all = all();
    for (int place = SIZE; place < all.size(); place++) {
      saves.remove(prefix + all.get(place).id(), text -> parse("", text));
    }
  }

  public void clear() {
    all().forEach(entry -> saves.remove(prefix + entry.id(), text -> parse("", text)));
  }

  private List<Entry> all() {
    List<Entry> entries = new ArrayList<>();
    for (String name : saves.namesUnder(prefix)) {
      Entry entry = saves.read(name, text -> parse(name.substring(prefix.length()), text));
      if (entry != null) {
        entries.add(entry);
      }
    }
    entries.sort(
        (a, b) ->
            a.points() != b.points()
                ? Integer.compare(b.points(), a.points())
                : a.id().compareTo(b.id()));
    return entries;
  }

  public static Entry parse(String id, String text) {
    List<String> fields = Saves.fields(text, 2);
    return new Entry(
        id, Numerals.parse("score", fields.get(0), 0, Integer.MAX_VALUE), fields.get(1));
  }
}
