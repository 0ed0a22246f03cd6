package dev.pekoe.arcade.shardstorm.rules;

import dev.pekoe.arcade.shardstorm.model.Arena;
import dev.pekoe.arcade.shardstorm.model.Geometry;
import dev.pekoe.arcade.shardstorm.model.Keys;
import dev.pekoe.arcade.shardstorm.model.Layers;
import dev.pekoe.arcade.shardstorm.model.Palette;
import dev.pekoe.arcade.shardstorm.model.Sound;
import dev.pekoe.arcade.shardstorm.model.run.Phase;
import dev.pekoe.arcade.shardstorm.model.ship.Cannon;
import dev.pekoe.arcade.shardstorm.model.ship.Helm;
import dev.pekoe.arcade.shardstorm.model.ship.Hull;
import dev.pekoe.arcade.shardstorm.model.ship.Ship;
import dev.pekoe.collision.CircleCollider;
import dev.pekoe.collision.CollisionLayers;
import dev.pekoe.collision.Confined;
import dev.pekoe.ecs.Entity;
import dev.pekoe.ecs.World;
import dev.pekoe.graphics.Appearance;
import dev.pekoe.graphics.Burst;
import dev.pekoe.graphics.Effects;
import dev.pekoe.graphics.Sprite;
import dev.pekoe.input.InputState;
import dev.pekoe.input.Player;
import dev.pekoe.math.Maths;
import dev.pekoe.motion.Position;
import dev.pekoe.motion.Rotation;
import dev.pekoe.motion.Velocity;

/** How the ship moves. */
final class Flight {
  private static final Burst EXHAUST = new Burst(3, 420, 6, 0.4, Palette.CYAN);

  private Flight() {}

  static void launch(World world, int shield) {
    int meets = Layers.ROCKS | Layers.FOES | Layers.MITES | Layers.BOLTS;
    world.spawn(
        new Player(),
        new Helm(0, 0, 0),
        new Hull(shield, 0, 0),
        new Cannon(Cannon.FOCUSED_TICKS),
        Arena.CENTRE,
        new Velocity(0, 0),
        new Rotation(0),
        new Sprite(Ship.IMAGE, Ship.DRAWN_SIZE, Ship.DRAWN_SIZE),
        new Appearance(1, 1, 3),
        new CircleCollider(Ship.RADIUS),
        new CollisionLayers(Layers.SHIP, meets),
        new Confined(Ship.WALL_BOUNCE));
  }

  static void steer(World world) {
    if (Phase.in(world) == Phase.LOST) {
      return;
    }
    Entity ship = Ship.entity(world);
    InputState input = InputState.of(world);
    double heading = nextHeading(world, input);
    Helm helm = nextHelm(Ship.helm(world), input, heading);
    world.set(ship, helm);
    world.set(ship, new Rotation(Maths.wrapAngle(heading + Math.PI / 2)));
    double drag = input.held(Keys.BRAKE) ? Helm.BRAKE_DRAG : Helm.DRAG;
    Steering.slow(world, ship, drag * world.dt());
    Steering.push(world, ship, helm.course(), helm.thrust() * Helm.THRUST * world.dt());
    if (helm.thrust() > 0) {
      showExhaust(world, Geometry.at(world, ship), helm);
    }
  }

  /** The nose points where the player aims, or else swings to where they fly, or else turns. */
  private static double nextHeading(World world, InputState input) {
    Velocity aim = Keys.aim(input);
    if (aim.speed() > 0) {
      return Geometry.direction(aim);
    }
    double heading = Ship.heading(world) + Keys.turn(input) * Ship.helm(world).turnStep(world.dt());
    Velocity flight = Keys.flight(input);
    if (flight.speed() > 0) {
      heading += Helm.SWING * Maths.wrapAngle(Geometry.direction(flight) - heading);
    }
    return heading;
  }

  private static Helm nextHelm(Helm last, InputState input, double heading) {
    Velocity flight = Keys.flight(input);
    if (flight.speed() > 0) {
      return new Helm(0, Math.min(1, flight.speed()), Geometry.direction(flight));
    }
    int turnTicks = Keys.turn(input) == 0 ? 0 : last.turnTicks() + 1;
    return new Helm(turnTicks, input.strength(Keys.THRUST), heading);
  }

  private static void showExhaust(World world, Position ship, Helm helm) {
    Position tail = Geometry.ahead(ship, helm.course(), -30);
    Effects.of(world).spray(tail, EXHAUST, helm.course() + Math.PI, 0.22);
    if (world.tick() % 7 == 0) {
      Sound.THRUST.play(world, ship, helm.thrust(), 1);
    }
  }
}
