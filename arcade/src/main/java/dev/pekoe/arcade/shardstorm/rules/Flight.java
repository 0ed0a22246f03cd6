package dev.pekoe.arcade.shardstorm.rules;

import dev.pekoe.arcade.shardstorm.model.Arena;
import dev.pekoe.arcade.shardstorm.model.Geometry;
import dev.pekoe.arcade.shardstorm.model.Keys;
import dev.pekoe.arcade.shardstorm.model.Layers;
import dev.pekoe.arcade.shardstorm.model.Sound;
import dev.pekoe.arcade.shardstorm.model.run.Phase;
import dev.pekoe.arcade.shardstorm.model.ship.Build;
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
import dev.pekoe.input.Pointer;
import dev.pekoe.math.Maths;
import dev.pekoe.motion.Position;
import dev.pekoe.motion.Rotation;
import dev.pekoe.motion.Velocity;

/** How the ships move. */
final class Flight {
  private static final double BETWEEN_SHIPS = 150;

  private Flight() {}

  static Entity launch(World world, int seat, Hull hull, Build build) {
    int meets = Layers.ROCKS | Layers.FOES | Layers.MITES | Layers.BOLTS;
    double aside = BETWEEN_SHIPS * (seat - (InputState.seats(world) - 1) / 2.0);
    return world.spawn(
        new Player(),
        new Helm(0, 0, 0),
        hull,
        build,
        new Cannon(Cannon.FOCUSED_TICKS),
        Geometry.ahead(Arena.CENTRE, 0, aside),
        new Velocity(0, 0),
        new Rotation(0),
        new Sprite(Ship.image(seat), Ship.DRAWN_SIZE, Ship.DRAWN_SIZE),
        new Appearance(1, 1, 3),
        new CircleCollider(Ship.RADIUS),
        new CollisionLayers(Layers.SHIP, meets),
        new Confined(Ship.WALL_BOUNCE));
  }

  static void steer(World world) {
    if (Phase.in(world) != Phase.LOST && Phase.in(world) != Phase.FINALE) {
      Ship.all(world).forEach(ship -> steer(world, ship));
    }
  }

  private static void steer(World world, Ship ship) {
    InputState input = ship.input();
    double heading = nextHeading(ship, input, world.dt());
    Helm wanted = nextHelm(ship.helm(), input, heading);
    Helm helm = ship.isDown() ? new Helm(wanted.turnTicks(), 0, heading) : wanted;
    world.set(ship.entity, helm);
    world.set(ship.entity, new Rotation(Maths.wrapAngle(heading + Math.PI / 2)));
    double drag = input.held(Keys.BRAKE) || ship.isDown() ? Helm.BRAKE_DRAG : Helm.DRAG;
    Steering.slow(world, ship.entity, drag * world.dt());
    Steering.push(world, ship.entity, helm.course(), helm.thrust() * Helm.THRUST * world.dt());
    if (helm.thrust() > 0) {
      showExhaust(world, ship, helm);
    }
  }

  /** The nose points where the player aims, or else swings to where they fly, or else turns. */
  private static double nextHeading(Ship ship, InputState input, double dt) {
    Velocity aim = Keys.aim(input);
    if (aim.speed() > 0) {
      return Geometry.direction(aim);
    } else if (input.held(Keys.POINT)) {
      Pointer pointer = input.pointer();
      return Geometry.direction(ship.at(), new Position(pointer.x(), pointer.y()));
    }
    double heading = ship.heading() + Keys.turn(input) * ship.helm().turnStep(dt);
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

  private static void showExhaust(World world, Ship ship, Helm helm) {
    Position tail = Geometry.ahead(ship.at(), helm.course(), -30);
    Burst exhaust = new Burst(3, 420, 6, 0.4, ship.color());
    Effects.of(world).spray(tail, exhaust, helm.course() + Math.PI, 0.22);
    if (world.tick() % 7 == 0) {
      Sound.THRUST.play(world, tail, helm.thrust(), 1);
    }
  }
}
