package dev.pekoe.collision.internal;

import dev.pekoe.ecs.Table;

/** Refuses values that would make collisions meaningless, naming the entity and the field. */
public final class Limits {
  /** Far beyond any game, and small enough that no sum or square overflows. */
  public static final double MAX_MAGNITUDE = 1e15;

  public static final int MAX_CONTACTS = 5_000_000;

  private Limits() {}

  /** The range that a kind of field must be in. NaN is in none. */
  public enum Range {
    COORDINATE(-MAX_MAGNITUDE, MAX_MAGNITUDE, "finite and within ±1e15"),
    SIZE(0, MAX_MAGNITUDE, "from 0 to 1e15"),
    MASS(1 / MAX_MAGNITUDE, MAX_MAGNITUDE, "from 1e-15 to 1e15"),
    STRENGTH(0, Double.POSITIVE_INFINITY, "0 or more"),
    SHARE(0, 1, "from 0 to 1");

    private final double least;
    private final double most;
    private final String rule;

    Range(double least, double most, String rule) {
      this.least = least;
      this.most = most;
      this.rule = rule;
    }

    public void require(double value, String field, Table table, int row) {
      if (!(value >= least && value <= most)) {
        throw invalid(value, field + " of " + table.entity(row), rule);
      }
    }

    public void require(double value, String field, String owner) {
      if (!(value >= least && value <= most)) {
        throw invalid(value, field + " of " + owner, rule);
      }
    }
  }

  public static void requireArgument(double value, String name) {
    Range.COORDINATE.require(value, name, "a query");
  }

  public static void requireExtent(double value, String name) {
    if (!(value >= 0)) {
      throw invalid(value, name + " of a query", "0 or more");
    }
  }

  private static IllegalArgumentException invalid(double value, String what, String rule) {
    return new IllegalArgumentException(what + " is " + value + ", but must be " + rule);
  }
}
