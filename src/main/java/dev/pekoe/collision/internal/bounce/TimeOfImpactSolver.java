package dev.pekoe.collision.internal.bounce;

import dev.pekoe.collision.internal.bounce.ImpactQueue.Impact;
import dev.pekoe.collision.internal.geometry.Geometry;
import dev.pekoe.collision.internal.geometry.Manifold;
import dev.pekoe.collision.internal.geometry.Tolerance;
import dev.pekoe.collision.internal.lists.IntList;
import dev.pekoe.collision.internal.mover.Body;
import dev.pekoe.collision.internal.mover.BodyPool;
import dev.pekoe.collision.internal.mover.NeighbourFinder;
import dev.pekoe.collision.internal.mover.Path;
import dev.pekoe.collision.internal.mover.Restitution;
import dev.pekoe.collision.internal.mover.SweptMover;
import java.util.ArrayList;
import java.util.List;

/**
 * Plays out the impacts between {@code Fast} bodies and others, earliest first. After each, both
 * bodies move through the rest of the tick again, and look along that path for their next.
 */
final class TimeOfImpactSolver {
  /** A body caught between heavy ones would have endless impacts. {@link Islands} does the rest. */
  private static final int MAX_IMPACTS = 64;

  private final BodyPool bodies;
  private final NeighbourFinder neighbours;
  private final SweptMover mover;
  private final Islands islands;
  private final List<Body> fast = new ArrayList<>();

  private final ImpactQueue queue = new ImpactQueue();
  private final Manifold contact = new Manifold();

  TimeOfImpactSolver(
      BodyPool bodies, NeighbourFinder neighbours, SweptMover mover, Islands islands) {
    this.bodies = bodies;
    this.neighbours = neighbours;
    this.mover = mover;
    this.islands = islands;
  }

  void add(Body body) {
    fast.add(body);
  }

  void run() {
    for (int i = 0; i < fast.size(); i++) {
      queueNextImpact(fast.get(i), 0);
    }
    fast.clear();
    while (!queue.isEmpty()) {
      Impact impact = queue.removeFirst();
      if (impact.impacts() == impact.body().impacts) {
        if (impact.otherImpacts() == impact.other().impacts) {
          collide(impact.body(), impact.other(), impact.time());
          queueNextImpact(impact.other(), impact.time());
        }
        queueNextImpact(impact.body(), impact.time());
      }
    }
  }

  private void queueNextImpact(Body body, double from) {
    if (body.impacts >= MAX_IMPACTS) {
      return;
    }
    IntList near = neighbours.of(body, 0, true);
    Body first = body;
    double soonest = 1;
    for (int i = 0; i < near.size; i++) {
      Body other = bodies.at(near.values[i]);
      double time =
          other.impacts < MAX_IMPACTS && neighbours.isClose(other)
              ? nextImpact(body, other, from)
              : Geometry.MISS;
      if (time < soonest) {
        soonest = time;
        first = other;
      }
    }
    if (soonest < 1) {
      queue.add(soonest, body, first);
    }
  }

  private double nextImpact(Body a, Body b, double from) {
    double time = Path.firstOverlap(a, b, from, Tolerance.SLOP);
    while (time < 1) {
      double speed = closingSpeed(a, b, time);
      if (contact.depth > Tolerance.INSIDE) {
        return Geometry.MISS;
      } else if (speed * bodies.dt > Tolerance.TOUCH) {
        boolean resting =
            Restitution.restOnEachOther(a, b, contact.normalX, contact.normalY, speed, bodies.dt);
        return resting ? Geometry.MISS : time;
      }
      // They are parting, and can meet again only when one has turned.
      double turn = Math.min(a.path.nextTurn(time), b.path.nextTurn(time));
      time = Path.firstOverlap(a, b, turn, Tolerance.SLOP);
    }
    return Geometry.MISS;
  }

  /** Also leaves their normal and depth in {@link #contact}. */
  private double closingSpeed(Body a, Body b, double time) {
    a.separate(
        b, Path.xAt(b, time) - Path.xAt(a, time), Path.yAt(b, time) - Path.yAt(a, time), contact);
    return (Path.dxAt(a, time) - Path.dxAt(b, time)) * contact.normalX
        + (Path.dyAt(a, time) - Path.dyAt(b, time)) * contact.normalY;
  }

  private void collide(Body a, Body b, double time) {
    double kick =
        Restitution.impulse(Math.min(a.restitution, b.restitution), closingSpeed(a, b, time));
    double share = Restitution.massShare(a, b);
    deflect(a, b, time, -share * kick);
    deflect(b, a, time, (1 - share) * kick);
  }

  private void deflect(Body body, Body other, double time, double kick) {
    body.impacts++;
    mover.resume(
        body,
        time,
        Path.dxAt(body, time) + kick * contact.normalX,
        Path.dyAt(body, time) + kick * contact.normalY,
        other.index);
    neighbours.moved(body);
    islands.consider(body);
  }
}
