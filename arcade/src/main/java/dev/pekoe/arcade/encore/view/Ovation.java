package dev.pekoe.arcade.encore.view;

import dev.pekoe.arcade.encore.model.Ending;
import dev.pekoe.arcade.encore.model.Intermission;
import dev.pekoe.arcade.encore.model.Phase;
import dev.pekoe.arcade.encore.model.Place;
import dev.pekoe.arcade.encore.model.Stage;
import dev.pekoe.audio.AudioManager;
import dev.pekoe.ecs.World;
import dev.pekoe.math.Rng;
import java.util.List;

/** The fanfare at an exit, and applause, which is one clap played by many hands. */
final class Ovation {
  private static final List<Integer> FANFARE = List.of(2, 4, 6, 9, 11, 13);
  private static final int TICKS_A_NOTE = 5;
  private static final int ROOM_TICKS = 170;

  private Ovation() {}

  static void sound(World world) {
    Stage stage = Stage.of(world);
    int ticks = stage.phaseTicks();
    if (Place.of(world) == Place.ENDING) {
      clap(world, 1 - (double) Place.SCENES.age(world) / Ending.LONGEST);
    } else if (Place.of(world) == Place.MAP || world.hasState(Intermission.class)) {
      return;
    } else if (stage.phase() == Phase.APPLAUSE) {
      clap(world, 1 - (double) ticks / ROOM_TICKS);
    } else if (stage.phase() == Phase.CLEARED
        && ticks % TICKS_A_NOTE == 0
        && ticks / TICKS_A_NOTE < FANFARE.size()) {
      Sound.BELL.chord(world, 0.7, FANFARE.get(ticks / TICKS_A_NOTE));
    }
  }

  /** Claps thin out as the strength falls from 1 to 0. */
  static void clap(World world, double strength) {
    Rng hands = new Rng(world.tick());
    if (hands.nextDouble() < 0.9 * strength) {
      AudioManager.of(world)
          .play(
              Sound.CLAP.key, hands.between(0.4, 1), hands.between(0.7, 1.5), hands.between(-1, 1));
    }
  }
}
