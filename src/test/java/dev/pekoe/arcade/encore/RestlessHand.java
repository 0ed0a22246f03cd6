package dev.pekoe.arcade.encore;

import dev.pekoe.arcade.encore.model.Button;
import dev.pekoe.math.Rng;

/** A seeded player who presses and lets go at random, mostly heading right. */
final class RestlessHand {
  private final Rng random;
  private int buttons;

  RestlessHand(int seed) {
    random = new Rng(seed);
  }

  int next() {
    for (Button button : Button.values()) {
      boolean held = button.isIn(buttons);
      double chance =
          switch (button) {
            case RIGHT -> held ? 0.02 : 0.06;
            case JUMP -> 0.08;
            case DASH -> held ? 0.3 : 0.03;
            default -> held ? 0.08 : 0.02;
          };
      buttons ^= random.chance(chance) ? button.bit() : 0;
    }
    return buttons;
  }
}
