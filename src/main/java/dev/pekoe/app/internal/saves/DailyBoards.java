package dev.pekoe.app.internal.saves;

import dev.pekoe.app.GameInfo;
import java.util.ArrayList;
import java.util.List;

/** The best tens of a game's daily runs. Days are dates in UTC, such as 20270131. */
public final class DailyBoards {
  /** With more days than this, the player is asked to let the oldest go. */
  public static final int MOST_DAYS = 120;

  /** How many are then kept, so that the question does not come every day. */
  public static final int DAYS_KEPT = 90;

  static final String PREFIX = "daily=";

  private final GameInfo info;
  private final Saves saves;

  public DailyBoards(GameInfo info, Saves saves) {
    this.info = info;
    this.saves = saves;
  }

  public static String label(int day) {
    String digits = Integer.toString(day);
    return digits.length() == 8
        ? digits.substring(0, 4) + "-" + digits.substring(4, 6) + "-" + digits.substring(6)
        : digits;
  }

  /** The days that have scores, latest first. */
  public List<Integer> days() {
    String start = info.id() + "/score/" + PREFIX;
    List<Integer> days = new ArrayList<>();
    for (String name : saves.namesUnder(start)) {
      try {
        String digits =
            name.substring(start.length(), Math.max(start.length(), name.lastIndexOf('/')));
        Integer day = Run.parseSeed(digits);
        if (!days.contains(day)) {
          days.add(day);
        }
      } catch (IllegalArgumentException damage) {
        // What cannot be read is left as it is.
      }
    }
    days.sort((a, b) -> Integer.compare(b, a));
    return days;
  }

  public Board of(int day) {
    return new Board(info, PREFIX + day, saves);
  }

  public void dropOldest() {
    List<Integer> days = days();
    for (int place = DAYS_KEPT; place < days.size(); place++) {
      of(days.get(place)).clear();
    }
  }
}
