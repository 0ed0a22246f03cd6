package dev.pekoe.arcade.shardstorm.view;

import dev.pekoe.arcade.shardstorm.model.arena.Sector;
import dev.pekoe.arcade.shardstorm.model.hazards.Foe;
import dev.pekoe.arcade.shardstorm.model.run.Options;
import dev.pekoe.arcade.shardstorm.model.run.Phase;
import dev.pekoe.arcade.shardstorm.model.run.Progress;
import dev.pekoe.arcade.shardstorm.model.run.Run;
import dev.pekoe.arcade.shardstorm.model.run.Wave;
import dev.pekoe.arcade.shardstorm.model.run.Waves;
import dev.pekoe.arcade.shardstorm.model.ship.Doom;
import dev.pekoe.arcade.shardstorm.model.ship.Hull;
import dev.pekoe.arcade.shardstorm.model.ship.Rewinding;
import dev.pekoe.arcade.shardstorm.model.ship.Ship;
import dev.pekoe.audio.Music;
import dev.pekoe.audio.Song;
import dev.pekoe.ecs.World;
import org.jspecify.annotations.Nullable;

/** Chooses the music, which gains tracks as the danger grows. */
public final class Soundtrack {
  private Soundtrack() {}

  public static @Nullable Music of(World world) {
    Phase phase = Phase.in(world);
    Wave wave = Waves.in(world);
    if (phase == Phase.LOST || world.hasState(Doom.class)) {
      return null;
    } else if (Options.areTricks(world)) {
      return new Music(song(wave.sector(), false), 0.2);
    } else if (phase.isDawn()) {
      return new Music(Songs.DAWN, 1);
    } else if (phase == Phase.DOWNFALL) {
      return new Music(song(wave.sector(), true), 0.4, 0.4);
    } else if (phase != Phase.FIGHT) {
      return new Music(song(wave.sector(), false), 0);
    }
    double danger =
        (wave.hasBoss() ? 0.6 : 0.2)
            + 0.02 * world.state(Run.class).wave()
            + 0.25 * Progress.share(world)
            + 0.06 * world.query(Foe.class).count()
            + 0.1 * (Hull.FULL_SHIELD - Ship.of(world, 0).hull().shield());
    return new Music(
        song(wave.sector(), wave.hasBoss()),
        Math.min(1, danger),
        world.hasState(Rewinding.class) ? -1.5 : 1);
  }

  private static Song song(Sector sector, boolean boss) {
    return switch (sector) {
      case BELT -> boss ? Songs.ANVIL : Songs.BELT;
      case FROST -> boss ? Songs.HIVE : Songs.FROST;
      case MAELSTROM -> boss ? Songs.EYE : Songs.MAELSTROM;
    };
  }
}
