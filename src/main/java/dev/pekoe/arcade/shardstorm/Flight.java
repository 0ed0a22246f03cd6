package dev.pekoe.arcade.shardstorm;

import dev.pekoe.arcade.shardstorm.Director.Phase;
import dev.pekoe.arcade.shardstorm.Guns.Cannon;
import dev.pekoe.arcade.shardstorm.Harm.Hull;
import dev.pekoe.collision.CircleCollider;
import dev.pekoe.collision.CollisionLayers;
import dev.pekoe.collision.Confined;
import dev.pekoe.ecs.Component;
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
  /** Well inside the drawing, so that no hit looks unfair. */
  static final double RADIUS = 15;

  static final double DRAWN_SIZE = 72;
  static final double THRUST = 1000;
  static final double DRAG = 1.7;
  static final double BRAKE_DRAG = 6;
  static final double TURN_RATE = 4.6;

  /**
   * A turn starts slowly and takes this long to reach its rate, so that a tap is a fine adjustment.
   */
  private static final double TURN_RAMP_TICKS = 8;

  private static final Burst EXHAUST = new Burst(3, 420, 6, 0.4, Arena.CYAN);

  /** The ship. The thrust is how hard it pushes, from 0 to 1, in the direction {@code course}. */
  record Helm(int turnTicks, double thrust, double course) implements Component {}

  private Flight() {}

  static void launch(World world, int shield) {
    world.spawn(
        new Player(),
        new Helm(0, 0, 0),
        new Hull(shield, 0, 0),
        new Cannon(Guns.FOCUSED_TICKS),
        Arena.CENTRE,
        new Velocity(0, 0),
        new Rotation(0),
        new Sprite("assets/player_ship.png", DRAWN_SIZE, DRAWN_SIZE),
        new Appearance(1, 1, 3),
        new CircleCollider(RADIUS),
        new CollisionLayers(Arena.SHIP, Arena.ROCKS | Arena.FOES | Arena.MITES | Arena.BOLTS),
        new Confined(0.7));
  }

  static Entity ship(World world) {
    return world.single(Helm.class);
  }

  static Position position(World world) {
    return Arena.at(world, ship(world));
  }

  /** Where the nose points. The drawing points up. */
  static double heading(World world) {
    return world.get(ship(world), Rotation.class).angle() - Math.PI / 2;
  }

  /** The radians that the ship turns in a tick, once it has been turning for some ticks. */
  static double turnStep(int turnTicks, double dt) {
    return TURN_RATE * dt * Math.min(1, 0.25 + turnTicks / TURN_RAMP_TICKS);
  }

  static void steer(World world) {
    Entity ship = ship(world);
    InputState input = InputState.of(world);
    if (Director.phase(world) == Phase.LOST) {
      return;
    }
    double turn = input.axis(Keys.TURN_LEFT, Keys.TURN_RIGHT);
    int turnTicks = world.get(ship, Helm.class).turnTicks();
    double heading = heading(world) + turn * turnStep(turnTicks, world.dt());
    Velocity flight = Keys.flight(input);
    Velocity aim = Keys.aim(input);
    if (aim.speed() > 0) {
      heading = Arena.direction(aim);
    } else if (flight.speed() > 0) {
      heading += 0.25 * Maths.wrapAngle(Arena.direction(flight) - heading);
    }
    Helm helm =
        flight.speed() > 0
            ? new Helm(0, Math.min(1, flight.speed()), Arena.direction(flight))
            : new Helm(turn == 0 ? 0 : turnTicks + 1, input.strength(Keys.THRUST), heading);
    world.set(ship, helm);
    world.set(ship, new Rotation(Maths.wrapAngle(heading + Math.PI / 2)));
    Arena.steer(
        world, ship, new Velocity(0, 0), (input.held(Keys.BRAKE) ? BRAKE_DRAG : DRAG) * world.dt());
    push(world, helm.course(), helm.thrust() * THRUST * world.dt());
    if (helm.thrust() > 0) {
      Position at = Arena.at(world, ship);
      Effects.of(world)
          .spray(Arena.ahead(at, helm.course(), -30), EXHAUST, helm.course() + Math.PI, 0.22);
      if (world.tick() % 7 == 0) {
        Sound.THRUST.play(world, at, helm.thrust(), 1);
      }
    }
  }

  static void push(World world, double direction, double speed) {
    Entity ship = ship(world);
    Velocity old = world.get(ship, Velocity.class);
    Velocity kick = Velocity.towards(direction, speed);
    world.set(ship, new Velocity(old.dx() + kick.dx(), old.dy() + kick.dy()));
  }
}
