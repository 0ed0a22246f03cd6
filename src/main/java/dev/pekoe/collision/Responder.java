package dev.pekoe.collision;

import dev.pekoe.ecs.Entity;
import dev.pekoe.ecs.Table;
import dev.pekoe.ecs.World;
import dev.pekoe.ecs.internal.Restorable;
import dev.pekoe.ecs.internal.StateVisitor;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What {@link Sliding} and {@link Bouncing} share, and what response keeps from tick to tick. */
final class Responder implements Restorable {
  /** A move that response has yet to follow. */
  private record Glide(Entity solid, double byX, double byY, int tick) {}

  final Contacts contacts;
  final Pulls pulls = new Pulls();
  final Bodies bodies;
  final Solids solids;
  final Crushes crushes;
  final Surroundings around;
  final Neighbours neighbours;

  /** Made when first needed, so that a game without that system carries none of its code. */
  @Nullable Sliding sliding;

  @Nullable Bouncing bouncing;

  private final List<Glide> glides = new ArrayList<>();
  private final List<Body> leaders = new ArrayList<>();

  Responder(Contacts contacts) {
    this.contacts = contacts;
    bodies = new Bodies(contacts.broadPhase, pulls);
    solids = new Solids(bodies);
    crushes = new Crushes(bodies);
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

  /**
   * Starts a system that moves the entities of some tables, and takes its solids on their trips.
   */
  void begin(World world, List<Table> tables, Traveller traveller) {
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
    moveSolids(tables, traveller);
  }

  /**
   * Solids that are themselves stopped by solids go first, so that the rest see where they truly
   * went. Each waits at its start until its turn, and in a line the one in front leads.
   */
  private void moveSolids(List<Table> tables, Traveller traveller) {
    leaders.clear();
    for (Table table : tables) {
      for (int row = 0; table.has(Solid.class) && row < table.size(); row++) {
        if (bodies.is(table.index(row), Bodies.MOVED) && !bodies.at(table.index(row)).travelled) {
          Body solid = bodies.at(table.index(row));
          solid.endX = solid.startX;
          solid.endY = solid.startY;
          solid.showShift(0, 0, 0, 0);
          int place = leaders.size();
          while (place > 0 && goesBefore(solid, leaders.get(place - 1))) {
            place--;
          }
          leaders.add(place, solid);
        }
      }
    }
    for (int i = 0; i < leaders.size(); i++) {
      Body solid = leaders.get(i);
      traveller.travel(solid);
      boolean straight = solid.path.size() == 0 && !solid.walks;
      double byX = straight ? solid.stepX : solid.endX - solid.startX;
      double byY = straight ? solid.stepY : solid.endY - solid.startY;
      solid.showShift(
          byX, byY, straight ? solid.dx : byX / bodies.dt, straight ? solid.dy : byY / bodies.dt);
      solids.moved(solid);
    }
  }

  /** Of two that walk, the lower goes first, since it may be carrying the other. */
  private static boolean goesBefore(Body a, Body b) {
    double lower = a.startY + a.halfHeight() - (b.startY + b.halfHeight());
    if (a.walks && b.walks && Math.abs(lower) > Math.min(a.halfHeight(), b.halfHeight())) {
      return lower > 0;
    }
    return lead(b) < lead(a);
  }

  private static double lead(Body body) {
    return body.startX * Math.signum(body.stepX) + body.startY * Math.signum(body.stepY);
  }

  /** Ends a system. */
  void end(World world, Rerouting rerouting) {
    bodies.store();
    pulls.noteVelocities(world);
    rerouting.amendContacts();
  }

  @Override
  public Saved save() {
    List<Crushes.Crush> savedCrushes = List.copyOf(crushes.latest);
    int savedTick = crushes.foundOn;
    List<Glide> savedGlides = List.copyOf(glides);
    double[] savedPulls = pulls.save();
    Tiles savedTiles = solids.tiles;
    return new Saved() {
      @Override
      public void restore() {
        solids.tiles = savedTiles;
        bodies.movedOn = -1;
        crushes.latest.clear();
        crushes.latest.addAll(savedCrushes);
        crushes.foundOn = savedTick;
        glides.clear();
        glides.addAll(savedGlides);
        pulls.restore(savedPulls);
      }

      @Override
      public void reveal(StateVisitor visitor) {
        show(savedCrushes, savedGlides, savedPulls, visitor);
      }

      @Override
      public double bytes() {
        return 8.0 * savedPulls.length + 64.0 * (savedCrushes.size() + savedGlides.size());
      }
    };
  }

  @Override
  public void reveal(StateVisitor visitor) {
    show(crushes.latest, glides, pulls.save(), visitor);
  }

  private static void show(
      List<Crushes.Crush> crushes, List<Glide> glides, double[] pulls, StateVisitor visitor) {
    visitor.subject("response");
    visitor.field("values of pulls", pulls.length);
    visitor.field("crushes", crushes.size());
    visitor.field("glides", glides.size());
    for (double value : pulls) {
      visitor.field("pull", value);
    }
    Crushes.reveal(crushes, visitor);
    for (Glide glide : glides) {
      visitor.entity(glide.solid().index(), glide.solid().generation());
      visitor.field("glides along x", glide.byX());
      visitor.field("glides along y", glide.byY());
    }
  }
}
