package dev.pekoe.collision.internal.mover;

import dev.pekoe.collision.Bounds;
import dev.pekoe.collision.internal.contact.ContactManager;
import dev.pekoe.collision.internal.tiles.TileGrids;
import dev.pekoe.ecs.Entity;
import dev.pekoe.ecs.StateReader;
import dev.pekoe.ecs.StateWriter;
import dev.pekoe.ecs.Stateful;
import dev.pekoe.ecs.Table;
import dev.pekoe.ecs.World;
import dev.pekoe.ecs.internal.state.StateBuffer;
import dev.pekoe.ecs.internal.state.StateCursor;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What the systems of response share, and what they keep from tick to tick. */
public final class ResponseContext implements Stateful {
  /** A move that response has yet to follow. */
  private record Glide(Entity solid, double byX, double byY, int tick) {}

  public final ContactManager contacts;
  public final GravityEstimator gravity = new GravityEstimator();
  public final BodyPool bodies;
  public final SolidFinder solids;
  public final SolidBodies solidBodies;
  public final Crushes crushes;
  public final NearbySolids nearby;
  public final NeighbourFinder neighbours;

  /** Made when first needed, so that a game without that system carries none of its code. */
  public @Nullable SlideSystem sliding;

  public @Nullable BouncingSolids bouncing;

  /** Null until the world has tiles. */
  public @Nullable FlatGroundFastPath fastPath;

  private final List<Glide> glides = new ArrayList<>();

  public ResponseContext(ContactManager contacts, TileGrids tiles) {
    this.contacts = contacts;
    bodies = new BodyPool(contacts.broadPhase, gravity);
    solids = new SolidFinder(bodies, tiles);
    crushes = new Crushes(bodies);
    solidBodies = new SolidBodies(bodies, solids, crushes);
    nearby = new NearbySolids(solids);
    neighbours = new NeighbourFinder(bodies);
  }

  public void glide(Entity solid, double byX, double byY, int tick) {
    // A game with no response would gather them for ever.
    if (!glides.isEmpty() && glides.get(0).tick() < tick - 1) {
      glides.clear();
    }
    glides.add(new Glide(solid, byX, byY, tick));
  }

  /** Starts a run that moves the entities of some tables. */
  public void begin(World world, List<Table> tables) {
    if (bodies.begin(world)) {
      crushes.startTick(world.tick());
    }
    gravity.measure(world);
    neighbours.clear();
    nearby.bounds = world.hasState(Bounds.class) ? world.state(Bounds.class) : null;
    for (Table table : tables) {
      bodies.register(table, BodyPool.DYNAMIC);
    }
    solids.register(world);
    for (Glide glide : glides) {
      int index = glide.solid().index();
      if (bodies.is(index, BodyPool.SOLID)
          && bodies.shapes.has(index, glide.solid().generation())) {
        bodies.at(index).glide(glide.byX(), glide.byY(), world.dt());
        solids.moved(bodies.at(index));
      }
    }
    glides.clear();
  }

  /** Ends a run. */
  public void end(World world, PathContacts pathContacts) {
    bodies.store();
    gravity.noteVelocities(world);
    pathContacts.amendContacts();
  }

  @Override
  public void save(StateWriter writer) {
    StateBuffer out = (StateBuffer) writer;
    out.subject("response");
    out.writeInt("values of pulls", gravity.savedLength());
    out.writeInt("crushes", crushes.latest.size());
    out.writeInt("glides", glides.size());
    gravity.save(out);
    crushes.save(out);
    for (Glide glide : glides) {
      out.writeOwner(glide.solid());
      out.writeDouble("glides along x", glide.byX());
      out.writeDouble("glides along y", glide.byY());
      out.keepInt(glide.tick());
    }
    solids.tiles.save(out);
    out.keep(fastPath, 0);
    out.keep(bouncing, 0);
  }

  @Override
  public void restore(StateReader reader) {
    StateCursor in = (StateCursor) reader;
    // The estimator's array has its own length.
    in.readInt();
    int crushCount = in.readInt();
    int glideCount = in.readInt();
    gravity.restore(in, contacts.world.indexLimit());
    crushes.restore(in, crushCount);
    glides.clear();
    while (glides.size() < glideCount) {
      glides.add(new Glide(in.readEntity(), in.readDouble(), in.readDouble(), in.readInt()));
    }
    solids.tiles.restore(in);
    FlatGroundFastPath saved = in.readKept();
    fastPath = saved == null ? null : fastPath == null ? saved.another() : fastPath;
    BouncingSolids kept = in.readKept();
    bouncing = kept == null ? null : kept.in(this);
    bodies.movedOn = -1;
  }
}
