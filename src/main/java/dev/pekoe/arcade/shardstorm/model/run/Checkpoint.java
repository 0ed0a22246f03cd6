package dev.pekoe.arcade.shardstorm.model.run;

import dev.pekoe.arcade.shardstorm.model.ship.Build;
import dev.pekoe.ecs.State;
import dev.pekoe.ecs.World;
import java.util.LinkedHashMap;
import java.util.Map;

/** How the run stood as the wave began, or as it was won. */
public record Checkpoint(int score, int chain, int shield, int charge, boolean won)
    implements State {

  /** The options that start a run from its checkpoint. None once it is lost. */
  public static Map<String, Integer> options(World world) {
    Checkpoint saved = world.state(Checkpoint.class);
    Run run = world.state(Run.class);
    if (run.phase() == Phase.LOST) {
      return Map.of();
    }
    Map<String, Integer> options = new LinkedHashMap<>();
    options.put(Options.WON.name(), saved.won ? 1 : 0);
    options.put(Options.WAVE.name(), run.wave());
    options.put(Options.SCORE.name(), saved.score);
    options.put(Options.CHAIN.name(), saved.chain);
    options.put(Options.SHIELD.name(), saved.shield);
    options.put(Options.CHARGE.name(), saved.charge);
    options.put(Options.UPGRADES.name(), world.state(Build.class).ranks());
    return options;
  }
}
