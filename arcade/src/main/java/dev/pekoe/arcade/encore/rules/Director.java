package dev.pekoe.arcade.encore.rules;

import dev.pekoe.arcade.encore.model.Aid;
import dev.pekoe.arcade.encore.model.Best;
import dev.pekoe.arcade.encore.model.Button;
import dev.pekoe.arcade.encore.model.Cue;
import dev.pekoe.arcade.encore.model.Keys;
import dev.pekoe.arcade.encore.model.Looking;
import dev.pekoe.arcade.encore.model.Phase;
import dev.pekoe.arcade.encore.model.Prologue;
import dev.pekoe.arcade.encore.model.Records;
import dev.pekoe.arcade.encore.model.Result;
import dev.pekoe.arcade.encore.model.Room;
import dev.pekoe.arcade.encore.model.Stage;
import dev.pekoe.arcade.encore.model.Take;
import dev.pekoe.arcade.encore.model.Takes;
import dev.pekoe.arcade.encore.model.things.Exit;
import dev.pekoe.arcade.encore.model.things.Gem;
import dev.pekoe.collision.CollisionEvents;
import dev.pekoe.ecs.Entity;
import dev.pekoe.ecs.World;
import dev.pekoe.input.InputState;
import dev.pekoe.input.Player;
import java.util.List;

/** Takes a visit to a room through its phases: takes, encores, deaths and the closing replay. */
final class Director {
  private Director() {}

  static void enter(World world) {
    if (world.hasState(Tour.Next.class)) {
      Tour.point(world, world.state(Tour.Next.class).number());
      world.removeState(Tour.Next.class);
    }
    startOver(world);
  }

  static void startOver(World world) {
    begin(world, Takes.NONE);
  }

  static void direct(World world) {
    Stage before = Stage.of(world);
    Stage stage =
        new Stage(before.number(), before.phase(), before.phaseTicks() + 1, before.tick());
    world.setState(stage);
    if (world.hasState(Result.class)) {
      celebrate(world, stage);
    } else if (!world.hasState(Prologue.class) && !obey(world, stage)) {
      if (stage.phase() == Phase.DYING && stage.phaseTicks() == Phase.DYING.ticks) {
        begin(world, Takes.of(world).retried());
      } else if (isWaiting(stage) && isCued(world)) {
        world.setState(stage.in(Phase.PLAYING));
      }
    }
  }

  private static boolean isWaiting(Stage stage) {
    return stage.phase() == Phase.READY && stage.phaseTicks() >= Phase.READY.ticks;
  }

  /**
   * The first take starts with the first button, or its echo would repeat the time spent reading.
   */
  private static boolean isCued(World world) {
    return !Takes.of(world).echoes().isEmpty() || Button.heldIn(InputState.of(world)) != 0;
  }

  /** Answers the keys that start a new take. Returns whether one has. */
  private static boolean obey(World world, Stage stage) {
    InputState input = InputState.of(world);
    Takes takes = Takes.of(world);
    // While the room is being set back, a second press is a slip of the finger.
    boolean encore =
        input.pressed(Keys.ENCORE) && (stage.phase() == Phase.PLAYING || isWaiting(stage));
    if (encore && takes.isFull()) {
      Cue.Kind.REFUSED.emit(world);
      return false;
    } else if (encore) {
      // To be played again as a first take, even one that goes nowhere needs a button.
      Take live = takes.live().length() > 0 ? takes.live() : Take.EMPTY.then(Button.UP.bit());
      restart(world, Cue.Kind.ENCORE, new Takes(takes.echoes(), live).kept());
    } else if (input.pressed(Keys.UNDO)) {
      restart(world, Cue.Kind.UNDO, takes.undone());
    } else if (input.pressed(Keys.RETRY)) {
      restart(world, Cue.Kind.RETRY, takes.retried());
    } else {
      return false;
    }
    return true;
  }

  private static void restart(World world, Cue.Kind why, Takes takes) {
    why.emit(world, world.single(Player.class));
    begin(world, takes);
  }

  static void begin(World world, Takes takes) {
    Aids.keepOnly(world, takes.echoes().size());
    world.removeState(Result.class);
    world.removeState(Looking.class);
    world.setState(takes);
    raiseCurtain(world, Phase.READY);
  }

  private static void raiseCurtain(World world, Phase phase) {
    Stage stage = new Stage(Stage.of(world).number(), phase, 0, 0);
    world.setState(stage);
    Scenery.build(world, stage.room());
    Cast.callUp(world, stage.room());
  }

  private static void celebrate(World world, Stage stage) {
    InputState input = InputState.of(world);
    if (stage.phase() == Phase.CLEARED) {
      if (stage.phaseTicks() == Phase.CLEARED.ticks) {
        raiseCurtain(world, Phase.REPLAY);
      }
    } else if (input.pressed(Keys.JUMP)) {
      Tour.goOn(world);
    } else if (input.pressed(Keys.RETRY)) {
      Cue.Kind.RETRY.emit(world, world.single(Player.class));
      startOver(world);
    } else if (input.pressed(Keys.UNDO)) {
      restart(world, Cue.Kind.RETRY, Takes.of(world).retried());
    }
  }

  /** Sees whether the player has the gem, and has reached the exit. */
  static void finish(World world) {
    CollisionEvents events = CollisionEvents.of(world);
    events.between(
        Player.class,
        Gem.class,
        (player, gem) -> {
          if (!world.get(gem, Gem.class).taken()) {
            world.set(gem, new Gem(true));
            Cue.Kind.GEM.emit(world, gem);
          }
        });
    Stage stage = Stage.of(world);
    if (stage.phase() == Phase.PLAYING) {
      events.between(
          Player.class,
          Exit.class,
          (player, exit) -> {
            // A head that pokes up through the ledge has not arrived.
            if (Boxes.feet(world, player) < Boxes.feet(world, exit) + 1) {
              clear(world, exit);
            }
          });
    } else if (stage.tick() >= Takes.of(world).live().length()) {
      world.setState(stage.in(Phase.APPLAUSE));
    }
  }

  private static void clear(World world, Entity exit) {
    Stage stage = Stage.of(world);
    Room room = stage.room();
    boolean gem = false;
    for (Entity each : world.query(Gem.class).entities()) {
      gem |= world.get(each, Gem.class).taken();
    }
    boolean assisted = Aid.of(world) != Aid.NONE;
    Best run = new Best(room.id(), assisted, stage.tick(), Takes.of(world).echoes().size(), gem);
    Records records = Records.of(world);
    Best before = records.best(room, assisted);
    world.setState(new Result(run, before == null ? 0 : before.ticks()));
    world.setState(records.merge(new Records(room.number() + 1, List.of(run))));
    world.setState(stage.in(Phase.CLEARED));
    Cue.Kind.CLEAR.emit(world, exit);
  }
}
