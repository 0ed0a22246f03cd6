package dev.pekoe.collision;

import dev.pekoe.math.Maths;
import java.util.List;

/**
 * Parts the bodies that lean on each other and on walls: stacks, pushed rows and heaps. Places come
 * first, and then velocities, so that pushing bodies apart gives them no speed.
 */
final class Piles {
  /** Bodies are near within this share of their size. */
  private static final double REACH = 1.0 / 16;

  /** Each search finds the bodies that the last one's pushes have reached. */
  private static final int MOST_SEARCHES = 32;

  /** Each pass takes a blow at least one body further along a row. */
  private static final int MOST_BOUNCE_PASSES = 32;

  private final Responder responder;
  private final PileFinder finder;
  private final PileSolver solver = new PileSolver();
  private final List<Body> members;
  private final List<Link> links;

  Piles(Responder responder) {
    this.responder = responder;
    finder = new PileFinder(responder);
    members = finder.members;
    links = finder.links;
  }

  static double reach(Body a, Body b) {
    return REACH * Math.min(a.size(), b.size());
  }

  /** Names a body that may be part of a pile. */
  void consider(Body body) {
    finder.consider(body);
  }

  void settle() {
    for (int search = 0; search < MOST_SEARCHES && finder.spread(); search++) {
      solver.load(members, false);
      solver.solve(links, finder.linkCount);
      relieveJams();
      takePlaces();
    }
    if (finder.linkCount > 0) {
      settleVelocities();
    }
    finder.clear();
  }

  private void takePlaces() {
    for (int i = 0; i < members.size(); i++) {
      Body body = members.get(i);
      double moved = Math.abs(solver.x(i + 1) - body.x) + Math.abs(solver.y(i + 1) - body.y);
      body.x = solver.x(i + 1);
      body.y = solver.y(i + 1);
      if (moved > 0) {
        responder.neighbours.moved(body);
      }
      if (moved > reach(body, body) / 2) {
        finder.consider(body);
      }
    }
  }

  /**
   * A row that a solid drives against a wall stays whole, and the solid crushes what it touches.
   */
  private void relieveJams() {
    boolean driven = false;
    boolean jammed = false;
    for (int i = 0; i < finder.linkCount; i++) {
      Link link = links.get(i);
      driven |= link.active && link.advance() > 0;
      jammed |= link.active && solver.lack(link) > reach(member(link), member(link)) / 2;
    }
    if (!driven || !jammed) {
      return;
    }
    for (int i = 0; i < finder.linkCount; i++) {
      links.get(i).spared = links.get(i).active && links.get(i).advance() > 0;
      links.get(i).active &= !links.get(i).spared;
    }
    solver.solve(links, finder.linkCount);
    for (int i = 0; i < finder.linkCount; i++) {
      Link link = links.get(i);
      Body body = member(link);
      if (link.spared && link.solid != null && solver.lack(link) > reach(body, body) / 2) {
        responder.crushes.add(body, link.solid, link.normalX, link.normalY, 1);
      } else {
        link.active |= link.spared;
      }
    }
    solver.solve(links, finder.linkCount);
  }

  private void settleVelocities() {
    for (int i = 0; i < finder.linkCount; i++) {
      Link link = links.get(i);
      Body body = member(link);
      // Under a pull, one that is all but resting would otherwise gather speed for a tiny hop.
      double near = body.pull() > 0 ? reach(body, body) / 4 : Body.INSIDE;
      link.active &= link.pushed || solver.lack(link) > -near;
      Body solid = link.solid;
      link.least =
          solid == null ? 0 : solid.surfaceDx * link.normalX + solid.surfaceDy * link.normalY;
    }
    solver.load(members, true);
    boolean bounced = true;
    for (int pass = 0; bounced && pass < MOST_BOUNCE_PASSES; pass++) {
      bounced = false;
      for (int i = 0; i < finder.linkCount; i++) {
        bounced |= bounce(links.get(i), pass == 0);
      }
    }
    solver.solve(links, finder.linkCount);
    for (int i = 0; i < members.size(); i++) {
      members.get(i).dx = solver.x(i + 1);
      members.get(i).dy = solver.y(i + 1);
    }
    for (int i = 0; i < finder.linkCount; i++) {
      Link link = links.get(i);
      if (link.active && solver.lack(link) * responder.bodies.dt > Body.HAIR) {
        calm(member(link));
        calm(link.from == Link.WALL ? member(link) : members.get(link.from - 1));
      }
    }
  }

  /**
   * What the solver leaves in a deep heap would add up, so a body keeps only the speed it shows.
   */
  private void calm(Body body) {
    double dx = (body.x - body.startX) / responder.bodies.dt;
    double dy = (body.y - body.startY) / responder.bodies.dt;
    double shown = Maths.length(dx, dy);
    if (Rebound.rests(shown, body.pull()) && shown < Maths.length(body.dx, body.dy)) {
      body.dx = dx;
      body.dy = dy;
    }
  }

  private boolean bounce(Link link, boolean report) {
    double speed = link.active ? solver.lack(link) : 0;
    if (speed * responder.bodies.dt <= Body.HAIR) {
      return false;
    }
    double restitution = restitution(link, speed);
    if (restitution > 0) {
      solver.part(link, (1 + restitution) * speed);
      if (report && link.solid != null) {
        responder.contacts.addBounce(member(link).index, link.solid.index);
      }
    }
    return restitution > 0;
  }

  private double restitution(Link link, double speed) {
    Body body = member(link);
    if (link.from != Link.WALL) {
      Body other = members.get(link.from - 1);
      return Rebound.lean(other, body, link.normalX, link.normalY, speed, responder.bodies.dt)
          ? 0
          : Math.min(other.restitution, body.restitution);
    }
    // Bouncing to and fro against a solid that advances would gain speed without end.
    if (link.advance() > 0 || Rebound.rests(speed, body.pull())) {
      return 0;
    }
    return link.solid == null ? body.edgeRestitution : body.wallRestitution;
  }

  private Body member(Link link) {
    return members.get(link.to - 1);
  }
}
