package dev.pekoe.collision;

import dev.pekoe.ecs.Table;

/** Refuses values that would make collisions meaningless, naming the entity and the field. */
final class Limits {
  /** Far beyond any game, and small enough that no sum or square overflows. */
  static final double LARGEST = 1e15;

  private Limits() {}

  static void requireCoordinate(double value, String field, Table table, int row) {
    require(Math.abs(value) <= LARGEST, value, field, "finite and within ±1e15", table, row);
  }

  static void requireSize(double value, String field, Table table, int row) {
    require(value >= 0 && value <= LARGEST, value, field, "from 0 to 1e15", table, row);
  }

  static void requireShare(double value, String field, Table table, int row) {
    require(value >= 0 && value <= 1, value, field, "from 0 to 1", table, row);
  }

  static void require(
      boolean valid, double value, String field, String rule, Table table, int row) {
    if (!valid) {
      throw invalid(value, field + " of " + table.entity(row), rule);
    }
  }

  static void requireArgument(double value, String name) {
    if (!(Math.abs(value) <= LARGEST)) {
      throw invalid(value, "The query's " + name, "finite and within ±1e15");
    }
  }

  static void requireExtent(double value, String name) {
    if (!(value >= 0)) {
      throw invalid(value, "The query's " + name, "0 or more");
    }
  }

  private static IllegalArgumentException invalid(double value, String what, String rule) {
    return new IllegalArgumentException(what + " is " + value + ", but must be " + rule);
  }
}
