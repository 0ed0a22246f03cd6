package dev.pekoe.arcade.encore.view;

import dev.pekoe.arcade.encore.model.Aid;
import dev.pekoe.arcade.encore.model.Best;
import dev.pekoe.arcade.encore.model.Medal;
import dev.pekoe.arcade.encore.model.Records;
import dev.pekoe.arcade.encore.model.Room;
import dev.pekoe.arcade.encore.model.Rooms;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** A room's figures, as text for a {@link Caption}. */
final class Billing {
  private Billing() {}

  static String time(Room room, Best best) {
    return sign(room.medalFor(best.ticks())) + Lettering.seconds(best.ticks()) + " s";
  }

  static String feats(Best best) {
    return "{hat 1} "
        + Lettering.echoes(best.echoes())
        + (best.gem() ? " {gem} gem" : " {no gem} no gem")
        + (best.assisted() ? " {assist} assisted" : "");
  }

  /** A whole record, short enough to stand beside another. */
  static String brief(Room room, Best best) {
    return (best.assisted() ? "{assist} " : "")
        + time(room, best)
        + " {hat 1} "
        + best.echoes()
        + (best.gem() ? " {gem}" : " {no gem}");
  }

  /** The sign of the help that is on, and a space, or nothing. */
  static String aid(Aid aid) {
    return switch (aid) {
      case NONE -> "";
      case ASSIST -> "{assist} Assist ";
      case LOWERED_SPEED -> "{assist} Slowed ";
    };
  }

  static String targets(Room room) {
    return "{silver} Silver "
        + Lettering.seconds(room.silverTicks())
        + " s {gold} Gold "
        + Lettering.seconds(room.goldTicks())
        + " s";
  }

  /** The medals and gems of the whole game that were earned with no help. */
  static String totals(Records records) {
    List<Medal> medals = new ArrayList<>();
    int gems = 0;
    for (Room room : Rooms.all()) {
      Best best = records.best(room, false);
      if (best != null) {
        medals.add(room.medalFor(best.ticks()));
        gems += best.gem() ? 1 : 0;
      }
    }
    return counted(medals, 0) + "{gem} " + gems + "/" + Rooms.COUNT;
  }

  /** Those that only the assisted records have, or nothing. */
  static String assistedTotals(Records records) {
    List<Medal> medals = new ArrayList<>();
    int gems = 0;
    for (Room room : Rooms.all()) {
      Medal medal = records.assistedMedal(room);
      if (medal != null) {
        medals.add(medal);
      }
      gems += records.hasAssistedGem(room) ? 1 : 0;
    }
    String text = counted(medals, 1) + (gems > 0 ? "{gem} " + gems : "");
    return text.isEmpty() ? "" : "{assist} " + text;
  }

  private static String counted(List<Medal> medals, int fewestShown) {
    StringBuilder text = new StringBuilder();
    for (Medal medal : Medal.values()) {
      int count = Collections.frequency(medals, medal);
      text.append(count < fewestShown ? "" : sign(medal) + count + " ");
    }
    return text.toString();
  }

  private static String sign(Medal medal) {
    return "{" + Lettering.medal(medal) + "} ";
  }
}
