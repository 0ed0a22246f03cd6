package dev.pekoe.arcade.elevenses.bot;

import dev.pekoe.arcade.elevenses.model.Button;
import dev.pekoe.arcade.elevenses.model.Contraption;
import dev.pekoe.arcade.elevenses.model.ContraptionKind;
import dev.pekoe.arcade.elevenses.model.Course;
import dev.pekoe.arcade.elevenses.model.Feel;
import dev.pekoe.arcade.elevenses.model.Ground;
import dev.pekoe.arcade.elevenses.model.Layout;
import dev.pekoe.arcade.elevenses.model.Lift;
import dev.pekoe.arcade.elevenses.model.Part;
import dev.pekoe.arcade.elevenses.model.Pose;
import dev.pekoe.arcade.elevenses.model.Surface;
import dev.pekoe.arcade.elevenses.model.Trolley;
import dev.pekoe.ecs.Entity;
import dev.pekoe.ecs.World;
import dev.pekoe.math.Maths;
import dev.pekoe.motion.Position;
import dev.pekoe.motion.Rotation;
import dev.pekoe.motion.Spin;
import dev.pekoe.motion.Velocity;

/**
 * Drives by what it sees: it keeps to a speed, speeds up for a jump, waits for gongs and dumb
 * waiters, and leans to meet the ground. It remembers nothing, so it can take over at any moment.
 */
public final class Driver {
  /** How fast to go where nothing says otherwise. */
  @FunctionalInterface
  public interface Plan {
    double speedAt(double x);
  }

  /** The braking that it counts on, which is gentler than the trolley's. */
  private static final double SLOWING = 380;

  private static final double LOOP_RUN_UP = 500;
  private static final double ROCKING = 0.25;

  /** A domino taller than this is heavy enough to jolt the load, so it is only nudged. */
  private static final double TALL = 250;

  private static final double NUDGE = 300;

  /** From the floor to the top of the tallest load, and from the middle to either end of it. */
  private static final double LOAD_HEIGHT = 250;

  private static final double LOAD_REACH = 70;

  private final World world;
  private final int seat;
  private final Course course;
  private final Trolley trolley;
  private final Position at;
  private final Velocity velocity;
  private final double angle;
  private final double spin;

  private Driver(World world, int seat) {
    this.world = world;
    this.seat = seat;
    course = Course.of(world);
    Entity entity = Trolley.of(world, seat);
    trolley = world.get(entity, Trolley.class);
    at = world.get(entity, Position.class);
    velocity = world.get(entity, Velocity.class);
    angle = world.get(entity, Rotation.class).angle();
    spin = world.get(entity, Spin.class).rate();
  }

  /** The {@link Button}s to hold for the coming tick. */
  public static int buttons(World world, int seat, Plan plan) {
    Driver driver = new Driver(world, seat);
    double cruise = plan.speedAt(driver.at.x());
    double wanted = driver.wantedSpeed(cruise);
    int pedals = driver.pedals(wanted);
    // While the load is rocking, it brakes only if it must.
    boolean coasts =
        pedals == Button.BRAKE.bit() && wanted >= cruise && driver.trolley.peril() > ROCKING;
    return (coasts ? 0 : pedals) | driver.lean();
  }

  private int pedals(double wanted) {
    double speed = velocity.dx() * Maths.cos(angle) + velocity.dy() * Maths.sin(angle);
    if (wanted == 0) {
      return Button.BRAKE.bit() | Button.DRIVE.bit();
    }
    // It goes on with what it was doing until the speed is well past, as a person would.
    double driveBelow = wanted + (Button.DRIVE.isIn(trolley.buttons()) ? 15 : -15);
    double brakeAbove = wanted + (Button.BRAKE.isIn(trolley.buttons()) ? 20 : 50);
    return speed < driveBelow ? Button.DRIVE.bit() : speed > brakeAbove ? Button.BRAKE.bit() : 0;
  }

