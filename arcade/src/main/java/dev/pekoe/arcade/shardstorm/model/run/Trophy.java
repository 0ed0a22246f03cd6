package dev.pekoe.arcade.shardstorm.model.run;

import dev.pekoe.motion.Position;
import java.util.List;

/** One of the beaten bosses that the finale shows, with when and where it appears. */
public record Trophy(String icon, String words, int tick, Position at) {
  public static final List<Trophy> ALL =
      List.of(
          new Trophy("anvil", "The Anvil, cracked", 130, new Position(440, 470)),
          new Trophy("hive", "The Hive, emptied", 220, new Position(960, 470)),
          new Trophy("eye", "The Eye, closed", 310, new Position(1480, 470)));

  public static final int LAST_WORDS_TICK = 420;
}
