package dev.pekoe.collision.internal.mover;

import dev.pekoe.collision.Bounce;
import dev.pekoe.collision.Bounds;
import dev.pekoe.collision.Confined;
import dev.pekoe.collision.Fast;
import dev.pekoe.collision.Slide;
import dev.pekoe.collision.internal.contact.ContactManager;
import dev.pekoe.collision.internal.lists.HighWaterMark;
import dev.pekoe.collision.internal.tiles.TileGrids;
import dev.pekoe.ecs.StateReader;
import dev.pekoe.ecs.StateWriter;
import dev.pekoe.ecs.Stateful;
import dev.pekoe.ecs.Table;
import dev.pekoe.ecs.World;
import dev.pekoe.ecs.internal.state.KeepsObjects;
import dev.pekoe.ecs.internal.state.StateBuffer;
import dev.pekoe.ecs.internal.state.StateCursor;
import dev.pekoe.ecs.internal.state.StateInput;
import dev.pekoe.ecs.internal.state.StateOutput;
import dev.pekoe.internal.WholeProgram;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What the systems of response share, and what they keep from tick to tick. */
public final class ResponseContext implements Stateful, KeepsObjects {
  public final ContactManager contacts;
  public final GravityEstimator gravity = new GravityEstimator();
  public final Glides glides = new Glides();
  public final BodyPool bodies;
  public final SolidFinder solids;
  public SolidBodies solidBodies;
  public final Crushes crushes;
  public final NearbySolids nearby;
  public final NeighbourFinder neighbours;

  /** Made when first needed, so that a game without that system carries none of its code. */
  public @Nullable SlideSystem sliding;

  public @Nullable BouncingSolids bouncing;

  /** Null until the world has tiles. */
  public @Nullable FlatGroundFastPath fastPath;

  /** Counts the calls of {@link #releaseMemory}, which the systems follow with their own. */
  public int releases;

  private final HighWaterMark crowd = new HighWaterMark();

  /** The most entities that one run of this tick has had to deal with. */
  private int load;

  public ResponseContext(ContactManager contacts, TileGrids tiles) {
    this.contacts = contacts;
    bodies = new BodyPool(contacts.broadPhase, gravity);
    solids = new SolidFinder(bodies, tiles);
    crushes = new Crushes(bodies);
    solidBodies = new SolidBodies(bodies, solids, crushes);
    nearby = new NearbySolids(solids);
    neighbours = new NeighbourFinder(bodies);
  }

  /** Starts a run that moves the entities of some tables. */
  public void begin(World world, List<Table> tables) {
    if (bodies.begin(world)) {
      if (crowd.hasFallenTo(load)) {
        releaseMemory();
      }
      load = 0;
      crushes.startTick(world.tick());
    }
    gravity.measure(world);
    neighbours.clear();
    nearby.bounds =
        WholeProgram.uses(Confined.class) && world.hasState(Bounds.class)
            ? world.state(Bounds.class)
            : null;
    int moving = 0;
    for (Table table : tables) {
      bodies.register(table, BodyPool.DYNAMIC);
      moving += table.size();
    }
    solids.register(world);
    load = Math.max(load, moving + solids.count());
    glides.follow(bodies, solids, world.dt());
  }

  private void releaseMemory() {
    releases++;
    bodies.releaseMemory();
    solids.releaseMemory();
    neighbours.releaseMemory();
    crushes.releaseMemory();
    glides.releaseMemory();
    solidBodies = new SolidBodies(bodies, solids, crushes);
  }

  /** Ends a run. */
  public void end(World world, PathContacts pathContacts) {
    bodies.store();
    crushes.latest.compact();
    gravity.noteVelocities(world);
    if (WholeProgram.combines(Fast.class, Slide.class)
        || WholeProgram.combines(Fast.class, Bounce.class)) {
      pathContacts.amendContacts();
    }
  }

  @Override
  public void save(StateWriter writer) {
    StateBuffer out = (StateBuffer) writer;
    crushes.latest.compact();
    out.subject("response");
    out.writeInt("values of pulls", gravity.savedLength());
    out.writeInt("crushes", crushes.latest.size());
    out.writeInt("glides", glides.size());
    gravity.save(out);
    crushes.save(out);
    glides.save(out);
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
    glides.restore(in, glideCount);
    solids.tiles.restore(in);
    FlatGroundFastPath saved = in.readKept();
    fastPath = saved == null ? null : fastPath == null ? saved.another() : fastPath;
    BouncingSolids kept = in.readKept();
    bouncing = kept == null ? null : kept.in(this);
    bodies.movedOn = -1;
  }

  @Override
  public void writeKept(Object kept, StateOutput out) {
    KeptByResponse.write(kept, out);
  }

  @Override
  public Object readKept(StateInput in) {
    return KeptByResponse.read(in);
  }
}