  private double wantedSpeed(double cruise) {
    double wanted = Math.max(cruise, Jumps.speedNeeded(course, at.x()));
    wanted = Math.min(wanted, toReach(course.ground().finishX(), 0.6 * cruise));
    for (Entity lift : world.query(Lift.class).entities()) {
      Part part = world.get(lift, Part.class);
      Contraption it = course.track().contraptions().get(part.contraption());
      double x = world.get(lift, Position.class).x();
      int left = Lift.tripTicks(it) - world.get(lift, Lift.class).ticks();
      if (part.seat() == seat && left > 12 && at.x() < x + part.width() / 2) {
        wanted = at.x() > x - part.width() / 2 + 100 ? 0 : Math.min(wanted, toReach(x - 20, 0));
      }
    }
    for (Contraption it : course.track().contraptions()) {
      double ahead = it.x() - at.x();
      if (it.kind() == ContraptionKind.LOOP && ahead < LOOP_RUN_UP && ahead > -it.value(0)) {
        wanted = Math.max(wanted, Feel.LOOP_SPEED + 100);
      } else if (it.kind() == ContraptionKind.GONG && Math.abs(ahead) < 1100) {
        wanted = passGong(it, wanted);
      } else if (it.kind() == ContraptionKind.DOMINOES && it.value(1) > TALL && ahead > 0) {
        wanted = Math.min(wanted, toReach(it.x() - 160, NUDGE));
      }
    }
    return wanted;
  }

  /** The speed from which it can still slow to another by some place. */
  private double toReach(double x, double speed) {
    boolean slippery = course.ground().surfaceAt(at.x()) == Surface.POLISH;
    return Math.sqrt(speed * speed + (slippery ? 1 : 2) * SLOWING * Math.max(0, x - at.x()));
  }

  /** The first of a few speeds that gets it under the gong, or one that stops short of it. */
  private double passGong(Contraption gong, double wanted) {
    if (wanted == 0 || isClear(gong, wanted)) {
      return wanted;
    } else if (isClear(gong, Feel.TOP_SPEED)) {
      return Feel.TOP_SPEED;
    }
    double waitAt = gong.x() - 0.8 * gong.value(1) - Layout.GONG_SIZE - LOAD_REACH;
    if (at.x() > waitAt + 110) {
      return Feel.TOP_SPEED;
    }
    return at.x() > waitAt - 10 ? 0 : Math.min(wanted, toReach(waitAt, 0));
  }

  private boolean isClear(Contraption gong, double wanted) {
    double x = at.x();
    double speed = velocity.dx();
    double stride = 3 * world.dt();
    double radius = Layout.GONG_SIZE / 2;
    for (int tick = 0; tick < 420 && x < gong.x() + gong.value(1) + LOAD_REACH; tick += 3) {
      Pose disc = Layout.gongAt(gong, (trolley.step() + tick) * world.dt());
      if (Math.abs(disc.x() - x) < LOAD_REACH + radius
          && disc.y() + radius > gong.y() - LOAD_HEIGHT) {
        return false;
      }
      speed += Maths.clamp(wanted - speed, -SLOWING * stride, 0.9 * Feel.ACCELERATION * stride);
      x += speed * stride;
    }
    return true;
  }

  /** In the air it turns to the slope on which it will land. */
  private int lean() {
    if (trolley.airTicks() < 4) {
      return 0;
    }
    Ground ground = course.ground();
    double x = at.x();
    for (double t = 0; t < 3; t += 0.05) {
      x = at.x() + velocity.dx() * t;
      double y = at.y() + velocity.dy() * t + Feel.GRAVITY * t * t / 2;
      if (y > ground.heightAt(x) - 50 && ground.surfaceAt(x) != Surface.GAP) {
        break;
      }
    }
    double slope = Maths.atan2(ground.heightAt(x + 100) - ground.heightAt(x), 100);
    double error = Maths.wrapAngle(Maths.clamp(slope, -0.4, 0.4) - angle) - 0.3 * spin;
    return error > 0.1 ? Button.LEAN_FORWARD.bit() : error < -0.1 ? Button.LEAN_BACK.bit() : 0;
  }
}
