package dev.pekoe.collision;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What can stop one body: the solids near it and, if it is confined, the edges of the bounds. A
 * solid that is crushing it is left out, since it has given way to that one.
 */
final class Surroundings {
  /** A side counts as blocked by a solid that is this near. */
  static final double NEAR = 0.01;

  /** Half the thickness of the box that stands for an edge, and half its length. */
  private static final double EDGE_DEPTH = 0x1p16;

  private static final double EDGE_LENGTH = 0x1p30;

  final List<Body> solids = new ArrayList<>();
  final List<Body> crushers = new ArrayList<>();
  @Nullable Bounds bounds;

  private final Solids source;
  private final List<Body> edges = new ArrayList<>();
  private final List<Body> edgeBoxes = List.of(new Body(), new Body(), new Body(), new Body());
  private final Area covered = new Area();
  private final Area wanted = new Area();
  private final Contact contact = new Contact();
  private Body body = new Body();

  Surroundings(Solids source) {
    this.source = source;
  }

  /** Turns to a body, and gathers the solids along a move. Returns whether there are any. */
  boolean begin(Body next, double x, double y, double moveX, double moveY) {
    body = next;
    crushers.clear();
    edges.clear();
    want(x, y, moveX, moveY);
    gather();
    return !solids.isEmpty();
  }

  boolean mayMeetSolids() {
    return source.mayMeet(body.index);
  }

  /** Lets the edges stop the body too. One that it is beyond counts only if {@code all} is set. */
  void addEdges(double x, double y, boolean all) {
    Bounds within = bounds;
    for (int side = 0; within != null && body.edgeRestitution >= 0 && side < 4; side++) {
      boolean upright = side < 2;
      double half = upright ? body.halfWidth() : body.halfHeight();
      // A point was given a size, but Response.confine lets it go right to the edge.
      double depth = half == Body.SMALLEST_HALF ? EDGE_DEPTH + half : EDGE_DEPTH;
      double place =
          switch (side) {
            case 0 -> within.left() - depth;
            case 1 -> within.right() + depth;
            case 2 -> within.top() - depth;
            default -> within.bottom() + depth;
          };
      double room =
          (upright ? x - place : y - place) * ((side & 1) == 0 ? 1 : -1) - EDGE_DEPTH - half;
      if (Double.isFinite(place) && (all || room > -Body.SLACK)) {
        Body edge = edgeBoxes.get(side);
        edge.index = -1 - side;
        edge.coreX = upright ? EDGE_DEPTH : EDGE_LENGTH;
        edge.coreY = upright ? EDGE_LENGTH : EDGE_DEPTH;
        edge.endX = upright ? place : x;
        edge.endY = upright ? y : place;
        edges.add(edge);
        solids.add(edge);
      }
    }
  }

  void giveWayTo(Body crusher) {
    crushers.add(crusher);
    solids.remove(crusher);
  }

  /** Makes sure that {@link #solids} has all that a move can meet. */
  List<Body> along(double x, double y, double moveX, double moveY) {
    if (!covered.contains(want(x, y, moveX, moveY))) {
      gather();
    }
    return solids;
  }

  /** The first solid that the body would be inside at a place and a time, or null. */
  @Nullable Body around(double x, double y, double time, double depth) {
    along(x, y, 0, 0);
    for (int i = 0; i < solids.size(); i++) {
      if (depthIn(solids.get(i), x, y, time) > depth) {
        return solids.get(i);
      }
    }
    return null;
  }

  double depthIn(Body solid, double x, double y, double time) {
    solid.separate(body, x - solid.solidX(time), y - solid.solidY(time), contact);
    return contact.depth;
  }

  private Area want(double x, double y, double moveX, double moveY) {
    return wanted.span(
        x, y, x + moveX, y + moveY, body.halfWidth() + NEAR, body.halfHeight() + NEAR);
  }

  private void gather() {
    // A little more than was asked for, so that rounding does not call for another search.
    covered.span(wanted.left, wanted.top, wanted.right, wanted.bottom, NEAR, NEAR);
    solids.clear();
    source.find(body.index, covered, solids);
    for (int i = 0; i < crushers.size(); i++) {
      solids.remove(crushers.get(i));
    }
    for (int i = 0; i < edges.size(); i++) {
      solids.add(edges.get(i));
    }
  }
}
