package dev.pekoe.arcade.shardstorm.model.run;

import dev.pekoe.arcade.shardstorm.model.ship.Ship;
import dev.pekoe.arcade.shardstorm.model.ship.Upgrade;
import dev.pekoe.ecs.State;
import dev.pekoe.math.Rng;
import java.util.List;

/** Where a run is. Ticks count from the start of the phase, and go back in a rewind. */
public record Run(int seed, int wave, Phase phase, int ticks) implements State {
  public Run entering(Phase next) {
    return new Run(seed, wave, next, 0);
  }

  public Run tickLater() {
    return new Run(seed, wave, phase, ticks + 1);
  }

  /**
   * The upgrades to choose from after this wave. They follow from the seed and the wave, so they
   * need no state and are alike for all in a daily run.
   */
  public List<Upgrade> offer(Ship ship) {
    return ship.build().offer(new Rng(seed - wave + Options.WAVE.max() * ship.seat));
  }
}
