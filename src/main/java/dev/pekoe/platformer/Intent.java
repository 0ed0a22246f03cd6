package dev.pekoe.platformer;

import dev.pekoe.ecs.Component;

/**
 * What a body is asked to do on this tick. The moves read nothing else, so keys, a recording or an
 * enemy's rules can all drive one. A press is a tick on which a button is newly held.
 *
 * @param x from -1 for left to 1 for right
 * @param y from -1 for up to 1 for down. It aims a dash, and down with jump drops through
 * @param jump whether jump is held
 * @param dash whether dash is held
 */
public record Intent(double x, double y, boolean jump, boolean dash) implements Component {
  /** An intent with no direction and no buttons held. */
  public Intent() {
    this(0, 0, false, false);
  }
}
