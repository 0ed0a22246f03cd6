package dev.pekoe.arcade.shardstorm.model.ship;

import dev.pekoe.ecs.State;

/**
 * Set while time runs backwards.
 *
 * @param ticks for how long it has
 * @param score the score when it began
 */
public record Rewinding(Reason reason, int ticks, int score) implements State {
  /** Why it began. */
  public enum Reason {
    /** It lasts for as long as the key is held. */
    CHOICE,
    /** It undoes a fatal hit, and lasts a second however long the key is held. */
    ESCAPE,
    /** The tutorial's. It lasts a second too, and costs neither charge nor points. */
    PRACTICE
  }
}
