package dev.pekoe.arcade.shardstorm.rules;

import dev.pekoe.app.Mark;
import dev.pekoe.arcade.shardstorm.model.Arena;
import dev.pekoe.arcade.shardstorm.model.Keys;
import dev.pekoe.arcade.shardstorm.model.Sound;
import dev.pekoe.arcade.shardstorm.model.run.Logbook;
import dev.pekoe.arcade.shardstorm.model.run.Options;
import dev.pekoe.arcade.shardstorm.model.ship.Ship;
import dev.pekoe.arcade.shardstorm.model.ship.Shot;
import dev.pekoe.arcade.shardstorm.model.tricks.Attempt;
import dev.pekoe.arcade.shardstorm.model.tricks.Attempt.Step;
import dev.pekoe.arcade.shardstorm.model.tricks.Cue;
import dev.pekoe.arcade.shardstorm.model.tricks.Target;
import dev.pekoe.arcade.shardstorm.model.tricks.Tricks;
import dev.pekoe.ecs.Entity;
import dev.pekoe.ecs.World;
import dev.pekoe.input.Command;
import dev.pekoe.input.InputState;
import dev.pekoe.motion.Lifetime;

/** Takes Trick shots from table to table: counts the shots, and gives the stars. */
final class Referee {
  private static final int REWIND_TICKS = 24;

  /** Until then, a press that was meant as a shot does not skip the result. */
  private static final int RESULT_TICKS = 30;

  /** Auto-fire presses Fire as a table opens, which must not spend a shot. */
  private static final int OPENING_TICKS = 4;

  private Referee() {}

  /** A new player goes straight to the first table. */
  static void start(World world) {
    Tables.install(world);
    int linked = Options.TRICK.in(world);
    Logbook logbook = world.state(Logbook.class);
    int unsolved = 1;
    while (unsolved < Tricks.COUNT && logbook.starsOf(unsolved) > 0) {
      unsolved++;
    }
    boolean chooses = linked == 0 && !logbook.stars().isEmpty();
    Tables.lay(world, linked > 0 ? linked : unsolved, chooses ? Step.CHOOSING : Step.AIMING);
  }

  /** The first system. On a tick on which it changes the table, it is also the last. */
  static void takeOrders(World world) {
    Attempt attempt = Attempt.of(world);
    InputState input = InputState.of(world);
    Command command = input.commands().isEmpty() ? null : input.commands().get(0);
    boolean retries = command != null && command.name().equals(Attempt.RETRY);
    boolean decided = attempt.step() == Step.CLEARED || attempt.step() == Step.FAILED;
    boolean goesOn = decided && attempt.ticks() >= RESULT_TICKS && input.pressed(Keys.FIRE);
    if (command != null && !retries) {
      go(world, attempt, command.value());
    } else if (attempt.step() == Step.CHOOSING) {
      world.setState(attempt.tickLater());
    } else if (!retries && input.pressed(Keys.REWIND) && attempt.canRewind()) {
      Tables.rewind(world, attempt.trick());
      world.setState(attempt.playing(Attempt.REWIND, Step.REWINDING));
    } else if (retries || input.pressed(Keys.REWIND)) {
      go(world, attempt, attempt.table());
    } else if (goesOn) {
      go(world, attempt, attempt.step() == Step.CLEARED ? attempt.next() : attempt.table());
    } else if (asksForList(input)) {
      go(world, attempt, 0);
    } else {
      return;
    }
    world.skipRestOfTick();
  }

  /** A stick that sags as it turns is never at full strength on its first tick, as a key is. */
  private static boolean asksForList(InputState input) {
    return input.pressed(Keys.BRAKE)
        || (input.pressed(Keys.FLY_DOWN) && input.strength(Keys.FLY_DOWN) == 1);
  }

  /** Any number that is no table's opens the list of them. */
  private static void go(World world, Attempt from, int table) {
    boolean exists = table >= 1 && table <= Tricks.COUNT;
    if (exists && table != from.table()) {
      world.setState(world.state(Cue.class).aimedAt(Cue.FIRST));
    }
    Tables.lay(world, exists ? table : from.table(), exists ? Step.AIMING : Step.CHOOSING);
    Sound.FOCUSED.play(world, Arena.CENTRE);
  }

  static void fire(World world) {
    Attempt attempt = Attempt.of(world);
    boolean asked =
        InputState.of(world).pressed(Keys.FIRE) || !world.events(Aiming.Clicked.class).isEmpty();
    boolean open = attempt.ticks() >= OPENING_TICKS || !attempt.plays().isEmpty();
    if (asked && open && attempt.step() == Step.AIMING) {
      Ship ship = Ship.of(world, 0);
      Cue cue = world.state(Cue.class);
      Entity shot = Guns.shoot(world, ship, cue.heading(), ship.cannon().focus());
      world.set(shot, new Lifetime(Shot.TRICK_SECONDS));
      world.setState(attempt.playing(cue.aim(), Step.ROLLING));
      (ship.cannon().isGold() ? Sound.GOLD_SHOT : Sound.SHOT).play(world, ship.at());
    }
  }

  static void judge(World world) {
    Attempt attempt = Attempt.of(world);
    world.setState(attempt.tickLater());
    if (attempt.step() == Step.REWINDING && attempt.ticks() >= REWIND_TICKS) {
      world.setState(attempt.entering(Step.AIMING));
    } else if (attempt.step() == Step.ROLLING && world.query(Target.class).count() == 0) {
      world.setState(attempt.entering(Step.CLEARED));
      world.setState(world.state(Logbook.class).withStars(attempt.table(), attempt.stars()));
      world.emit(new Mark("Table " + attempt.table() + " cleared"));
      Celebration.fanfare(world);
    } else if (attempt.step() == Step.ROLLING && Tables.isAtRest(world)) {
      Tables.settle(world);
      boolean spent = attempt.shots() >= attempt.trick().mostShots();
      world.setState(attempt.entering(spent ? Step.FAILED : Step.AIMING));
      (spent ? Sound.EMPTY : Sound.FOCUSED).play(world, Arena.CENTRE);
    }
  }
}
