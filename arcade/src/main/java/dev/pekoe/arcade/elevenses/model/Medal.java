package dev.pekoe.arcade.elevenses.model;

/** What a result earns. Every finish earns at least the first. */
public enum Medal {
  FINISHED,
  BRONZE,
  SILVER,
  GOLD
}
