package dev.pekoe.collision;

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

/** What {@link Sliding} and {@link Bouncing} share, and what response keeps from tick to tick. */
final class Responder implements Stateful {
  /** A move that response has yet to follow. */
  private record Glide(Entity solid, double byX, double byY, int tick) {}

  final Contacts contacts;
  final Pulls pulls = new Pulls();
  final Bodies bodies;
  final Solids solids;
  final SolidBodies solidBodies;
  final Crushes crushes;
  final Surroundings around;
  final Neighbours neighbours;

  /** Made when first needed, so that a game without that system carries none of its code. */
  @Nullable Sliding sliding;

  @Nullable Bouncing bouncing;

  private final List<Glide> glides = new ArrayList<>();

  Responder(Contacts contacts) {
    this.contacts = contacts;
    bodies = new Bodies(contacts.broadPhase, pulls);
    solids = new Solids(bodies);
    crushes = new Crushes(bodies);
    solidBodies = new SolidBodies(bodies, solids, crushes);
    around = new Surroundings(solids);
    neighbours = new Neighbours(bodies);
  }

  void glide(Entity solid, double byX, double byY, int tick) {
    // A game with no response would gather them for ever.
    if (!glides.isEmpty() && glides.get(0).tick() < tick - 1) {
      glides.clear();
    }
    glides.add(new Glide(solid, byX, byY, tick));
  }

  /** Starts a run that moves the entities of some tables. */
  void begin(World world, List<Table> tables) {
    if (bodies.begin(world)) {
      crushes.startTick(world.tick());
    }
    pulls.measure(world);
    neighbours.clear();
    around.bounds = world.hasState(Bounds.class) ? world.state(Bounds.class) : null;
    for (Table table : tables) {
      bodies.enrol(table, Bodies.MOVED);
    }
    solids.enrol(world);
    for (Glide glide : glides) {
      int index = glide.solid().index();
      if (bodies.is(index, Bodies.SOLID) && bodies.shapes.has(index, glide.solid().generation())) {
        bodies.at(index).glide(glide.byX(), glide.byY(), world.dt());
        solids.moved(bodies.at(index));
      }
    }
    glides.clear();
  }

  /** Ends a run. */
  void end(World world, Rerouting rerouting) {
    bodies.store();
    pulls.noteVelocities(world);
    rerouting.amendContacts();
  }

  @Override
  public void save(StateWriter writer) {
    StateBuffer out = (StateBuffer) writer;
    out.subject("response");
    out.writeInt("values of pulls", pulls.savedLength());
    out.writeInt("crushes", crushes.latest.size());
    out.writeInt("glides", glides.size());
    pulls.save(out);
    crushes.save(out);
    for (Glide glide : glides) {
      out.writeOwner(glide.solid());
      out.writeDouble("glides along x", glide.byX());
      out.writeDouble("glides along y", glide.byY());
      out.keepInt(glide.tick());
    }
    out.keep(solids.tiles, 0);
    out.keep(bouncing, 0);
  }

  @Override
  public void restore(StateReader reader) {
    StateCursor in = (StateCursor) reader;
    // The array of pulls has its own length.
    in.readInt();
    int crushCount = in.readInt();
    int glideCount = in.readInt();
    pulls.restore(in, contacts.world.indexLimit());
    crushes.restore(in, crushCount);
    glides.clear();
    while (glides.size() < glideCount) {
      glides.add(new Glide(in.readEntity(), in.readDouble(), in.readDouble(), in.readInt()));
    }
    Tiles tiles = in.readKept();
    solids.tiles = tiles == null ? null : tiles.in(contacts.world);
    Bouncing kept = in.readKept();
    bouncing = kept == null ? null : kept.in(this);
    bodies.movedOn = -1;
  }
}
