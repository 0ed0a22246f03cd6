package dev.pekoe.arcade.elevenses.editor;

import dev.pekoe.arcade.elevenses.model.Contraption;
import dev.pekoe.arcade.elevenses.model.Pose;
import dev.pekoe.arcade.elevenses.model.Track;
import dev.pekoe.editor.Tool;
import dev.pekoe.ui.Numerals;
import java.util.ArrayList;
import java.util.List;

/**
 * How much of each of the format's limits a track uses.
 *
 * @param meters one for each limit
 */
record Usage(List<Tool.Meter> meters) {
  /** From this share of a limit on, the player is warned. */
  private static final double NEARLY_FULL = 0.8;

  static Usage of(Track track) {
    int parts = 0;
    int loose = 0;
    for (Contraption contraption : track.contraptions()) {
      for (Pose part : contraption.parts()) {
        parts++;
        loose += part.look().isLoose() ? 1 : 0;
      }
    }
    return new Usage(
        List.of(
            new Tool.Meter("Length", GroundEdits.last(track.ground()).x(), Track.MOST_X),
            new Tool.Meter("Ground points", track.ground().size(), Track.MOST_POINTS),
            new Tool.Meter("Contraptions", track.contraptions().size(), Track.MOST_CONTRAPTIONS),
            new Tool.Meter("Planks, steps and other parts", parts, Track.MOST_PARTS),
            new Tool.Meter("Dominoes and balls", loose, Track.MOST_LOOSE_PARTS)));
  }

  List<Tool.Meter> ofContraptions() {
    return meters.subList(2, meters.size());
  }

  /** Names each limit that is nearly used up, or is empty. */
  String warning() {
    List<String> lines = new ArrayList<>();
    for (Tool.Meter meter : meters) {
      if (meter.used() >= NEARLY_FULL * meter.most()) {
        lines.add(
            meter.label()
                + ": "
                + Numerals.grouped(meter.used())
                + " of "
                + Numerals.grouped(meter.most())
                + ".");
      }
    }
    return String.join(" ", lines);
  }
}
