package dev.pekoe.arcade.encore.rules;

import dev.pekoe.arcade.encore.model.Button;
import dev.pekoe.arcade.encore.model.Cue;
import dev.pekoe.arcade.encore.model.Feel;
import dev.pekoe.arcade.encore.model.Layers;
import dev.pekoe.arcade.encore.model.Performer;
import dev.pekoe.arcade.encore.model.Phase;
import dev.pekoe.arcade.encore.model.Room;
import dev.pekoe.arcade.encore.model.Stage;
import dev.pekoe.arcade.encore.model.Take;
import dev.pekoe.arcade.encore.model.Takes;
import dev.pekoe.collision.CollisionLayers;
import dev.pekoe.collision.Confined;
import dev.pekoe.collision.OneWay;
import dev.pekoe.collision.Solid;
import dev.pekoe.ecs.Entity;
import dev.pekoe.ecs.World;
import dev.pekoe.input.InputState;
import dev.pekoe.input.Player;
import dev.pekoe.maps.MapObject;
import dev.pekoe.motion.Position;
import dev.pekoe.motion.Velocity;
import dev.pekoe.platformer.Dash;
import dev.pekoe.platformer.Gravity;
import dev.pekoe.platformer.Intent;
import dev.pekoe.platformer.Jump;
import dev.pekoe.platformer.LiftMomentum;
import dev.pekoe.platformer.Moved;
import dev.pekoe.platformer.Platformer;
import java.util.List;

/**
 * The player and the echoes. They have the same bodies, and differ only in whose buttons they get.
 */
final class Cast {
  private Cast() {}

  /** Puts every take at the start. */
  static void callUp(World world, Room room) {
    MapObject start = room.map().object("start");
    double floor = start.position().y() + start.height() / 2;
    Position at = new Position(start.position().x(), floor - Performer.HEIGHT / 2);
    for (int number = 1; number <= Takes.of(world).echoes().size(); number++) {
      spawn(world, at, number);
    }
    Entity player = spawn(world, at, 0);
    world.add(player, new Player());
    Cue.Kind.SET.emit(world, player);
  }

  private static Entity spawn(World world, Position at, int number) {
    Performer performer =
        new Performer(number, Performer.Condition.ACTING, world.tick(), Moved.Kind.LAND, Cue.NEVER);
    return Platformer.spawn(
        world,
        at,
        Performer.WIDTH,
        Performer.HEIGHT,
        performer,
        Layers.of(performer),
        new Solid(),
        new OneWay(Layers.heldUpBy(performer)),
        new Confined(0),
        Feel.GRAVITY,
        Feel.RUN,
        Feel.JUMP,
        Feel.WALL_SLIDE,
        Feel.WALL_JUMP,
        Feel.DASH,
        Feel.CORNERS,
        Feel.LIFT_MOMENTUM);
  }

  /** Records the player's buttons, and gives each performer those of its take. */
  static void perform(World world) {
    Stage stage = Stage.of(world);
    if (stage.phase() == Phase.PLAYING) {
      Aids.notePlay(world);
      Takes before = Takes.of(world);
      int buttons = Button.heldIn(InputState.of(world));
      world.setState(new Takes(before.echoes(), before.live().then(buttons)));
    }
    Takes takes = Takes.of(world);
    world
        .query(Performer.class)
        .forEach(
            (body, performer) -> {
              if (performer.condition() == Performer.Condition.ACTING) {
                Take take = takes.playedBy(performer);
                world.set(body, Button.intentOf(take.buttonsAt(stage.tick())));
                if (stage.tick() >= take.length()) {
                  stop(world, body, Performer.Condition.POSING);
                  Cue.Kind.POSE.emit(world, body);
                }
              }
            });
    world.setState(new Stage(stage.number(), stage.phase(), stage.phaseTicks(), stage.tick() + 1));
  }

  static void noteMoves(World world) {
    for (Moved moved : world.events(Moved.class)) {
      if (world.has(moved.body(), Performer.class)) {
        Performer performer = world.get(moved.body(), Performer.class);
        world.set(moved.body(), performer.after(moved.kind(), world.tick()));
      }
    }
  }

  static void kill(World world, Entity body) {
    Performer performer = world.get(body, Performer.class);
    if (performer.condition() == Performer.Condition.DEAD) {
      return;
    }
    stop(world, body, Performer.Condition.DEAD);
    world.set(body, new CollisionLayers(0, 0));
    if (performer.isLive()) {
      world.setState(Stage.of(world).in(Phase.DYING));
    }
    (performer.isLive() ? Cue.Kind.DEATH : Cue.Kind.ECHO_DEATH).emit(world, body);
  }

  /** Leaves a body where it is. Only what it stands on can move it now. */
  private static void stop(World world, Entity body, Performer.Condition condition) {
    world.set(body, world.get(body, Performer.class).in(condition, world.tick()));
    world.set(body, new Intent());
    Platformer.launch(world, body, new Velocity(0, 0));
    // A press may still be waiting in a move's buffer.
    List.of(Gravity.class, Jump.class, Dash.class, LiftMomentum.class)
        .forEach(move -> world.remove(body, move));
  }
}
