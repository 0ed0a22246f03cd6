package dev.pekoe.collision;

import dev.pekoe.ecs.Table;
import dev.pekoe.ecs.World;
import dev.pekoe.motion.Position;
import dev.pekoe.motion.Velocity;
import java.util.List;

/** Stops sliders at solids, and tells them which of their sides are blocked. */
final class Sliding {
  private static final Slide UNBLOCKED = new Slide();

  private final Responder responder;
  private final Traveller traveller;
  private final Rerouting rerouting;
  private final Wedge wedge = new Wedge();
  private final Contact contact = new Contact();

  Sliding(Responder responder) {
    this.responder = responder;
    traveller = new Traveller(responder.bodies, responder.around, responder.crushes);
    rerouting = new Rerouting(responder);
  }

  void startWalking() {
    if (traveller.walking == null) {
      traveller.walking = new Walking(responder.around);
    }
  }

  void run(World world) {
    Bodies bodies = responder.bodies;
    List<Table> tables = world.query(Position.class, Velocity.class, Slide.class).tables();
    Bouncing bouncing = responder.bouncing;
    if (bouncing != null && bouncing.hasSolids(world)) {
      // Solids that bounce go after paddles, which they meet, and before walkers, which they carry.
      responder.begin(world, tables);
      responder.solidBodies.hold(bouncing.solids(world));
      responder.solidBodies.move(tables, traveller, false);
      bodies.store();
      bouncing.moveSolids(world);
    }
    responder.begin(world, tables);
    responder.solidBodies.move(tables, traveller, true);
    for (Table table : tables) {
      SlideColumns slide = SlideColumns.of(table);
      Tiles tiles = responder.solids.tiles;
      if (tiles != null) {
        tiles.coast(responder, table);
      }
      for (int row = 0; row < table.size(); row++) {
        if (bodies.is(table.index(row), Bodies.COASTED)) {
          continue;
        }
        slide.set(row, UNBLOCKED);
        if (bodies.is(table.index(row), Bodies.MOVED)) {
          Body body = bodies.at(table.index(row));
          if (!body.travelled) {
            traveller.travel(body);
          }
          noteBlockedSides(body, table, slide, row);
        }
      }
    }
    responder.end(world, rerouting);
  }

  private void noteBlockedSides(Body body, Table table, SlideColumns slide, int row) {
    Surroundings around = responder.around;
    Walking walking = body.walks ? traveller.walking : null;
    if (!around.begin(body, body.x, body.y, 0, 0) && body.path.size() == 0 && walking == null) {
      return;
    }
    around.addEdges(body.x, body.y, false);
    responder.crushes.giveWay(body, around);
    wedge.clear();
    for (int i = 0; i < around.solids.size(); i++) {
      Body solid = around.solids.get(i);
      boolean face = solid.face(body, body.x - solid.endX, body.y - solid.endY, contact);
      // On a slope, the side of the next tile is always near.
      double near = solid.grid == null ? Surroundings.NEAR : Body.HAIR;
      if (contact.depth > -near) {
        wedge.add(solid, contact);
        if ((face || solid.isBlunt(contact))
            && (walking == null || !Walking.isFloor(contact.normalY))) {
          block(slide, row, contact.normalX, contact.normalY);
        }
      }
    }
    if (walking != null) {
      slide.blockedDown[row] = walking.noteGround(body, table, row);
    }
    if (!around.crushers.isEmpty()) {
      for (Crushes.Crush crush : responder.crushes.of(body)) {
        block(slide, row, crush.normalX(), crush.normalY());
      }
    }
    wedge.report(body, traveller, slide, row);
  }

  private static void block(SlideColumns slide, int row, double normalX, double normalY) {
    boolean sideways = Math.abs(normalX) > Math.abs(normalY);
    slide.blockedLeft[row] |= sideways && normalX > 0;
    slide.blockedRight[row] |= sideways && normalX < 0;
    slide.blockedUp[row] |= !sideways && normalY > 0;
    slide.blockedDown[row] |= !sideways && normalY < 0;
  }
}
