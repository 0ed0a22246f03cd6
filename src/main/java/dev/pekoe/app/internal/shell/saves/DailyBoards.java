package dev.pekoe.app.internal.shell.saves;

import dev.pekoe.app.GameInfo;
import dev.pekoe.app.internal.runtime.RunConfig;
import dev.pekoe.ui.Numerals;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The best tens of a game's daily runs. Days are dates in UTC, such as 20270131. */
public final class DailyBoards {
  /** With more days than this, the player is asked to let the oldest go. */
  public static final int MOST_DAYS = 120;

  /** How many are then kept, so that the question does not come every day. */
  public static final int DAYS_KEPT = 90;

  private static final ItemFormat<Integer> DAY =
      ItemFormat.number(Integer.MIN_VALUE, Integer.MAX_VALUE);

  /** A run's points, and the game's words for it. */
  private static final ItemFormat<List<String>> WORDS = text -> ItemFormat.fields(text, 2);

  private final GameInfo info;
  private final Saves saves;

  public DailyBoards(GameInfo info, Saves saves) {
    this.info = info;
    this.saves = saves;
  }

  /** A count that rises by one from each day to the next. Years start in March, after leap days. */
  private static int ordinal(int day) {
    int month = day / 100 % 100;
    int year = day / 10_000 - (month < 3 ? 1 : 0);
    int daysBeforeMonth = (153 * ((month + 9) % 12) + 2) / 5;
    return 365 * year + year / 4 - year / 100 + year / 400 + daysBeforeMonth + day % 100;
  }

  /** How many days in a row have a score, up to one of them. */
  public int streak(int lastDay) {
    int streak = 0;
    for (int day : days()) {
      streak += ordinal(day) == ordinal(lastDay) - streak ? 1 : 0;
    }
    return streak;
  }

  /** The text that a player can copy at the end of a day's run. */
  public String result(int day, int points, String words) {
    int streak = streak(day);
    return info.title()
        + " "
        + Numerals.date(day)
        + ": "
        + Numerals.grouped(points)
        + (words.isEmpty() ? "" : "\n" + words)
        + "\nStreak: "
        + (streak == 1 ? "1 day" : streak + " days");
  }

  /** Keeps the game's words for a finished run, if that is the best of its day. */
  void keepWords(int day, int points, String words) {
    if (!words.isEmpty() && points > 0 && points == bestOf(day)) {
      saves.write(nameOfWords(day), points + ";" + words, WORDS);
    }
  }

  /** The text to copy for a day's best run. One that was left unfinished has no words. */
  public String bestResult(int day) {
    int points = bestOf(day);
    List<String> kept = saves.read(nameOfWords(day), WORDS);
    boolean ofBest = kept != null && kept.get(0).equals(Integer.toString(points));
    return result(day, points, kept != null && ofBest ? kept.get(1) : "");
  }

  private int bestOf(int day) {
    List<Board.Entry> best = of(day).best();
    return best.isEmpty() ? 0 : best.get(0).points();
  }

  private String nameOfWords(int day) {
    return info.id() + "/result/" + day;
  }

  /** Whether there are enough days to ask about. Those of a streak never go. */
  public boolean hasTooMany() {
    return days().size() > daysKept() + MOST_DAYS - DAYS_KEPT;
  }

  private int daysKept() {
    List<Integer> days = days();
    return Math.max(DAYS_KEPT, days.isEmpty() ? 0 : streak(days.get(0)));
  }

  /** The days that have scores, latest first. */
  public List<Integer> days() {
    List<Integer> ofScores = new ArrayList<>();
    for (String item : saves.namesUnder(start())) {
      Integer day = dayOf(item);
      if (day != null) {
        ofScores.add(day);
      }
    }
    ofScores.sort((a, b) -> Integer.compare(b, a));
    List<Integer> days = new ArrayList<>();
    for (Integer day : ofScores) {
      if (days.isEmpty() || !day.equals(days.get(days.size() - 1))) {
        days.add(day);
      }
    }
    return days;
  }

  public Board of(int day) {
    return new Board(info, RunConfig.DAILY_BOARD + day, saves);
  }

  public void dropOldest() {
    List<Integer> days = days();
    int kept = daysKept();
    for (String item : saves.namesUnder(start())) {
      Integer day = dayOf(item);
      if (day != null && kept < days.size() && day <= days.get(kept)) {
        saves.remove(item, Board.FORMAT);
        saves.remove(nameOfWords(day), WORDS);
      }
    }
  }

  private String start() {
    return info.id() + "/score/" + RunConfig.DAILY_BOARD;
  }

  /** Null if the item's name is damaged. */
  private @Nullable Integer dayOf(String item) {
    int from = start().length();
    String digits = item.substring(from, Math.max(from, item.lastIndexOf('/')));
    return DAY.accepts(digits) ? DAY.parse(digits) : null;
  }
}
