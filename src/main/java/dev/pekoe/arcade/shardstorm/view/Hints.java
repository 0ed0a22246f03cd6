package dev.pekoe.arcade.shardstorm.view;

import dev.pekoe.arcade.shardstorm.model.Keys;
import dev.pekoe.arcade.shardstorm.model.hazards.Foe;
import dev.pekoe.arcade.shardstorm.model.run.Difficulty;
import dev.pekoe.arcade.shardstorm.model.run.Lessons;
import dev.pekoe.arcade.shardstorm.model.run.Lessons.Lesson;
import dev.pekoe.arcade.shardstorm.model.run.Phase;
import dev.pekoe.arcade.shardstorm.model.run.Run;
import dev.pekoe.arcade.shardstorm.model.run.Waves;
import dev.pekoe.ecs.Entity;
import dev.pekoe.ecs.World;
import dev.pekoe.input.Prompts;

/** Teaches the first waves, one short prompt at a time. Each goes away once it is obeyed. */
public final class Hints {
  private Hints() {}

  /** The prompt to show now, or nothing. */
  public static String prompt(World world, Prompts keys) {
    Run run = world.state(Run.class);
    if (run.phase() != Phase.FIGHT) {
      return "";
    }
    if (run.wave() > Lessons.LAST_WAVE_TAUGHT) {
      return facesFreshArmour(world)
          ? "Its armour stops light shots: wait for gold, or for the wall to stun it"
          : "";
    }
    for (Lesson lesson : Lesson.values()) {
      if (!world.state(Lessons.class).has(lesson)) {
        return teach(lesson, keys);
      }
    }
    return "";
  }

  private static String teach(Lesson lesson, Prompts keys) {
    // Only the player's layout has keys.
    String fly = keys.label(Keys.FLY_UP, Keys.FLY_LEFT, Keys.FLY_DOWN, Keys.FLY_RIGHT);
    boolean turns = fly.isEmpty();
    return switch (lesson) {
      case TURN ->
          turns ? "Turn with " + keys.label(Keys.TURN_LEFT, Keys.TURN_RIGHT) : "Fly with " + fly;
      case THRUST -> turns ? "Thrust with " + keys.label(Keys.THRUST) : "Fly with " + fly;
      case FIRE -> "Fire with " + (turns ? keys.label(Keys.FIRE) : aimLabel(keys));
      case CHAIN -> "Wait for the guide to turn gold, then knock rock into rock";
      case GATHER -> "Gather the green shards: they charge your rewind";
      case REWIND -> "Hold " + keys.label(Keys.REWIND) + " to turn back time";
    };
  }

  private static String aimLabel(Prompts keys) {
    return keys.label(Keys.AIM_UP, Keys.AIM_LEFT, Keys.AIM_DOWN, Keys.AIM_RIGHT);
  }

  private static boolean facesFreshArmour(World world) {
    for (Entity entity : world.query(Foe.class).entities()) {
      Foe foe = world.get(entity, Foe.class);
      boolean fresh = foe.health() > 0.8 * Waves.fullHealth(world, foe.kind());
      if (fresh && Difficulty.in(world).armours(foe.kind())) {
        return true;
      }
    }
    return false;
  }
}
