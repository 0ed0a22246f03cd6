package dev.pekoe.graphics.internal;

import java.util.List;

/** What a path is filled or outlined with. Its places are in the units of the path. */
public sealed interface Brush {
  /** One colour. */
  record Solid(int color) implements Brush {}

  /** The colour and opacity of a gradient, a share of the way along it. */
  record Stop(double at, int color, double alpha) {}

  /** A gradient along a line, or if {@code radius} is above 0, from a point out to a circle. */
  record Gradient(
      double fromX, double fromY, double toX, double toY, double radius, List<Stop> stops)
      implements Brush {}

  /** An image that repeats, with one copy in the given rectangle. */
  record Pattern(String key, double left, double top, double width, double height)
      implements Brush {}
}
