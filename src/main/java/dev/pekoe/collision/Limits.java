package dev.pekoe.collision;

import dev.pekoe.ecs.Table;

/** Refuses values that would make collisions meaningless, naming the entity and the field. */
final class Limits {
  /** Far beyond any game, and small enough that no sum or square overflows. */
  static final double LARGEST = 1e15;

  private Limits() {}

  /** The range that a kind of field must be in. NaN is in none. */
  enum Range {
    COORDINATE(-LARGEST, LARGEST, "finite and within ±1e15"),
    SIZE(0, LARGEST, "from 0 to 1e15"),
    MASS(1 / LARGEST, LARGEST, "from 1e-15 to 1e15"),
    SHARE(0, 1, "from 0 to 1");

    private final double least;
    private final double most;
    private final String rule;

    Range(double least, double most, String rule) {
      this.least = least;
      this.most = most;
      this.rule = rule;
    }

    void require(double value, String field, Table table, int row) {
      if (!(value >= least && value <= most)) {
        throw invalid(value, field + " of " + table.entity(row), rule);
      }
    }

    void require(double value, String field, String owner) {
      if (!(value >= least && value <= most)) {
        throw invalid(value, field + " of " + owner, rule);
      }
    }
  }

  static IllegalArgumentException twoColliders(String owner) {
    return new IllegalArgumentException(
        "Only one collider is allowed, but " + owner + " has both a Collider and a CircleCollider");
  }

  static void requireArgument(double value, String name) {
    Range.COORDINATE.require(value, name, "a query");
  }

  static void requireExtent(double value, String name) {
    if (!(value >= 0)) {
      throw invalid(value, name + " of a query", "0 or more");
    }
  }

  private static IllegalArgumentException invalid(double value, String what, String rule) {
    return new IllegalArgumentException(what + " is " + value + ", but must be " + rule);
  }
}
