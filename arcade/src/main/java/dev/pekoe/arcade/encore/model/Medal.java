package dev.pekoe.arcade.encore.model;

/** What a time earns. Any finish earns bronze. */
public enum Medal {
  BRONZE,
  SILVER,
  GOLD
}
