package dev.pekoe.arcade.elevenses.rules;

import dev.pekoe.arcade.elevenses.model.Button;
import dev.pekoe.arcade.elevenses.model.Chassis;
import dev.pekoe.arcade.elevenses.model.Course;
import dev.pekoe.arcade.elevenses.model.Cue;
import dev.pekoe.arcade.elevenses.model.Feel;
import dev.pekoe.arcade.elevenses.model.Ground;
import dev.pekoe.arcade.elevenses.model.Trolley;
import dev.pekoe.ecs.Entity;
import dev.pekoe.ecs.World;
import dev.pekoe.math.Maths;
import dev.pekoe.motion.Velocity;
import dev.pekoe.physics.Motor;
import dev.pekoe.physics.Physics;

/**
 * Turns the buttons into torque, and follows how the trolley fares. {@link Feel} has the numbers.
 */
final class Driving {
  /** Below this speed, the brake becomes reverse. */
  private static final double STOPPED = 30;

  /** A shorter hop, as over a cobble, is no jump. */
  private static final int JUMP_TICKS = 10;

  private static final int STALL_TICKS = 120;
  static final double OVERTURNED = 0.35;
  private static final double FALLEN = 240;

  private Driving() {}

  /** Gives a trolley the buttons for its next step. */
  static void press(World world, int seat, int buttons) {
    Entity entity = Trolley.of(world, seat);
    Trolley was = world.get(entity, Trolley.class);
    world.set(
        entity,
        new Trolley(
            was.back(),
            was.front(),
            buttons,
            was.step() + 1,
            was.airTicks(),
            was.wreckTicks(),
            was.pace(),
            was.peril()));
  }

  /** Before the step. */
  static void drive(World world) {
    for (Rig rig : Rig.all(world)) {
      Ride ride = world.get(rig.entity(), Ride.class);
      double mass = 0;
      for (Entity body : rig.bodies()) {
        mass += Physics.of(world).mass(body);
      }
      Motor motor = motorFor(rig, ride, mass);
      world
          .query(Axle.class)
          .forEach(
              (joint, axle) -> {
                if (axle.seat() == rig.seat()) {
                  world.set(joint, motor);
                }
              });
      lean(world, rig, mass);
      Steadying.apply(world, rig, ride);
      Velocity now = new Velocity(rig.body().dx(), rig.body().dy());
      world.set(
          rig.entity(),
          new Ride(now, rig.body().spin(), ride.stalledTicks(), ride.looping(), ride.arrived()));
    }
  }

  private static Motor motorFor(Rig rig, Ride ride, double mass) {
    int buttons = rig.trolley().buttons();
    Body body = rig.body();
    double speed = 0;
    double force = Feel.COASTING;
    if (ride.arrived() || Button.BRAKE.isIn(buttons)) {
      boolean reversing =
          !ride.arrived()
              && !Button.DRIVE.isIn(buttons)
              && body.along(body.dx(), body.dy()) < STOPPED;
      speed = reversing ? -Feel.REVERSE_SPEED : 0;
      force = reversing ? Feel.ACCELERATION : Feel.BRAKING;
    } else if (Button.DRIVE.isIn(buttons)) {
      speed = Feel.TOP_SPEED;
      // Downhill, the wheels run free.
      force = body.along(body.dx(), body.dy()) > speed + 10 ? Feel.COASTING : Feel.ACCELERATION;
    }
    // In the air, a wheel's torque would only tip the trolley.
    force *= rig.trolley().airTicks() > 2 ? 0.05 : 1;
    return new Motor(speed / Chassis.WHEEL_RADIUS, force * mass * Chassis.WHEEL_RADIUS / 2);
  }

  private static void lean(World world, Rig rig, double mass) {
    int buttons = rig.trolley().buttons();
    int way =
        (Button.LEAN_FORWARD.isIn(buttons) ? 1 : 0) - (Button.LEAN_BACK.isIn(buttons) ? 1 : 0);
    Physics physics = Physics.of(world);
    double wanting = way * Feel.AIR_SPIN - rig.body().spin();
    if (rig.trolley().airTicks() > 0) {
      double rate = way == 0 ? Feel.AIR_STEADYING : Feel.AIR_LEAN;
      physics.applyTorque(rig.entity(), rate * wanting * mass * Chassis.AXLE * Chassis.AXLE);
    } else if (way != 0) {
      double share = Feel.GROUND_LEAN * Maths.clamp(wanting / Feel.AIR_SPIN, -1, 1);
      physics.applyTorque(rig.entity(), share * mass * Feel.GRAVITY * Chassis.AXLE);
    }
  }

  /** After the step. */
  static void follow(World world) {
    Physics physics = Physics.of(world);
    Ground ground = Course.of(world).ground();
    for (Rig rig : Rig.all(world)) {
      Trolley was = rig.trolley();
      Body body = rig.body();
      Ride ride = world.get(rig.entity(), Ride.class);
      boolean rolling = physics.isTouching(was.back()) || physics.isTouching(was.front());
      boolean still = body.speed() < 20;
      boolean stalled =
          still && Button.DRIVE.isIn(was.buttons()) && !Button.BRAKE.isIn(was.buttons());
      boolean wrecked =
          (!rolling && body.y() > ground.lowestAt(body.x()) + FALLEN)
              || (body.cos() < OVERTURNED && body.speed() < 200 && !ride.looping())
              || ride.stalledTicks() > STALL_TICKS;
      boolean arrived = ride.arrived() || body.x() >= ground.finishX();
      int airTicks = rolling || (still && body.cos() < 0.9) ? 0 : was.airTicks() + 1;
      int wreckTicks = wrecked && !arrived ? was.wreckTicks() + 1 : 0;
      Velocity pace =
          new Velocity(
              Maths.lerp(was.pace().dx(), body.dx(), 0.025),
              Maths.lerp(was.pace().dy(), body.dy(), 0.025));
      double peril = Maths.lerp(was.peril(), Steadying.perilOf(world, rig), 0.12);
      world.set(
          rig.entity(),
          new Trolley(
              was.back(),
              was.front(),
              was.buttons(),
              was.step(),
              airTicks,
              wreckTicks,
              pace,
              peril));
      world.set(
          rig.entity(),
          new Ride(
              ride.before(),
              ride.spinBefore(),
              stalled ? ride.stalledTicks() + 1 : 0,
              ride.looping(),
              arrived));

      if (airTicks == JUMP_TICKS) {
        Cue.Kind.JUMP.emit(world, rig.entity(), body.speed() / Feel.TOP_SPEED);
      } else if (airTicks == 0 && was.airTicks() >= JUMP_TICKS && !wrecked) {
        Cue.Kind.LAND.emit(world, rig.entity(), was.airTicks() / 70.0);
      }
      if (wreckTicks == 10) {
        Cue.Kind.WRECK.emit(world, rig.entity(), 1);
      }
      if (arrived && !ride.arrived()) {
        Cue.Kind.ARRIVE.emit(world, rig.entity(), ride.before().dx() / Feel.TOP_SPEED);
      }
    }
  }
}
