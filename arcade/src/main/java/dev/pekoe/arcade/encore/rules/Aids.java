package dev.pekoe.arcade.encore.rules;

import dev.pekoe.arcade.encore.model.Assist;
import dev.pekoe.arcade.encore.model.Options;
import dev.pekoe.arcade.encore.model.Place;
import dev.pekoe.arcade.encore.model.Records;
import dev.pekoe.arcade.encore.model.Slowed;
import dev.pekoe.arcade.encore.model.Takes;
import dev.pekoe.arcade.encore.model.UnaidedEchoes;
import dev.pekoe.ecs.World;

/**
 * Switches the assist, and follows which takes had help, so that none serves an unmarked record.
 */
final class Aids {
  private Aids() {}

  static void start(World world) {
    if (Options.ASSIST.in(world) == 1 || Records.of(world).wantsAssist()) {
      world.setState(new Assist());
    }
    noteSpeed(world, Options.SLOWED.in(world) == 1);
  }

  static void noteSpeed(World world, boolean lowered) {
    setSlowed(world, lowered, Slowed.of(world).firstTake());
  }

  /** A tick of the player's take is being played. */
  static void notePlay(World world) {
    Slowed slowed = Slowed.of(world);
    if (slowed.now() && slowed.firstTake() == 0) {
      setSlowed(world, true, Takes.of(world).echoes().size() + 1);
    }
  }

  /** All takes but so many of the oldest are gone. */
  static void keepOnly(World world, int echoes) {
    Slowed slowed = Slowed.of(world);
    if (slowed.firstTake() > echoes) {
      setSlowed(world, slowed.now(), 0);
    }
    if (UnaidedEchoes.in(world) > echoes) {
      world.setState(new UnaidedEchoes(echoes));
    }
  }

  private static void setSlowed(World world, boolean now, int firstTake) {
    if (now || firstTake > 0) {
      world.setState(new Slowed(now, firstTake));
    } else {
      world.removeState(Slowed.class);
    }
  }

  /** The take starts again. Only the echoes that were made with the assist go with it. */
  static void switchAssist(World world) {
    Takes takes = Takes.of(world);
    boolean on = !Assist.isOn(world);
    int kept = on ? takes.echoes().size() : UnaidedEchoes.in(world);
    world.setState(Records.of(world).wantingAssist(on));
    world.setState(new UnaidedEchoes(kept));
    flipAssist(world, takes.oldest(kept));
  }

  /** Switches it for this run only. A room starts again with the given takes. */
  static void flipAssist(World world, Takes takes) {
    if (Assist.isOn(world)) {
      world.removeState(Assist.class);
    } else {
      world.setState(new Assist());
    }
    if (Place.of(world) == Place.ROOM) {
      Director.begin(world, takes);
    }
  }
}
