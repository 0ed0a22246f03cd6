package dev.pekoe.arcade.shardstorm.view;

import dev.pekoe.arcade.shardstorm.model.hazards.Foe;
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

/** The music, which gains tracks as the danger grows. */
public final class Soundtrack {
  private static final String FOLDER = "assets/music/";

  private static final Song STORM =
      drums(new Song(116, 0, 0, -2, -1, 0, 0, -4, -3))
          .notes(FOLDER + "pad.wav", 0.5, 0, "0... .... .... ....")
          .notes(FOLDER + "pad.wav", 0.32, 0, "4... .... .... .... 9... .... .... ....")
          .notes(FOLDER + "pluck.wav", 0.3, 0, "0..4 ..7. .9.. 7.4.")
          .notes(FOLDER + "bass.wav", 0.7, 0.15, "0..0 ..0. 0..0 ..7.")
          .notes(FOLDER + "pluck.wav", 0.16, 0.55, ".7.. b..9 ..e. .b.9")
          .beats(
              FOLDER + "lead.wav",
              0.34,
              0.7,
              "7... ..9. b... 9... 7... .... 4... 6... 7... ..9. c... b... a... .... 8... 6... 7..."
                  + " ..9. b... e... d... b... 9... b... a... ..9. 7... a... 8... .... 6... 4...");

  private static final Song BOSS =
      drums(new Song(138, 0, 0, -2, -3))
          .notes(FOLDER + "pad.wav", 0.5, 0, "0... .... .... ....")
          .notes(FOLDER + "bass.wav", 0.7, 0, "0.00 .07. 0.00 .06.")
          .notes(FOLDER + "pluck.wav", 0.24, 0.5, "7407 4074 9407 4084")
          .notes(FOLDER + "lead.wav", 0.32, 0.8, "7..7 ..8. 9... 7... b..b ..9. 8... 6...");

  private Soundtrack() {}

  public static @Nullable Music of(World world) {
    Phase phase = Phase.in(world);
    if (phase == Phase.LOST || world.hasState(Doom.class)) {
      return null;
    }
    if (phase != Phase.FIGHT) {
      return new Music(STORM, 0);
    }
    Wave wave = Waves.in(world);
    double danger =
        (wave.hasBoss() ? 0.6 : 0.15)
            + 0.025 * world.state(Run.class).wave()
            + 0.2 * Progress.share(world)
            + 0.06 * world.query(Foe.class).count()
            + 0.1 * (Hull.FULL_SHIELD - Ship.hull(world).shield());
    return new Music(
        wave.hasBoss() ? BOSS : STORM,
        Math.min(1, danger),
        world.hasState(Rewinding.class) ? -1.5 : 1);
  }

  private static Song drums(Song song) {
    return song.beats(FOLDER + "kick.wav", 0.85, 0.25, "0... 0... 0... 0...")
        .beats(FOLDER + "hat.wav", 0.3, 0.35, "..0. ..0. ..0. ..00")
        .beats(FOLDER + "snare.wav", 0.5, 0.45, ".... 0... .... 0... .... 0... .... 0..0")
        .beats(FOLDER + "hat.wav", 0.14, 0.85, "22.2 22.2 22.2 22..");
  }
}
