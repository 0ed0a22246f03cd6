package dev.pekoe.app.internal.runtime.replay;

import dev.pekoe.app.internal.runtime.sim.InputLog;
import dev.pekoe.diagnostics.internal.Truncation;
import dev.pekoe.internal.bytes.ByteReader;
import dev.pekoe.internal.bytes.ByteWriter;
import java.util.ArrayList;
import java.util.List;

/**
 * What a replay says of itself. Every format starts with these, so any version can show them.
 *
 * @param game the game's id
 * @param rules the version of the game's rules
 * @param flags any of {@link #BOT} and those after it
 * @param date in UTC, such as 20270131
 * @param player the player's name
 * @param result how the run ended or stood, in words
 * @param points its score
 * @param ticks its length
 */
public record ReplayHeader(
    String game,
    int rules,
    int flags,
    int date,
    String player,
    String result,
    int points,
    int ticks) {
  /** A bot played it, or a tool worked its clock. */
  public static final int BOT = 1;

  /** Saved runs hold these two as well. */
  public static final int ASSISTED = 2;

  public static final int SLOWED = 4;

  /** The game ended on its last tick. */
  public static final int OVER = 8;

  /** Its last tick failed. */
  public static final int FAILED = 16;

  public static final int DAILY = 32;

  /** A day at 60 ticks a second. */
  public static final int MOST_TICKS = InputLog.MOST_TICKS;

  static final int LONGEST_ID = 100;
  private static final int LONGEST_RESULT = 200;

  /** A name has up to 40 characters, and one can take two units. */
  private static final int LONGEST_NAME = 80;

  /** Taken off a date, which then fits three bytes. */
  private static final int EPOCH = 20_000_000;

  public boolean has(int flag) {
    return (flags & flag) != 0;
  }

  /** Whatever about it is not a person's unaided play, in words. */
  public static List<String> remarks(int flags) {
    List<String> remarks = new ArrayList<>();
    if ((flags & BOT) != 0) {
      remarks.add("Played by a bot or a tool");
    }
    if ((flags & ASSISTED) != 0) {
      remarks.add("With assists");
    }
    if ((flags & SLOWED) != 0) {
      remarks.add("At a lowered speed");
    }
    return remarks;
  }

  void write(ByteWriter out) {
    out.text(game).number(rules).number(flags).number(date - EPOCH);
    out.text(cut(player, LONGEST_NAME)).text(cut(result, LONGEST_RESULT));
    out.signed(points).number(ticks);
  }

  static ReplayHeader read(ByteReader in) {
    return new ReplayHeader(
        in.text(LONGEST_ID, "its game's id"),
        in.number(),
        in.number(),
        in.number() + EPOCH,
        in.text(LONGEST_NAME, "its player's name"),
        in.text(LONGEST_RESULT, "its result"),
        in.signed(),
        in.upTo(MOST_TICKS, "ticks"));
  }

  private static String cut(String text, int most) {
    return text.length() <= most ? text : Truncation.prefix(text, most - 1) + "…";
  }
}
