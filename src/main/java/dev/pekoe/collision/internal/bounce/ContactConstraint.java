package dev.pekoe.collision.internal.bounce;

import dev.pekoe.collision.internal.geometry.PlacedShape;
import org.jspecify.annotations.Nullable;

/** Two members of an island that must not close along a normal, or one member and a wall. */
final class ContactConstraint {
  /** The member that stands for every wall. Nothing moves it. */
  static final int WALL = 0;

  /** The members' slots. The normal points from the first, which is the wall if there is one. */
  int from;

  int to;
  double normalX;
  double normalY;

  /** The least that the second's value, less the first's, may be along the normal. */
  double minSeparation;

  /** Whether the solver heeds it, and whether it has had to push. */
  boolean active;

  boolean pushed;

  /** Whether it is a solid's push that is left out while a jam is looked into. */
  boolean suspended;

  /** The first, be it a member, a solid or an edge. */
  @Nullable PlacedShape first;

  /** The solid, if the first is one. */
  @Nullable PlacedShape solid;

  /** How far a moving solid comes towards the member in a tick. */
  double advance() {
    return solid == null ? 0 : solid.shiftX * normalX + solid.shiftY * normalY;
  }
}
