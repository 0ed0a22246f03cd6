package dev.pekoe.arcade.elevenses.rules;

import dev.pekoe.arcade.elevenses.model.Chassis;
import dev.pekoe.arcade.elevenses.model.Contraption;
import dev.pekoe.arcade.elevenses.model.Course;
import dev.pekoe.arcade.elevenses.model.Cue;
import dev.pekoe.arcade.elevenses.model.Feel;
import dev.pekoe.arcade.elevenses.model.Layout;
import dev.pekoe.arcade.elevenses.model.Lift;
import dev.pekoe.arcade.elevenses.model.Part;
import dev.pekoe.arcade.elevenses.model.Pose;
import dev.pekoe.ecs.Entity;
import dev.pekoe.ecs.World;
import dev.pekoe.math.Maths;
import dev.pekoe.motion.Position;
import dev.pekoe.motion.Rotation;
import dev.pekoe.motion.Spin;
import dev.pekoe.motion.Velocity;
import dev.pekoe.physics.Physics;
import java.util.List;

/** Works the gongs, dumb waiters, rafts, springboards and draughts, before each step. */
final class Machinery {
  /** How near a springboard the trolley's wheels must be. */
  private static final double SPRING_REACH = 16;

  /** The trolley sinks a raft by about two units for each of its give. */
  private static final double BUOYANCY = 1.1e5;

  private static final double STIFFEST = 900;

  /** How much more of a draught the china catches than the trolley does. */
  private static final double SAIL = 0.18;

  private Machinery() {}

  static void run(World world) {
    List<Contraption> contraptions = Course.of(world).track().contraptions();
    List<Rig> rigs = Rig.all(world);
    world
        .query(Part.class, Position.class)
        .forEach(
            (entity, part, at) -> {
              if (part.contraption() == Part.NO_CONTRAPTION) {
                return;
              }
              Contraption it = contraptions.get(part.contraption());
              switch (part.look()) {
                case GONG -> swing(world, entity, it, rigs.get(part.seat()));
                case LIFT -> hoist(world, entity, it, rigs.get(part.seat()));
                case RAFT -> buoy(world, entity, it, part);
                case SPRINGBOARD -> rigs.forEach(rig -> spring(world, it, rig));
                case DRAUGHT -> rigs.forEach(rig -> blow(world, it, rig));
                default -> {}
              }
            });
  }

  /** It keeps its own seat's time, so that a rewind takes it back. */
  private static void swing(World world, Entity gong, Contraption it, Rig rig) {
    Pose next = Layout.gongAt(it, rig.trolley().step() * world.dt());
    aim(world, gong, next.x(), next.y());
    world.set(
        gong, new Spin((next.angle() - world.get(gong, Rotation.class).angle()) / world.dt()));
  }

  private static void hoist(World world, Entity lift, Contraption it, Rig rig) {
    Position at = world.get(lift, Position.class);
    Body trolley = rig.body();
    double room = it.value(0) / 2.0 - Chassis.AXLE;
    double above = at.y() - trolley.y();
    int ticks = world.get(lift, Lift.class).ticks();
    int trip = Lift.tripTicks(it);
    boolean aboard = Math.abs(trolley.x() - at.x()) < room - 10 && above > 0 && above < 120;
    // Once under way it goes on, unless the trolley has been left behind.
    int way = aboard || (ticks > 0 && trolley.x() > it.x()) ? 1 : -1;
    int next = Math.max(0, Math.min(trip, ticks + way));
    if (next > ticks && (next == 1 || next == trip)) {
      Cue.Kind.BELL.emit(world, lift, next == trip ? 1 : 0.5);
    }
    world.set(lift, new Lift(next));
    double share = (1 - Maths.cos(Math.PI * next / trip)) / 2;
    Pose start = it.parts().get(0);
    aim(world, lift, start.x() + share * it.value(2), start.y() - share * it.value(1));
  }

  /** Sets the velocity that takes a solid to a place in one step, carrying what is on it. */
  private static void aim(World world, Entity solid, double x, double y) {
    Position at = world.get(solid, Position.class);
    world.set(solid, new Velocity((x - at.x()) / world.dt(), (y - at.y()) / world.dt()));
  }

  private static void buoy(World world, Entity raft, Contraption it, Part part) {
    Body body = Body.of(world, raft);
    // A stiff spring that went by the present place would gain energy, so it goes by the next.
    double outX = body.x() + body.dx() * world.dt() - it.x() - part.width() / 2;
    double outY = body.y() + body.dy() * world.dt() - it.y() - part.height() / 2;
    double tilt = body.angle() + body.spin() * world.dt();
    if (Math.abs(outX) + Math.abs(outY) + 100 * Math.abs(tilt) > 0.05) {
      Physics physics = Physics.of(world);
      double stiffness = BUOYANCY / (part.width() * it.value(1));
      double mass = physics.mass(raft);
      physics.applyForce(raft, -STIFFEST * mass * outX, -stiffness * mass * outY);
      physics.applyTorque(raft, -Math.min(STIFFEST, 3 * stiffness) * physics.inertia(raft) * tilt);
    }
  }

  /**
   * It throws all alike, when the trolley is over it, since one wheel first would spill the lot.
   */
  private static void spring(World world, Contraption it, Rig rig) {
    Body body = rig.body();
    double floor = body.y() + Chassis.TRAY - Chassis.HEIGHT / 2;
    boolean over = body.x() > it.x() + it.value(0) / 4.0 && body.x() < it.x() + it.value(0);
    if (over && Math.abs(floor - it.y()) < SPRING_REACH && body.dy() > -it.value(1) / 2.0) {
      for (Entity each : rig.bodies()) {
        // The load goes a little higher, and has to be caught.
        double extra =
            rig.aboard().contains(each) ? body.y() - world.get(each, Position.class).y() : 0;
        Velocity velocity = world.get(each, Velocity.class);
        world.set(each, new Velocity(velocity.dx(), -it.value(1) - extra));
      }
      Cue.Kind.SPRING.emit(world, rig.entity(), it.value(1) / 1000.0);
    }
  }

  private static void blow(World world, Contraption it, Rig rig) {
    Body body = rig.body();
    double above = it.y() - body.y();
    if (Math.abs(body.x() - it.x()) < it.value(0) / 2.0 && above > 0 && above < it.value(1)) {
      double x = Feel.GRAVITY * it.value(3) / 100;
      double y = -Feel.GRAVITY * it.value(2) / 100;
      rig.accelerate(world, x, y);

      Physics physics = Physics.of(world);
      for (Entity piece : rig.aboard()) {
        physics.applyForce(piece, SAIL * x * physics.mass(piece), SAIL * y * physics.mass(piece));
      }
    }
  }
}
