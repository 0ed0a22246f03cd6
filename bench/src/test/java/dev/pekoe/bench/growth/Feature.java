package dev.pekoe.bench.growth;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/**
 * One use of the engine, which can be set up at any size.
 *
 * @param name what {@code feature=} selects it by, such as {@code paths.open}
 * @param usual the size in a typical game
 * @param unit what the size counts
 * @param linear whether its time should grow in step with its size, or else stay constant
 */
public record Feature(
    String name, int usual, String unit, boolean linear, Consumer<Workload> setUp) {
  static Feature linear(String name, int usual, String unit, Consumer<Workload> setUp) {
    return new Feature(name, usual, unit, true, setUp);
  }

  static Feature constant(String name, int usual, String unit, Consumer<Workload> setUp) {
    return new Feature(name, usual, unit, false, setUp);
  }

  /** Every feature. Those whose names start with {@code draw.} need a browser. */
  public static List<Feature> all() {
    List<Feature> all = new ArrayList<>(EntityFeatures.all());
    all.addAll(MotionFeatures.all());
    all.addAll(CollisionFeatures.all());
    all.addAll(MapFeatures.all());
    all.addAll(PhysicsFeatures.all());
    all.addAll(SetUpFeatures.all());
    all.addAll(RunFeatures.all());
    all.addAll(DrawingFeatures.all());
    all.addAll(ViewFeatures.all());
    return all;
  }

  /** Whether it draws, and so needs a canvas. */
  public boolean draws() {
    return name.startsWith("draw.");
  }
}
