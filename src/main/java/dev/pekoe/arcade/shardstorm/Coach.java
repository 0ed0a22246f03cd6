package dev.pekoe.arcade.shardstorm;

import dev.pekoe.arcade.shardstorm.Director.Phase;
import dev.pekoe.arcade.shardstorm.Director.Run;
import dev.pekoe.arcade.shardstorm.Foes.Foe;
import dev.pekoe.arcade.shardstorm.Scoring.Tally;
import dev.pekoe.arcade.shardstorm.Shards.Gathered;
import dev.pekoe.arcade.shardstorm.TimeTravel.Resumed;
import dev.pekoe.ecs.Entity;
import dev.pekoe.ecs.State;
import dev.pekoe.ecs.World;
import dev.pekoe.input.InputState;
import dev.pekoe.input.Prompts;

/** Teaches the first waves, one short prompt at a time. Each goes away once it is obeyed. */
final class Coach {
  private static final int LAST_WAVE_TAUGHT = 2;

  enum Lesson {
    TURN,
    THRUST,
    FIRE,
    CHAIN,
    GATHER,
    REWIND
  }

  /** A bit for each lesson that has been obeyed. A rewind spares it. */
  record Lessons(int learnt) implements State {}

  private Coach() {}

  static void watch(World world) {
    InputState input = InputState.of(world);
    boolean flies = Keys.flight(input).speed() > 0;
    learn(world, Lesson.TURN, flies || input.axis(Keys.TURN_LEFT, Keys.TURN_RIGHT) != 0);
    learn(world, Lesson.THRUST, flies || input.held(Keys.THRUST));
    learn(world, Lesson.FIRE, Keys.fires(input));
    // Whoever never pauses between shots must still come to the later lessons.
    learn(
        world,
        Lesson.CHAIN,
        world.state(Tally.class).bestChain() > Scoring.LIGHT_LIMIT
            || world.state(Run.class).wave() > 1);
    learn(world, Lesson.GATHER, world.state(Gathered.class).count() >= 3);
    learn(world, Lesson.REWIND, !world.events(Resumed.class).isEmpty());
  }

  /** The prompt to show now, or nothing. */
  static String prompt(World world, Prompts keys) {
    if (Director.phase(world) != Phase.FIGHT) {
      return "";
    } else if (world.state(Run.class).wave() > LAST_WAVE_TAUGHT) {
      return facesFreshArmour(world)
          ? "Its armour stops light shots: wait for gold, or for the wall to stun it"
          : "";
    }
    String fly = keys.label(Keys.FLY_UP, Keys.FLY_LEFT, Keys.FLY_DOWN, Keys.FLY_RIGHT);
    for (Lesson lesson : Lesson.values()) {
      if ((world.state(Lessons.class).learnt() & (1 << lesson.ordinal())) == 0) {
        return switch (lesson) {
          case TURN, THRUST ->
              !fly.isEmpty()
                  ? "Fly with " + fly
                  : lesson == Lesson.TURN
                      ? "Turn with " + keys.label(Keys.TURN_LEFT, Keys.TURN_RIGHT)
                      : "Thrust with " + keys.label(Keys.THRUST);
          case FIRE ->
              "Fire with "
                  + (fly.isEmpty()
                      ? keys.label(Keys.FIRE)
                      : keys.label(Keys.AIM_UP, Keys.AIM_LEFT, Keys.AIM_DOWN, Keys.AIM_RIGHT));
          case CHAIN -> "Wait for the guide to turn gold, then knock rock into rock";
          case GATHER -> "Gather the green shards: they charge your rewind";
          case REWIND -> "Hold " + keys.label(Keys.REWIND) + " to turn back time";
        };
      }
    }
    return "";
  }

  private static boolean facesFreshArmour(World world) {
    for (Entity entity : world.query(Foe.class).entities()) {
      Foe foe = world.get(entity, Foe.class);
      if (Bosses.isArmoured(world, foe) && foe.health() > 0.8 * foe.kind().health(world)) {
        return true;
      }
    }
    return false;
  }

  private static void learn(World world, Lesson lesson, boolean obeyed) {
    if (obeyed) {
      world.setState(new Lessons(world.state(Lessons.class).learnt() | (1 << lesson.ordinal())));
    }
  }
}
