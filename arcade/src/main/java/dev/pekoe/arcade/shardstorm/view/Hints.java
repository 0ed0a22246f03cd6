package dev.pekoe.arcade.shardstorm.view;

import dev.pekoe.arcade.shardstorm.model.Keys;
import dev.pekoe.arcade.shardstorm.model.hazards.Foe;
import dev.pekoe.arcade.shardstorm.model.run.Difficulty;
import dev.pekoe.arcade.shardstorm.model.run.Lessons;
import dev.pekoe.arcade.shardstorm.model.run.Lessons.Lesson;
import dev.pekoe.arcade.shardstorm.model.run.Phase;
import dev.pekoe.arcade.shardstorm.model.run.Run;
import dev.pekoe.arcade.shardstorm.model.run.Waves;
import dev.pekoe.arcade.shardstorm.model.ship.Charge;
import dev.pekoe.arcade.shardstorm.model.ship.Hull;
import dev.pekoe.arcade.shardstorm.model.ship.Refusal;
import dev.pekoe.arcade.shardstorm.model.ship.Ship;
import dev.pekoe.ecs.Entity;
import dev.pekoe.ecs.World;
import dev.pekoe.graphics.Graphics;
import dev.pekoe.input.Action;
import dev.pekoe.input.InputState;
import dev.pekoe.input.Prompts;
import org.jspecify.annotations.Nullable;

/** Teaches the first waves, one short prompt at a time. Each goes away once it is obeyed. */
public final class Hints {
  private static final int REFUSAL_TICKS = 120;

  private Hints() {}

  /** The prompt to show now, or nothing. */
  public static String prompt(World world, Prompts prompts) {
    if (Phase.in(world) != Phase.FIGHT) {
      return "";
    } else if (isRefused(world)) {
      return "The rewind is empty: gather green shards to charge it";
    } else if (Ship.flying(world).size() < InputState.seats(world)) {
      return "Stay inside the ring to revive the other ship";
    } else if (facesFreshArmour(world)) {
      return "Its armour stops plain shots: wait for gold, or for a crash to stun it";
    }
    Lesson lesson = lesson(world);
    if (lesson != null) {
      return teach(world, lesson, prompts);
    }
    boolean bare = Ship.all(world).stream().allMatch(ship -> ship.hull().shield() == 0);
    return bare && !world.state(Charge.class).canEscape()
        ? "No shield, and too little rewind to escape: gather green shards"
        : "";
  }

  /** Only a touch screen has a button that is named after its action. */
  static boolean isTouch(Graphics graphics) {
    return graphics.keyName(Keys.FIRE).equals(Keys.FIRE.name());
  }

  /** The lesson that is up, if any. */
  static @Nullable Lesson lesson(World world) {
    if (world.state(Run.class).wave() > Lessons.LAST_WAVE_TAUGHT) {
      return null;
    }
    Lessons lessons = world.state(Lessons.class);
    Hull hull = Ship.of(world, 0).hull();
    // A hit is the best time to learn of the rewind, and a fatal one is too late.
    boolean hurt = hull.shield() == 0 || (hull.shield() < Hull.FULL_SHIELD && hull.safeTicks() > 0);
    return hurt && !lessons.has(Lesson.REWIND) ? Lesson.REWIND : lessons.next();
  }

  /** Whether a rewind has just been asked of an empty meter. */
  static boolean isRefused(World world) {
    return world.hasState(Refusal.class)
        && world.tick() - world.state(Refusal.class).tick() < REFUSAL_TICKS;
  }

  /** What works some actions. With two ships at one keyboard, it names the keys of each. */
  static String keys(World world, Prompts prompts, Action... actions) {
    if (InputState.seats(world) == 1) {
      return prompts.label(actions);
    }
    String first = prompts.label(Keys.ofShip(0, actions));
    return first.isEmpty()
        ? prompts.label(actions)
        : first + " for ship 1, " + prompts.label(Keys.ofShip(1, actions)) + " for ship 2";
  }

  private static String teach(World world, Lesson lesson, Prompts prompts) {
    // Only the player's layout has keys.
    String fly = prompts.label(Keys.FLY_UP, Keys.FLY_LEFT, Keys.FLY_DOWN, Keys.FLY_RIGHT);
    String aim = prompts.label(Keys.AIM_UP, Keys.AIM_LEFT, Keys.AIM_DOWN, Keys.AIM_RIGHT);
    String click = prompts.label(Keys.CLICK);
    return switch (lesson) {
      case FIRE ->
          "Fire with "
              + (aim.isEmpty() ? (click.isEmpty() ? keys(world, prompts, Keys.FIRE) : click) : aim);
      case TURN ->
          fly.isEmpty()
              ? "Turn with " + keys(world, prompts, Keys.TURN_LEFT, Keys.TURN_RIGHT)
              : "Fly with " + fly;
      case THRUST ->
          fly.isEmpty() ? "Thrust with " + keys(world, prompts, Keys.THRUST) : "Fly with " + fly;
      case GUIDE -> "The dashed guide shows where your shot and its fragments will go";
      case CHAIN ->
          Ship.of(world, 0).cannon().isGold()
              ? "The guide is gold: fire now, and knock rock into rock. Mind the pieces!"
              : "Stop firing for a moment, and your next shot turns gold";
      case GATHER -> "Gather the green diamonds. These shards charge your rewind";
      case REWIND ->
          "Turn back time with " + keys(world, prompts, Keys.REWIND) + ". The first is free";
    };
  }

  private static boolean facesFreshArmour(World world) {
    for (Entity entity : world.query(Foe.class).entities()) {
      Foe foe = world.get(entity, Foe.class);
      boolean fresh = foe.health() > 0.8 * Waves.fullHealth(world, foe.kind());
      if (fresh && foe.kind().isBoss() && Difficulty.in(world).armours(foe.kind())) {
        return true;
      }
    }
    return false;
  }
}
