package dev.pekoe.arcade.elevenses.rules;

import dev.pekoe.arcade.elevenses.model.Chassis;
import dev.pekoe.arcade.elevenses.model.Feel;
import dev.pekoe.arcade.elevenses.model.Look;
import dev.pekoe.arcade.elevenses.model.Part;
import dev.pekoe.ecs.Entity;
import dev.pekoe.ecs.World;
import dev.pekoe.math.Maths;
import dev.pekoe.physics.Physics;

/**
 * The forces that make a load teeter where a real one would fall. They only push: each piece stays
 * a free body, and a hard enough jolt takes it out of their reach. {@link Feel} has the numbers.
 */
final class Steadying {
  /** A piece that has tipped further is left to tumble. */
  private static final double TIPPED = 0.7;

  private static final double TALL = 120;

  private Steadying() {}

  static void apply(World world, Rig rig, Ride ride) {
    Body tray = rig.body();
    if (ride.arrived() || (tray.cos() < Driving.OVERTURNED && !ride.looping())) {
      return;
    }
    Physics physics = Physics.of(world);
    int airTicks = rig.trolley().airTicks();
    double gainX = (tray.dx() - ride.before().dx()) / world.dt();
    double gainY = (tray.dy() - ride.before().dy()) / world.dt();
    double sideways = tray.along(gainX, gainY - (ride.looping() ? 0 : Feel.GRAVITY));
    double pitching = (tray.spin() - ride.spinBefore()) / world.dt();
    double haste = Math.min(1, tray.speed() / Feel.TOP_SPEED);
    double plumb = ride.looping() ? 0 : -Feel.PLUMB_SHARE * Maths.clamp(tray.sin(), -0.4, 0.4);
    double firmness = ride.looping() ? 3 : Maths.lerp(1, Feel.LEFT_AT_SPEED, haste * haste);
    for (Entity entity : rig.aboard()) {
      Body piece = Body.of(world, entity);
      Builder.Home home = world.get(entity, Builder.Home.class);
      double height = -tray.below(piece.x() - tray.x(), piece.y() - tray.y());
      double out = tray.along(piece.x() - tray.x(), piece.y() - tray.y()) - home.along();
      out -= plumb * (height - Chassis.HEIGHT / 2);
      boolean toppled = height < -home.below() - Feel.FIRM_SWAY;
      double grip =
          toppled ? 0 : (Feel.WIDEST_SWAY - Math.abs(out)) / (Feel.WIDEST_SWAY - Feel.FIRM_SWAY);
      grip = Maths.clamp(grip, 0, 1);
      double stacked = -home.below() - Chassis.HEIGHT / 2;
      double hold = firmness * Maths.lerp(1, Feel.LEFT_AT_THE_TOP, Math.min(1, stacked / TALL));
      double cling =
          airTicks > Feel.LOFT_TICKS
              ? Feel.CLING * Feel.GRAVITY
              : airTicks > 4 ? -Feel.LOFT * stacked : 0;
      double along =
          Feel.SPARED_SHARE
                  * Maths.clamp(sideways + pitching * height, -Feel.MOST_SPARED, Feel.MOST_SPARED)
              - hold * (Feel.SETTLING * driftOf(piece, tray) + grip * Feel.RIGHTING * out);
      double mass = physics.mass(entity);
      physics.applyForce(
          entity,
          mass * (along * tray.cos() - cling * tray.sin()),
          mass * (along * tray.sin() + cling * tray.cos()));
      double tip = Maths.wrapAngle(piece.angle() - tray.angle());
      if (Math.abs(tip) < TIPPED && world.get(entity, Part.class).look() != Look.EGG) {
        double turn = Feel.UNTIPPING * tip + Feel.SETTLING * (piece.spin() - tray.spin());
        physics.applyTorque(entity, -hold * grip * turn * physics.inertia(entity));
      }
    }
  }

  /** How far a load is from sitting still, from 0 to 1. */
  static double perilOf(World world, Rig rig) {
    double drift = 0;
    for (Entity piece : rig.aboard()) {
      drift = Math.max(drift, Math.abs(driftOf(Body.of(world, piece), rig.body())));
    }
    return Math.min(1, drift / 160);
  }

  /** How fast a piece moves towards the front of the tray. */
  private static double driftOf(Body piece, Body tray) {
    return tray.along(
        piece.dx() - tray.dx() + tray.spin() * (piece.y() - tray.y()),
        piece.dy() - tray.dy() - tray.spin() * (piece.x() - tray.x()));
  }
}
