package dev.pekoe.collision;

import java.util.ArrayList;
import java.util.List;

/**
 * Plays out the impacts between {@link Fast} bodies and others, earliest first. After each, both
 * bodies travel the rest of the tick anew, and look along that path for their next.
 */
final class FastImpacts {
  /** A body caught between heavy ones would have no end of them. {@link Piles} does the rest. */
  private static final int MOST_IMPACTS = 64;

  /** What a body would hit next. It holds only while neither has had another impact. */
  private record Impact(double time, Body body, int impacts, Body other, int otherImpacts) {}

  private final Bodies bodies;
  private final Neighbours neighbours;
  private final Traveller traveller;
  private final Piles piles;
  private final List<Body> fast = new ArrayList<>();

  /** Latest first. */
  private final List<Impact> coming = new ArrayList<>();

  private final Contact contact = new Contact();

  FastImpacts(Bodies bodies, Neighbours neighbours, Traveller traveller, Piles piles) {
    this.bodies = bodies;
    this.neighbours = neighbours;
    this.traveller = traveller;
    this.piles = piles;
  }

  void add(Body body) {
    fast.add(body);
  }

  void run() {
    for (int i = 0; i < fast.size(); i++) {
      lookAhead(fast.get(i), 0);
    }
    fast.clear();
    while (!coming.isEmpty()) {
      Impact impact = coming.remove(coming.size() - 1);
      if (impact.impacts() == impact.body().impacts) {
        if (impact.otherImpacts() == impact.other().impacts) {
          collide(impact.body(), impact.other(), impact.time());
          lookAhead(impact.other(), impact.time());
        }
        lookAhead(impact.body(), impact.time());
      }
    }
  }

  private void lookAhead(Body body, double from) {
    if (body.impacts >= MOST_IMPACTS) {
      return;
    }
    IntList near = neighbours.of(body, 0, true);
    Body first = body;
    double soonest = 1;
    for (int i = 0; i < near.size; i++) {
      Body other = bodies.at(near.values[i]);
      double time = other.impacts < MOST_IMPACTS ? nextImpact(body, other, from) : Geometry.MISS;
      if (time < soonest) {
        soonest = time;
        first = other;
      }
    }
    if (soonest < 1) {
      int place = coming.size();
      while (place > 0 && coming.get(place - 1).time() <= soonest) {
        place--;
      }
      coming.add(place, new Impact(soonest, body, body.impacts, first, first.impacts));
    }
  }

  private double nextImpact(Body a, Body b, double from) {
    double time = Path.firstOverlap(a, b, from, Body.SLACK);
    while (time < 1) {
      double speed = closingSpeed(a, b, time);
      if (contact.depth > Body.INSIDE) {
        return Geometry.MISS;
      } else if (speed * bodies.dt > Body.HAIR) {
        boolean leans = Rebound.lean(a, b, contact.normalX, contact.normalY, speed, bodies.dt);
        return leans ? Geometry.MISS : time;
      }
      // They are parting, and can meet again only when one has turned.
      double turn = Math.min(a.path.nextTurn(time), b.path.nextTurn(time));
      time = Path.firstOverlap(a, b, turn, Body.SLACK);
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
    double kick = (1 + Math.min(a.restitution, b.restitution)) * closingSpeed(a, b, time);
    double share = Rebound.share(a, b);
    deflect(a, b, time, -share * kick);
    deflect(b, a, time, (1 - share) * kick);
  }

  private void deflect(Body body, Body other, double time, double kick) {
    body.impacts++;
    traveller.resume(
        body,
        time,
        Path.dxAt(body, time) + kick * contact.normalX,
        Path.dyAt(body, time) + kick * contact.normalY,
        other.index);
    neighbours.moved(body);
    piles.consider(body);
  }
}
