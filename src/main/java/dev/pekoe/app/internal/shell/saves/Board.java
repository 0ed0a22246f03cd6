package dev.pekoe.app.internal.shell.saves;

import dev.pekoe.app.GameInfo;
import dev.pekoe.internal.Lists;
import dev.pekoe.math.DeterminismExempt;
import dev.pekoe.ui.Numerals;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The best ten scores of one mode of one game. A run has one entry, with its best points. */
public final class Board {
  public static final int SIZE = 10;
  public static final int LONGEST_NAME = 40;

  /** An entry's id is in its item's name, so this reads an entry with none. */
  public static final ItemFormat<Entry> FORMAT = Board::parse;

  /**
   * One score.
   *
   * @param id unique to its run; earlier runs sort first, and so keep their place in a tie
   * @param points the score
   * @param name any text
   */
  public record Entry(String id, int points, String name) {
    public Entry withId(String other) {
      return new Entry(other, points, name);
    }
  }

  private final String prefix;
  private final Saves saves;

  public Board(GameInfo game, String board, Saves saves) {
    this(game.id() + "/score/" + board + "/", saves);
  }

  /** The board whose items' names start with a prefix. */
  public Board(String prefix, Saves saves) {
    this.prefix = prefix;
    this.saves = saves;
  }

  /** The name of an entry's item in the saved data. */
  public String itemOf(String id) {
    return prefix + id;
  }

  /** The best first. */
  public List<Entry> best() {
    return top(entriesOf(saves.namesUnder(prefix)));
  }

  /** The entry of a run, or null if it has none. */
  public @Nullable Entry find(String id) {
    Entry entry = saves.read(itemOf(id), FORMAT);
    return entry == null ? null : entry.withId(id);
  }

  /**
   * Adds a score, or changes the one with its id, whose points never go down. Returns whether it is
   * among the best.
   */
  public boolean put(Entry entry) {
    List<Entry> best = best();
    if (find(entry.id()) == null
        && best.size() == SIZE
        && entry.points() <= best.get(SIZE - 1).points()) {
      return false;
    }
    write(entry);
    trim(entriesOf(saves.namesUnder(prefix)));
    return true;
  }

  /**
   * Adds those of many scores that are among the best, and returns the ones that were new here or
   * higher. The caller lists the board's items, since listing them takes a look at every key.
   */
  @DeterminismExempt("the entries are sorted")
  public List<Entry> putAll(List<Entry> entries, List<String> items) {
    Map<String, Entry> byId = new HashMap<>();
    entriesOf(items).forEach(known -> byId.put(known.id(), known));
    Map<String, Entry> raised = new HashMap<>();
    for (Entry entry : entries) {
      Entry known = byId.get(entry.id());
      if (known == null || entry.points() > known.points()) {
        raised.put(entry.id(), entry);
      }
    }
    Map<String, Entry> joined = new HashMap<>(byId);
    joined.putAll(raised);
    List<Entry> added = new ArrayList<>(top(new ArrayList<>(joined.values())));
    added.removeIf(entry -> !raised.containsKey(entry.id()));
    for (Entry entry : added) {
      write(entry);
      byId.put(entry.id(), entry);
    }
    if (!added.isEmpty()) {
      trim(new ArrayList<>(byId.values()));
    }
    return added;
  }

  private void write(Entry entry) {
    saves.merge(itemOf(entry.id()), entry.points() + ";" + entry.name(), FORMAT, Board::higher);
  }

  /** The first's name, with the higher points. */
  private static String higher(String first, String second) {
    return Math.max(parse(first).points(), parse(second).points()) + ";" + parse(first).name();
  }

  /** A score that storage has not taken pushes none out, since it may not outlast the page. */
  private void trim(List<Entry> all) {
    all.sort(Board::compare);
    int above = 0;
    for (Entry entry : all) {
      if (above == SIZE) {
        saves.remove(itemOf(entry.id()), FORMAT);
      } else if (saves.isStored(itemOf(entry.id()))) {
        above++;
      }
    }
  }

  private List<Entry> entriesOf(List<String> items) {
    List<Entry> entries = new ArrayList<>();
    for (String item : items) {
      Entry entry = find(item.substring(prefix.length()));
      if (entry != null) {
        entries.add(entry);
      }
    }
    return entries;
  }

  private static List<Entry> top(List<Entry> all) {
    all.sort(Board::compare);
    return Lists.slice(all, 0, Math.min(SIZE, all.size()));
  }

  private static int compare(Entry a, Entry b) {
    return a.points() != b.points()
        ? Integer.compare(b.points(), a.points())
        : a.id().compareTo(b.id());
  }

  private static Entry parse(String text) {
    List<String> fields = ItemFormat.fields(text, 2);
    return new Entry(
        "", Numerals.parse("score", fields.get(0), 0, Integer.MAX_VALUE), fields.get(1));
  }
}
