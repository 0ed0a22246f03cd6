package dev.pekoe.app.internal.viewer;

import dev.pekoe.app.GameInfo;
import dev.pekoe.app.internal.flow.Host;
import dev.pekoe.app.internal.replay.ReplayFile;
import dev.pekoe.app.internal.saves.Run;
import dev.pekoe.app.internal.saves.Saves;
import dev.pekoe.math.DeterminismExempt;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;

/**
 * The replays of the best tens, and the best excerpts. They are apart from the saved data, so
 * having no room for one never costs a score or a save.
 */
@DeterminismExempt("saved data never reaches a simulation in this order")
public final class KeptReplays {
  public static final int MOST_LETTERS = 50_000_000;

  private static final String SCORE = "/score/";

  private final Shelf shelf;
  private final Saves saves;
  private final Host host;
  private boolean warned;

  public KeptReplays(Shelf shelf, Saves saves, Host host) {
    this.shelf = shelf;
    this.saves = saves;
    this.host = host;
  }

  static String nameOfBest(GameInfo info, Map<String, Integer> options) {
    return info.id() + "/best/" + Run.writeOptions(info, options);
  }

  /** A score's replay has the name of the score's own item. */
  void put(String name, ReplayFile replay) {
    String text = replay.toText();
    // At once, since the page may be closing. It is taken out again if there proves to be no room.
    shelf.put(name, text, this::warn);
    shelf.list(
        lengths -> {
          double total = 0;
          for (Map.Entry<String, Integer> kept : lengths.entrySet()) {
            if (kept.getKey().contains(SCORE) && saves.raw(kept.getKey()) == null) {
              shelf.remove(kept.getKey());
            } else {
              total += kept.getValue();
            }
          }
          if (total > MOST_LETTERS) {
            shelf.remove(name);
            warn();
          }
        });
  }

  /** Gives the names of all that are kept. */
  public void list(Consumer<Set<String>> names) {
    shelf.list(lengths -> names.accept(lengths.keySet()));
  }

  /** Gives the text, or nothing. */
  public void get(String name, Consumer<String> text) {
    shelf.get(name, text);
  }

  void warn() {
    if (!warned) {
      warned = true;
      host.notice(
          "This browser has no room for replays, so this one is not kept. Your scores are safe, and"
              + " you can still save it as a file.");
    }
  }
}
