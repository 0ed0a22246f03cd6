package dev.pekoe.tools.check.flow;

/** When a piece of a game's code runs. */
public enum Phase {
  /** Once for the program: static initializers, constructors, {@code info} and lazy constants. */
  START,
  /** Once for each run. */
  SET_UP,
  /** Systems, and whatever else decides a run's result. */
  TICK,
  /** Drawing, bots, and all else that no replay repeats. */
  VIEW,
  /** The {@code save} and {@code restore} of a service. */
  SAVE;

  /** Whether this is part of a game's rules. */
  public boolean isRules() {
    return this == SET_UP || this == TICK || this == SAVE;
  }
}
