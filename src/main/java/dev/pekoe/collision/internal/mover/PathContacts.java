package dev.pekoe.collision.internal.mover;

import dev.pekoe.collision.internal.contact.ContactManager;
import dev.pekoe.collision.internal.geometry.Geometry;
import dev.pekoe.collision.internal.geometry.Tolerance;
import dev.pekoe.collision.internal.lists.IntList;

/**
 * Makes the tick's contacts follow the true path of each {@code Fast} body that response has
 * turned: what lay behind the wall is taken out, and what it met after the turn is put in.
 */
public final class PathContacts implements ContactManager.TurnedPaths {
  private final BodyPool bodies;
  private final NeighbourFinder neighbours;
  private final ContactManager contacts;

  public PathContacts(ResponseContext context) {
    bodies = context.bodies;
    neighbours = context.neighbours;
    contacts = context.contacts;
  }

  void amendContacts() {
    int count = bodies.loadedCount();
    boolean any = false;
    for (int i = 0; i < count && bodies.shapes.swept; i++) {
      any |= bodies.isRerouted(bodies.loaded(i).index);
    }
    if (!any || !contacts.areCurrent()) {
      return;
    }
    contacts.pairs.clear();
    for (int i = 0; i < contacts.count(); i++) {
      int a = contacts.live.index(i, 0);
      int b = contacts.live.index(i, 1);
      if (!cover(a, b)) {
        contacts.pairs.accept(a, b);
      }
    }
    for (int i = 0; i < count; i++) {
      neighbours.moved(bodies.at(bodies.loaded(i).index));
    }
    for (int i = 0; i < count; i++) {
      if (bodies.isRerouted(bodies.loaded(i).index)) {
        addContactsOf(bodies.loaded(i));
      }
    }
    contacts.commitPairs(this);
  }

  private void addContactsOf(Body body) {
    IntList near = neighbours.of(body, Tolerance.INSIDE, false);
    for (int i = 0; i < near.size; i++) {
      int other = near.values[i];
      boolean theirs = other < body.index && bodies.isRerouted(other);
      if (!theirs && meet(bodies.at(body.index), bodies.at(other))) {
        contacts.pairs.accept(Math.min(body.index, other), Math.max(body.index, other));
      }
    }
  }

  @Override
  public boolean cover(int a, int b) {
    return bodies.areCurrent() && (bodies.isRerouted(a) || bodies.isRerouted(b));
  }

  @Override
  public double time(int a, int b) {
    return Math.min(1, meeting(a, b));
  }

  @Override
  public double x(int index, double time) {
    return Path.xAt(bodies.at(index), time);
  }

  @Override
  public double y(int index, double time) {
    return Path.yAt(bodies.at(index), time);
  }

  /** Whether {@link #meeting} is within the tick, for a body and one of its listed neighbours. */
  private boolean meet(Body body, Body listed) {
    return turnAt(body.path, listed.index) <= 1
        || turnAt(listed.path, body.index) <= 1
        || (neighbours.isClose(listed)
            && Path.firstOverlap(body, listed, 0, Tolerance.INSIDE) <= 1);
  }

  /** A body that turns at a shape has only touched it, so the turns are looked at too. */
  private double meeting(int a, int b) {
    Body first = bodies.at(a);
    Body second = bodies.at(b);
    double turned = Math.min(turnAt(first.path, b), turnAt(second.path, a));
    return Math.min(turned, Path.firstOverlap(first, second, 0, Tolerance.INSIDE));
  }

  private static double turnAt(Path path, int other) {
    for (int turn = 0; turn < path.size(); turn++) {
      if (path.met(turn) == other) {
        return path.time(turn);
      }
    }
    return Geometry.MISS;
  }
}
