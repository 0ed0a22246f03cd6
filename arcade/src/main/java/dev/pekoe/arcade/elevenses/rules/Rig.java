package dev.pekoe.arcade.elevenses.rules;

import dev.pekoe.arcade.elevenses.model.Chassis;
import dev.pekoe.arcade.elevenses.model.Part;
import dev.pekoe.arcade.elevenses.model.Piece;
import dev.pekoe.arcade.elevenses.model.Trolley;
import dev.pekoe.ecs.Entity;
import dev.pekoe.ecs.World;
import dev.pekoe.input.InputState;
import dev.pekoe.motion.Position;
import dev.pekoe.physics.Physics;
import dev.pekoe.physics.RigidBody;
import java.util.ArrayList;
import java.util.List;

/** One seat's trolley, and all that is on it. */
record Rig(int seat, Entity entity, Trolley trolley, Body body, List<Entity> aboard) {
  /** How far from the middle of the tray a piece still belongs to the load. */
  private static final double REACH = Chassis.WIDTH / 2 + 16;

  private static final double HEADROOM = 320;

  /** Every seat's, as they are now. */
  static List<Rig> all(World world) {
    List<Rig> rigs = new ArrayList<>();
    for (int seat = 0; seat < InputState.seats(world); seat++) {
      Entity entity = Trolley.of(world, seat);
      Rig rig =
          new Rig(
              seat,
              entity,
              world.get(entity, Trolley.class),
              Body.of(world, entity),
              new ArrayList<>());
      world
          .query(Part.class, Position.class)
          .with(Piece.class)
          .with(RigidBody.class)
          .forEach(
              (piece, part, at) -> {
                if (part.seat() == rig.seat && rig.carries(at)) {
                  rig.aboard.add(piece);
                }
              });
      rigs.add(rig);
    }
    return rigs;
  }

  private boolean carries(Position at) {
    double x = at.x() - body.x();
    double y = at.y() - body.y();
    double above = -body.below(x, y) - Chassis.HEIGHT / 2;
    return Math.abs(body.along(x, y)) < REACH && above > 0 && above < HEADROOM;
  }

  /** The trolley, its wheels and its load. */
  List<Entity> bodies() {
    List<Entity> bodies = new ArrayList<>(List.of(entity, trolley.back(), trolley.front()));
    bodies.addAll(aboard);
    return bodies;
  }

  /** Accelerates it all alike for one step, as gravity would. */
  void accelerate(World world, double x, double y) {
    Physics physics = Physics.of(world);
    for (Entity each : bodies()) {
      physics.applyForce(each, x * physics.mass(each), y * physics.mass(each));
    }
  }
}
