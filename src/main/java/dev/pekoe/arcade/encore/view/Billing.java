package dev.pekoe.arcade.encore.view;

import dev.pekoe.arcade.encore.model.Best;
import dev.pekoe.arcade.encore.model.Medal;
import dev.pekoe.arcade.encore.model.Records;
import dev.pekoe.arcade.encore.model.Room;
import dev.pekoe.arcade.encore.model.Rooms;

/** A room's figures, as text for a {@link Caption}. */
final class Billing {
  private Billing() {}

  static String time(Room room, Best best) {
    return "{"
        + Lettering.medal(room.medalFor(best.ticks()))
        + "} "
        + Lettering.seconds(best.ticks())
        + " s";
  }

  static String feats(Best best) {
    return "{hat 1} "
        + Lettering.echoes(best.echoes())
        + (best.gem() ? " {gem} gem" : " {no gem} no gem")
        + (best.assisted() ? " {assist} assist" : "");
  }

  static String targets(Room room) {
    return "{silver} "
        + Lettering.seconds(room.silverTicks())
        + " s {gold} "
        + Lettering.seconds(room.goldTicks())
        + " s";
  }

  /** The medals and gems of the whole game. */
  static String totals(Records records) {
    int[] medals = new int[Medal.values().length];
    int gems = 0;
    for (Room room : Rooms.all()) {
      Best best = records.best(room);
      if (best != null) {
        medals[room.medalFor(best.ticks()).ordinal()]++;
        gems += best.gem() ? 1 : 0;
      }
    }
    StringBuilder text = new StringBuilder();
    for (Medal medal : Medal.values()) {
      text.append("{" + Lettering.medal(medal) + "} " + medals[medal.ordinal()] + " ");
    }
    return text + "{gem} " + gems + "/" + Rooms.COUNT;
  }
}
