package dev.pekoe.collision.internal.mover;

import dev.pekoe.collision.Slide;
import dev.pekoe.collision.SlideColumns;
import dev.pekoe.collision.Solid;
import dev.pekoe.collision.internal.geometry.Manifold;
import dev.pekoe.collision.internal.geometry.PlacedShape;
import dev.pekoe.collision.internal.geometry.Tolerance;
import dev.pekoe.collision.internal.lists.IntList;
import dev.pekoe.ecs.Table;
import dev.pekoe.ecs.World;
import dev.pekoe.internal.WholeProgram;
import dev.pekoe.motion.Position;
import dev.pekoe.motion.Velocity;
import java.util.List;

/** Stops sliders at solids, and tells them which of their sides are blocked. */
public final class SlideSystem {
  private final Slide unblocked = new Slide();

  private final ResponseContext context;
  private final SweptMover mover;
  private final PathContacts pathContacts;
  private final PushChains chains;
  private final PushRelays relays;
  private final Wedge wedge = new Wedge();
  private final Manifold contact = new Manifold();

  public SlideSystem(ResponseContext context) {
    this.context = context;
    mover = new SweptMover(context.bodies, context.nearby, context.crushes);
    chains = new PushChains(context);
    pathContacts = new PathContacts(context);
    relays = new PushRelays(context, mover, chains);
  }

  public void startWalking() {
    mover.startWalking();
  }

  public void run(World world) {
    BodyPool bodies = context.bodies;
    List<Table> tables = world.query(Position.class, Velocity.class, Slide.class).tables();
    BouncingSolids bouncing = context.bouncing;
    if (bouncing != null && bouncing.hasSolids(world)) {
      // Solids that bounce go after paddles, which they meet, and before walkers, which they carry.
      context.begin(world, tables);
      context.solidBodies.hold(bouncing.solids(world));
      context.solidBodies.move(tables, mover, chains, false);
      bodies.store();
      bouncing.moveSolids(world);
    }
    context.begin(world, tables);
    if (WholeProgram.combines(Solid.class, Slide.class)) {
      context.solidBodies.move(tables, mover, chains, true);
      relays.run(tables);
    }
    for (Table table : tables) {
      SlideColumns slide = SlideColumns.of(table);
      if (context.fastPath != null && FlatGroundFastPath.suits(table)) {
        IntList rest = context.fastPath.run(context, table);
        for (int i = 0; i < rest.size; i++) {
          move(table, slide, rest.values[i]);
        }
      } else {
        for (int row = 0; row < table.size(); row++) {
          move(table, slide, row);
        }
      }
    }
    context.end(world, pathContacts);
  }

  private void move(Table table, SlideColumns slide, int row) {
    slide.set(row, unblocked);
    if (context.bodies.is(table.index(row), BodyPool.DYNAMIC)) {
      Body body = context.bodies.at(table.index(row));
      if (!body.hasMoved) {
        mover.move(body);
      }
      noteBlockedSides(body, table, slide, row);
    }
  }

  private void noteBlockedSides(Body body, Table table, SlideColumns slide, int row) {
    NearbySolids nearby = context.nearby;
    Walking walking = body.walks ? mover.walking() : null;
    if (!nearby.begin(body, body.x, body.y, 0, 0) && body.path.size() == 0 && walking == null) {
      return;
    }
    nearby.addEdges(body.x, body.y, false);
    context.crushes.ignoreCrushers(body, nearby);
    wedge.clear();
    for (int i = 0; i < nearby.solids.size(); i++) {
      PlacedShape solid = nearby.solids.get(i);
      boolean face = solid.face(body, body.x - solid.endX, body.y - solid.endY, contact);
      // On a slope, the side of the next tile is always near.
      double near = solid.grid == null ? NearbySolids.NEAR : Tolerance.TOUCH;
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
    if (!nearby.crushers.isEmpty()) {
      for (Crushes.Crush crush : context.crushes.of(body)) {
        block(slide, row, crush.normalX(), crush.normalY());
      }
    }
    wedge.report(body, mover, slide, row);
  }

  private static void block(SlideColumns slide, int row, double normalX, double normalY) {
    boolean sideways = Math.abs(normalX) > Math.abs(normalY);
    slide.blockedLeft[row] |= sideways && normalX > 0;
    slide.blockedRight[row] |= sideways && normalX < 0;
    slide.blockedUp[row] |= !sideways && normalY > 0;
    slide.blockedDown[row] |= !sideways && normalY < 0;
  }
}
