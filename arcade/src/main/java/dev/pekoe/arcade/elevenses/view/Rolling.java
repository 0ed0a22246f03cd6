package dev.pekoe.arcade.elevenses.view;

import dev.pekoe.arcade.elevenses.model.Attempt;
import dev.pekoe.arcade.elevenses.model.Button;
import dev.pekoe.arcade.elevenses.model.Chassis;
import dev.pekoe.arcade.elevenses.model.Course;
import dev.pekoe.arcade.elevenses.model.Phase;
import dev.pekoe.arcade.elevenses.model.Stage;
import dev.pekoe.arcade.elevenses.model.Surface;
import dev.pekoe.arcade.elevenses.model.TeaBreak;
import dev.pekoe.arcade.elevenses.model.Trolley;
import dev.pekoe.ecs.Entity;
import dev.pekoe.ecs.World;
import dev.pekoe.input.InputState;
import dev.pekoe.math.Maths;
import dev.pekoe.motion.Position;
import dev.pekoe.motion.Velocity;

/** The sounds of going along: wheels by their speed, footsteps, the rattle, and the rewind. */
final class Rolling {
  /** Short rumbles overlap to make a long one. */
  private static final int RUMBLE_TICKS = 7;

  private static final double TOP_SPEED = 640;

  /** One wheel wants oil, and squeaks on every seventh turn. */
  private static final double SQUEAK_DISTANCE = 7 * Maths.TAU * Chassis.WHEEL_RADIUS;

  /** A jump that lasts so long draws a cry. */
  private static final int ALARMING_TICKS = 24;

  private Rolling() {}

  static void sound(World world) {
    Phase phase = Stage.of(world).phase();
    if ((phase != Phase.DRIVING && phase != Phase.RESULT) || world.hasState(TeaBreak.class)) {
      return;
    }
    for (int seat = 0; seat < InputState.seats(world); seat++) {
      if (!Attempt.of(world, seat).rewinding()) {
        roll(world, seat);
      } else if (world.tick() % RUMBLE_TICKS == 0) {
        Sound.REWIND.play(world, seat, 1, 1 + 0.15 * (world.tick() % 3));
      }
    }
  }

  private static void roll(World world, int seat) {
    Entity entity = Trolley.of(world, seat);
    Trolley trolley = world.get(entity, Trolley.class);
    if (trolley.airTicks() == ALARMING_TICKS) {
      Sound.WHOA.say(world, seat, 1);
    }
    if (trolley.airTicks() > 2 || !world.has(entity, Velocity.class)) {
      return;
    }
    Velocity velocity = world.get(entity, Velocity.class);
    double x = world.get(entity, Position.class).x();
    double before = x - velocity.dx() * world.dt();
    double haste = Math.min(1.3, Maths.length(velocity.dx(), velocity.dy()) / TOP_SPEED);
    Surface surface = Course.of(world).ground().surfaceAt(x);
    if (haste > 0.03 && world.tick() % RUMBLE_TICKS == 0) {
      double grain = surface == Surface.POLISH ? 0.4 : surface == Surface.COBBLES ? 1.6 : 1;
      Sound.ROLL.play(world, seat, grain * (0.12 + 0.45 * haste), 0.7 + 0.7 * haste);
      if (Button.BRAKE.isIn(trolley.buttons()) && velocity.dx() > 120) {
        Sound.SQUEAK.play(world, seat, 1.2 * haste, 0.6 + 0.4 * haste);
      }
    }
    if (passes(before, x, SQUEAK_DISTANCE)) {
      Sound.SQUEAK.play(world, seat, 0.6, 0.85 + 0.35 * haste);
    }
    if (passes(before, x, Posture.STRIDE / 2)) {
      // What carries a trolley over a gap is made of wood.
      (surface == Surface.GAP ? Sound.KNOCK : Sound.STEP)
          .play(world, seat, surface == Surface.GAP ? 0.25 : 0.5 + 0.5 * haste, 0.9);
    }
    if (surface == Surface.GAP && passes(before, x, 300)) {
      Sound.CREAK.play(world, seat, 0.9, 1);
    }
    if (Curves.scatter(world.tick(), seat) < 0.25 * trolley.peril()
        && Trolley.piecesLeft(world, seat) > 1) {
      Feedback.strike(
          world,
          seat,
          Course.of(world).track().load().pieces(0, 0).get(1).look(),
          0.03 * trolley.peril());
    }
  }

  private static boolean passes(double from, double to, double spacing) {
    return Maths.floor(from / spacing) != Maths.floor(to / spacing);
  }
}
