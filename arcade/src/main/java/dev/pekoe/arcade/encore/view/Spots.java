package dev.pekoe.arcade.encore.view;

import dev.pekoe.arcade.encore.model.Room;
import dev.pekoe.maps.MapObject;
import dev.pekoe.motion.Position;
import java.util.List;
import java.util.Map;

/**
 * Where the feet go, for each hint that means a place. They are not in the maps, since a replay
 * holds its map's hash.
 */
final class Spots {
  /** By the room's id, and that of the hint in its map. */
  static final Map<String, List<Position>> ALL =
      Map.ofEntries(
          spot("stage-door 5", 68, 160),
          spot("stage-door 6", 276, 136),
          spot("mind-the-tacks 4", 280, 152),
          spot("understudy 8", 104, 148),
          spot("quick-change 4", 66, 128),
          spot("quick-change 5", 296, 128),
          Map.entry("double-act 8", List.of(new Position(18, 92), new Position(277, 148))),
          spot("walk-through 12", 78, 100),
          spot("counterweight 7", 272, 144),
          spot("stagehand 6", 214, 152),
          spot("leg-up 4", 160, 152),
          spot("leg-up 5", 160, 152),
          spot("freeze-frame 4", 171, 139),
          spot("the-critics 5", 110, 152),
          spot("scene-stealer 6", 64, 152),
          spot("hand-off 7", 136, 87),
          spot("tall-story 4", 192, 216));

  private Spots() {}

  static List<Position> of(Room room, MapObject hint) {
    return ALL.getOrDefault(room.id() + " " + hint.id(), List.of());
  }

  private static Map.Entry<String, List<Position>> spot(String hint, int x, int feet) {
    return Map.entry(hint, List.of(new Position(x, feet)));
  }
}
