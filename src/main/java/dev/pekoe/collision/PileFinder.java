package dev.pekoe.collision;

import java.util.ArrayList;
import java.util.List;

/**
 * Finds the links of this tick's piles, by spreading out from the bodies that were disturbed.
 * Detection cannot list them: the crates of a stack fall as one, and only touch.
 */
final class PileFinder {
  /** A dense gas is one great pile. Past this many links, elastic pairs are left to bounce. */
  private static final int MOST_LINKS_FOR_ELASTIC = 1000;

  /** A body's slot is its place here, plus one. */
  final List<Body> members = new ArrayList<>();

  /** A pool, of which the first {@link #linkCount} are in use. */
  final List<Link> links = new ArrayList<>();

  int linkCount;

  private final Responder responder;
  private final Bodies bodies;
  private final Contact contact = new Contact();
  private final IntList queue = new IntList();

  /** By slot, less one: whether it is queued, and whether it has a link to another body. */
  private final IntList queued = new IntList();

  private final IntList leaning = new IntList();

  /** The links of each member, as chains: its newest, and for each link the one before it. */
  private final IntList newest = new IntList();

  private final IntList before = new IntList();

  PileFinder(Responder responder) {
    this.responder = responder;
    bodies = responder.bodies;
  }

  void clear() {
    members.clear();
    linkCount = 0;
    queue.size = 0;
    queued.size = 0;
    leaning.size = 0;
    newest.size = 0;
    before.size = 0;
  }

  void consider(Body body) {
    if (body.pileSlot == 0) {
      members.add(body);
      body.pileSlot = members.size();
      queued.add(0);
      leaning.add(0);
      newest.add(-1);
    }
    if (queued.values[body.pileSlot - 1] == 0) {
      queued.values[body.pileSlot - 1] = 1;
      queue.add(body.pileSlot - 1);
    }
  }

  /** Looks around each body that is to be considered. Returns whether that gave new links. */
  boolean spread() {
    int known = linkCount;
    for (int i = 0; i < queue.size; i++) {
      int member = queue.values[i];
      linkToBodies(members.get(member));
      queued.values[member] = 0;
      // One that leans on no other has been dealt with, or is left to Response.confine.
      if (leaning.values[member] != 0) {
        linkToWalls(members.get(member));
      }
    }
    queue.size = 0;
    return linkCount > known;
  }

  private void linkToBodies(Body body) {
    if (body.restitution == 1 && linkCount > MOST_LINKS_FOR_ELASTIC) {
      return;
    }
    IntList near = responder.neighbours.of(body, Piles.reach(body, body), true);
    for (int i = 0; i < near.size; i++) {
      Body other = bodies.at(near.values[i]);
      Body low = body.index < other.index ? body : other;
      Body high = body.index < other.index ? other : body;
      if (!isLinked(high, low) && meet(low, high)) {
        lean(low);
        lean(high);
        add(low.pileSlot, low, high);
      }
    }
  }

  private void lean(Body body) {
    if (body.pileSlot == 0 || leaning.values[body.pileSlot - 1] == 0) {
      consider(body);
      leaning.values[body.pileSlot - 1] = 1;
      responder.pulls.watch(body.index, bodies.shapes.generations[body.index]);
    }
  }

  /** The side is the one on which their paths met, so a row keeps its order at any speed. */
  private boolean meet(Body a, Body b) {
    double time = Path.firstOverlap(a, b, 0, Body.INSIDE);
    if (time <= 1) {
      double offsetX = Path.xAt(b, time) - Path.xAt(a, time);
      return measure(a, b, offsetX, Path.yAt(b, time) - Path.yAt(a, time));
    }
    return meetWhenPushed(a, b, b.x - a.x, b.y - a.y, Piles.reach(a, b));
  }

  private boolean meetWhenPushed(Body a, Body b, double nowX, double nowY, double reach) {
    double fromX = b.endX - a.endX;
    double fromY = b.endY - a.endY;
    double share = a.sweep(b, fromX, fromY, nowX - fromX, nowY - fromY, Body.INSIDE);
    if (share <= 1) {
      return measure(a, b, fromX + (nowX - fromX) * share, fromY + (nowY - fromY) * share);
    }
    return measure(a, b, nowX, nowY) && contact.depth > -reach;
  }

  /** Leaves the offset in the contact's point. */
  private boolean measure(Body a, Body b, double offsetX, double offsetY) {
    contact.x = offsetX;
    contact.y = offsetY;
    return a.face(b, offsetX, offsetY, contact);
  }

  private void linkToWalls(Body body) {
    Surroundings around = responder.around;
    around.begin(body, body.endX, body.endY, body.x - body.endX, body.y - body.endY);
    around.addEdges(body.endX, body.endY, true);
    responder.crushes.giveWay(body, around);
    for (int i = 0; i < around.solids.size(); i++) {
      Body wall = around.solids.get(i);
      if (!isLinked(body, wall)
          && meetWhenPushed(
              wall, body, body.x - wall.endX, body.y - wall.endY, Surroundings.NEAR)) {
        Link link = add(Link.WALL, wall, body);
        link.least += wall.endX * link.normalX + wall.endY * link.normalY;
        link.solid = wall.isEdge() ? null : wall;
      }
    }
  }

  private Link add(int fromSlot, Body from, Body to) {
    if (linkCount == links.size()) {
      links.add(new Link());
    }
    before.add(newest.values[to.pileSlot - 1]);
    newest.values[to.pileSlot - 1] = linkCount;
    Link link = links.get(linkCount++);
    link.from = fromSlot;
    link.first = from;
    link.to = to.pileSlot;
    link.normalX = contact.normalX;
    link.normalY = contact.normalY;
    link.least = contact.x * contact.normalX + contact.y * contact.normalY + contact.depth;
    link.solid = null;
    link.active = true;
    link.pushed = false;
    return link;
  }

  private boolean isLinked(Body to, Body from) {
    int at = to.pileSlot == 0 ? -1 : newest.values[to.pileSlot - 1];
    while (at >= 0 && !from.equals(links.get(at).first)) {
      at = before.values[at];
    }
    return at >= 0;
  }
}
