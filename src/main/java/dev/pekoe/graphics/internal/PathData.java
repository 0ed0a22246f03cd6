package dev.pekoe.graphics.internal;

import dev.pekoe.math.Maths;
import java.util.Arrays;

/** The segments of a path, in the units of a drawing, and how it is filled and outlined. */
public final class PathData {
  /** What a path is traced on. The calls are those of a canvas. */
  public interface Sink {
    void moveTo(double x, double y);

    void lineTo(double x, double y);

    void curveTo(double x1, double y1, double x2, double y2, double x, double y);

    /** It runs anticlockwise if {@code to} is less than {@code from}. */
    void arc(double x, double y, double radiusX, double radiusY, double from, double to);

    void close();
  }

  private static final int MOVE = 0;
  private static final int LINE = 1;
  private static final int CURVE = 2;
  private static final int ARC = 3;
  private static final int CLOSE = 4;

  /** Whether a place that is enclosed twice is a hole. */
  public boolean evenOdd;

  /** Whether an outline has pointed corners and flat ends. */
  public boolean sharp;

  /** The length of an outline's dashes and of their gaps. With no gap it is solid. */
  public double dash;

  public double gap;
  public double dashOffset;

  /** A box that holds all of it, and may be larger. */
  public double left;

  public double top;
  public double right;
  public double bottom;

  /** Each segment's kind, and then its numbers. */
  private double[] data = new double[32];

  private int size;

  public PathData() {
    clear();
  }

  /** Forgets the segments, and keeps the rest. */
  public void clear() {
    size = 0;
    left = top = Double.POSITIVE_INFINITY;
    right = bottom = Double.NEGATIVE_INFINITY;
  }

  public boolean isEmpty() {
    return size == 0;
  }

  public void moveTo(double x, double y) {
    add(MOVE);
    addPoint(x, y);
  }

  public void lineTo(double x, double y) {
    add(LINE);
    addPoint(x, y);
  }

  public void curveTo(double x1, double y1, double x2, double y2, double x, double y) {
    add(CURVE);
    addPoint(x1, y1);
    addPoint(x2, y2);
    addPoint(x, y);
  }

  public void arc(double x, double y, double radiusX, double radiusY, double from, double to) {
    add(ARC);
    addPoint(x, y);
    add(radiusX);
    add(radiusY);
    add(from);
    add(to);
    include(x - radiusX, y - radiusY);
    include(x + radiusX, y + radiusY);
  }

  public void close() {
    add(CLOSE);
  }

  public void trace(Sink sink) {
    double[] d = data;
    for (int at = 0; at < size; ) {
      int kind = Maths.floor(d[at]);
      switch (kind) {
        case MOVE -> sink.moveTo(d[at + 1], d[at + 2]);
        case LINE -> sink.lineTo(d[at + 1], d[at + 2]);
        case CURVE ->
            sink.curveTo(d[at + 1], d[at + 2], d[at + 3], d[at + 4], d[at + 5], d[at + 6]);
        case ARC -> sink.arc(d[at + 1], d[at + 2], d[at + 3], d[at + 4], d[at + 5], d[at + 6]);
        default -> sink.close();
      }
      at += kind == CLOSE ? 1 : kind <= LINE ? 3 : 7;
    }
  }

  /** The same area, which later changes to this one leave alone. */
  PathData copyOfArea() {
    PathData copy = new PathData();
    copy.data = Arrays.copyOf(data, size);
    copy.size = size;
    copy.evenOdd = evenOdd;
    return copy;
  }

  private void addPoint(double x, double y) {
    add(x);
    add(y);
    include(x, y);
  }

  private void include(double x, double y) {
    left = Math.min(left, x);
    top = Math.min(top, y);
    right = Math.max(right, x);
    bottom = Math.max(bottom, y);
  }

  private void add(double number) {
    if (size == data.length) {
      data = Arrays.copyOf(data, 2 * size);
    }
    data[size++] = number;
  }
}
