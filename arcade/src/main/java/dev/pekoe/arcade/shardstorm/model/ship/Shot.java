package dev.pekoe.arcade.shardstorm.model.ship;

import dev.pekoe.ecs.Component;

/**
 * One of the ship's shots.
 *
 * @param seat whose it is
 * @param focus from 0 to 1: how far it flings fragments
 * @param pierces how many more targets it passes through
 * @param bounces how many more times it rebounds
 */
public record Shot(int seat, double focus, int pierces, int bounces) implements Component {
  public static final double SPEED = 1500;
  public static final double RADIUS = 7;
  public static final double SECONDS = 0.8;

  /** On a table of Trick shots it lasts longer, for the long banks. */
  public static final double TRICK_SECONDS = 1.4;

  /** The focus from which a shot counts as gold. */
  public static final double GOLD = 0.75;

  public static final int PLAIN_DAMAGE = 1;
  public static final int GOLD_DAMAGE = 4;

  /** The share of focus that is left to an extra shot, or to one that has hit something. */
  public static final double LESSER_FOCUS = 0.7;

  /** A plain shot kills the mites within this distance, and a fully focused one twice as far. */
  public static final double SPLASH = 30;

  public Shot with(double newFocus, int piercesLeft, int bouncesLeft) {
    return new Shot(seat, newFocus, piercesLeft, bouncesLeft);
  }

  public boolean isGold() {
    return focus >= GOLD;
  }
}
