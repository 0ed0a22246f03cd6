package dev.pekoe.arcade.shardstorm.model.hazards;

import dev.pekoe.arcade.shardstorm.model.arena.Material;
import dev.pekoe.ecs.Component;

/** A rock. Each size is drawn in two shapes. */
public record Rock(Size size, int shape, Material material) implements Component {
  public static final int SHAPES = 2;

  /** About the speed of a rock that nothing has hit. */
  public static final double DRIFT = 95;

  /** The share of its speed that a rock gains in a second, when it has all but stopped. */
  public static final double REVIVAL = 0.8;

  /** Whether it leaves fragments when it breaks. */
  public boolean splits() {
    return size == Size.LARGE
        ? !material.goesOff()
        : size == Size.MEDIUM && material != Material.ICE;
  }

  /** A rock cracks into two of the size before its own. */
  public enum Size {
    // Radius, points, rubble.
    SMALL(23, 100, 1),
    MEDIUM(42, 50, 2),
    LARGE(70, 20, 4);

    public final double radius;
    public final int points;

    /** How many small rocks it is made of. */
    public final int rubble;

    Size(double radius, int points, int rubble) {
      this.radius = radius;
      this.points = points;
      this.rubble = rubble;
    }
  }
}
