package dev.pekoe.app.internal.shell.viewer;

import dev.pekoe.app.GameInfo;
import dev.pekoe.app.internal.runtime.RunConfig;
import dev.pekoe.app.internal.runtime.replay.ReplayFile;
import dev.pekoe.app.internal.shell.flow.Host;
import dev.pekoe.app.internal.shell.saves.Board;
import dev.pekoe.app.internal.shell.saves.Saves;
import dev.pekoe.math.DeterminismExempt;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;

/**
 * The replays of the best tens, each under the name of its score's item, and the best excerpts.
 * They are apart from the saved data, so having no room for one never costs a score or a save.
 */
@DeterminismExempt("saved data never reaches a simulation in this order")
public final class KeptReplays {
  public static final int MOST_CHARACTERS = 50_000_000;

  private static final String SCORE = "/score/";

  private final AsyncTextStore textStore;
  private final Saves saves;
  private final Host host;

  /** What is in the store, as of the last list and this tab's writes since. */
  private final Map<String, Integer> lengths = new HashMap<>();

  private double total;
  private boolean warned;

  public KeptReplays(AsyncTextStore textStore, Saves saves, Host host) {
    this.textStore = textStore;
    this.saves = saves;
    this.host = host;
    list(names -> {});
  }

  static String nameOfBest(RunConfig run, Map<String, Integer> options) {
    GameInfo info = run.game().info();
    byte[] data = run.data();
    return info.id()
        + "/best/"
        + RunConfig.writeOptions(info, options)
        + (data.length == 0 ? "" : ReplayFile.checksum(data, data.length));
  }

  static boolean isOfScore(String name) {
    return name.contains(SCORE);
  }

  /** Whether it is the replay of a score that has left its best ten. */
  boolean isOrphan(String name) {
    return isOfScore(name) && saves.raw(name) == null;
  }

  /** Keeps a replay of the player's, or else says that it cannot. */
  void put(String name, ReplayFile replay) {
    String text = replay.toText();
    if (isOfScore(name) && lengths.containsKey(name) && fits(name, text)) {
      // At once, since a score also rises as the page closes.
      putIfRoom(name, text, this::warnUnless);
      return;
    } else if (!isOfScore(name) || lengths.containsKey(name)) {
      // It may replace another, which must stay if there is no room.
      makeRoom(text.length(), () -> putIfRoom(name, text, this::warnUnless));
      return;
    }
    // At once, since the page may be closing. It is taken out again if there proves to be no room.
    textStore.put(name, text, this::warnUnless);
    makeRoom(
        0,
        () -> {
          removeOvertaken(name);
          if (total > MOST_CHARACTERS) {
            remove(name);
            warnUnless(false);
          }
        });
  }

  /** Gives whether it was stored. If not, the replay that had the name stays. */
  void putIfRoom(String name, String text, Consumer<Boolean> done) {
    if (!fits(name, text)) {
      done.accept(false);
      return;
    }
    total += text.length() - lengths.getOrDefault(name, 0);
    lengths.put(name, text.length());
    textStore.put(name, text, done);
  }

  /** Removes the orphans of a score's board, if ten scores there show that they were pushed out. */
  private void removeOvertaken(String entered) {
    String board = entered.substring(0, entered.lastIndexOf('/') + 1);
    if (saves.namesUnder(board).size() >= Board.SIZE) {
      for (String name : new ArrayList<>(lengths.keySet())) {
        if (name.startsWith(board) && isOrphan(name)) {
          remove(name);
        }
      }
    }
  }

  /**
   * Removes the other orphans if room is short. They stay until then, since a score may only seem
   * to be gone, while storage is blocked or another tab has yet to store it.
   */
  void makeRoom(double wanted, Runnable then) {
    list(
        names -> {
          for (String name : names) {
            if (total + wanted > MOST_CHARACTERS && isOrphan(name)) {
              remove(name);
            }
          }
          then.run();
        });
  }

  /** Gives the names of all that are kept. */
  public void list(Consumer<Set<String>> names) {
    textStore.list(
        found -> {
          lengths.clear();
          lengths.putAll(found);
          total = 0;
          found.values().forEach(length -> total += length);
          names.accept(found.keySet());
        });
  }

  /** Gives the text, or nothing. */
  public void get(String name, Consumer<String> text) {
    textStore.get(name, text);
  }

  private void remove(String name) {
    textStore.remove(name);
    total -= lengths.getOrDefault(name, 0);
    lengths.remove(name);
  }

  private boolean fits(String name, String text) {
    int growth = text.length() - lengths.getOrDefault(name, 0);
    return growth <= 0 || total + growth <= MOST_CHARACTERS;
  }

  private void warnUnless(boolean stored) {
    if (!stored && !warned) {
      warned = true;
      host.notice(
          "This browser has no room for replays, so this one is not kept. Your scores and"
              + " earlier replays stay, and you can still save it as a file.");
    }
  }
}
