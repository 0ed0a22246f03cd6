package dev.pekoe.collision;

import java.util.ArrayList;
import java.util.List;

/**
 * Finds the shapes near a body's trail, though response has moved some since they were indexed.
 * Most have not gone far, and a margin covers them. The few that have are kept in a list.
 */
final class Neighbours {
  private final Bodies bodies;
  private final Shapes shapes;
  private final List<Body> strays = new ArrayList<>();
  private final IntList found = new IntList();
  private final Area trail = new Area();
  private final Area other = new Area();
  private double margin;

  Neighbours(Bodies bodies) {
    this.bodies = bodies;
    shapes = bodies.shapes;
  }

  void clear() {
    strays.clear();
    margin = 0;
  }

  void moved(Body body) {
    double[] areas = shapes.areas;
    int at = 4 * body.index;
    trail.trail(body, 0);
    double beyond =
        Math.max(
            Math.max(areas[at] - trail.left, trail.right - areas[at]) - areas[at + 2],
            Math.max(areas[at + 1] - trail.top, trail.bottom - areas[at + 1]) - areas[at + 3]);
    if (beyond <= 4 * body.size()) {
      margin = Math.max(margin, beyond);
    } else if (!body.stray) {
      body.stray = true;
      strays.add(body);
    }
  }

  /**
   * The indexes of the shapes that a body may meet and whose trails come within reach of its own,
   * in entity order. With {@code looseOnly}, just those that it can push.
   */
  IntList of(Body body, double reach, boolean looseOnly) {
    trail.trail(body, reach);
    found.size = 0;
    bodies.broadPhase.probe(
        trail.left - margin,
        trail.top - margin,
        trail.right + margin,
        trail.bottom + margin,
        shapes.mask(body.index),
        found);
    for (int i = 0; i < strays.size(); i++) {
      if (other.trail(strays.get(i), 0).meets(trail)) {
        found.add(strays.get(i).index);
      }
    }
    found.sort(0, null);
    int kept = 0;
    for (int i = 0, last = -1; i < found.size; i++) {
      int index = found.values[i];
      if (index != last
          && index != body.index
          && (!looseOnly || bodies.isLoose(index))
          && shapes.mayMeet(body.index, index)
          && comesNear(index)) {
        found.values[kept++] = index;
      }
      last = index;
    }
    found.size = kept;
    return found;
  }

  /** The index may give more than was asked for, and no result may depend on how much more. */
  private boolean comesNear(int index) {
    double[] areas = shapes.areas;
    double x = areas[4 * index];
    double y = areas[4 * index + 1];
    other.span(x, y, x, y, areas[4 * index + 2] + margin, areas[4 * index + 3] + margin);
    return other.meets(trail) || (!strays.isEmpty() && bodies.at(index).stray);
  }
}
