package dev.pekoe.collision.internal.mover;

import dev.pekoe.collision.Bounds;
import dev.pekoe.collision.internal.geometry.Aabb;
import dev.pekoe.collision.internal.geometry.Manifold;
import dev.pekoe.collision.internal.geometry.PlacedShape;
import dev.pekoe.collision.internal.geometry.Tolerance;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What can stop one body: the solids near it and, if it is confined, the edges of the bounds. A
 * solid that is crushing it is left out, since the body can no longer keep out of that one.
 */
public final class NearbySolids {
  /** A side counts as blocked by a solid that is this near. */
  public static final double NEAR = 0.01;

  /** Half the thickness of the box that stands for an edge, and half its length. */
  private static final double EDGE_DEPTH = 0x1p16;

  private static final double EDGE_LENGTH = 0x1p30;

  public final List<PlacedShape> solids = new ArrayList<>();
  final List<PlacedShape> crushers = new ArrayList<>();
  public @Nullable Bounds bounds;

  private final SolidFinder source;
  private final List<PlacedShape> edges = new ArrayList<>();
  private final List<PlacedShape> edgeBoxes =
      List.of(new PlacedShape(), new PlacedShape(), new PlacedShape(), new PlacedShape());
  private final Aabb covered = new Aabb();
  private final Aabb required = new Aabb();
  private final Manifold contact = new Manifold();
  private Body body = new Body();

  NearbySolids(SolidFinder source) {
    this.source = source;
  }

  /** Starts on a body, and finds the solids along a move. Returns whether there are any. */
  public boolean begin(Body next, double x, double y, double moveX, double moveY) {
    body = next;
    crushers.clear();
    edges.clear();
    requiredArea(x, y, moveX, moveY);
    gather();
    return !solids.isEmpty();
  }

  boolean mayMeetSolids() {
    return source.mayMeet(body.index);
  }

  /** Lets the edges stop the body too. One that it is beyond counts only if {@code all} is set. */
  public void addEdges(double x, double y, boolean all) {
    Bounds within = bounds;
    for (int side = 0; within != null && body.edgeRestitution >= 0 && side < 4; side++) {
      boolean upright = side < 2;
      double half = upright ? body.halfWidth() : body.halfHeight();
      // A point was given a size, but Response.confine lets it go right to the edge.
      double depth = half == Tolerance.MIN_HALF_SIZE ? EDGE_DEPTH + half : EDGE_DEPTH;
      double place =
          switch (side) {
            case 0 -> within.left() - depth;
            case 1 -> within.right() + depth;
            case 2 -> within.top() - depth;
            default -> within.bottom() + depth;
          };
      double room =
          (upright ? x - place : y - place) * ((side & 1) == 0 ? 1 : -1) - EDGE_DEPTH - half;
      if (Double.isFinite(place) && (all || room > -Tolerance.SLOP)) {
        PlacedShape edge = edgeBoxes.get(side);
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

  void ignoreCrusher(PlacedShape crusher) {
    crushers.add(crusher);
    solids.remove(crusher);
  }

  /** Makes sure that {@link #solids} has all that a move can meet. */
  List<PlacedShape> along(double x, double y, double moveX, double moveY) {
    if (!covered.contains(requiredArea(x, y, moveX, moveY))) {
      gather();
    }
    return solids;
  }

  /** The first solid that the body would be inside at a place and a time, or null. */
  @Nullable PlacedShape firstContaining(double x, double y, double time, double depth) {
    along(x, y, 0, 0);
    for (int i = 0; i < solids.size(); i++) {
      if (depthIn(solids.get(i), x, y, time) > depth) {
        return solids.get(i);
      }
    }
    return null;
  }

  double depthIn(PlacedShape solid, double x, double y, double time) {
    solid.separate(body, x - solid.xAt(time), y - solid.yAt(time), contact);
    return contact.depth;
  }

  private Aabb requiredArea(double x, double y, double moveX, double moveY) {
    return required.setSwept(
        x, y, x + moveX, y + moveY, body.halfWidth() + NEAR, body.halfHeight() + NEAR);
  }

  private void gather() {
    // A little more than was asked for, so that rounding does not call for another search.
    covered.setSwept(required.left, required.top, required.right, required.bottom, NEAR, NEAR);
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
