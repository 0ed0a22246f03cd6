package dev.pekoe.arcade.shardstorm.model.run;

import dev.pekoe.arcade.shardstorm.model.ship.Charge;
import dev.pekoe.arcade.shardstorm.model.ship.Ship;
import dev.pekoe.ecs.State;
import dev.pekoe.ecs.World;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** How the run stood as the wave began, or as it was won. The lists go by seat. */
public record Checkpoint(
    int score, int chain, int charge, boolean won, List<Integer> shields, List<Integer> builds)
    implements State {
  public static Checkpoint now(World world, boolean won) {
    Tally tally = world.state(Tally.class);
    List<Integer> shields = new ArrayList<>();
    List<Integer> builds = new ArrayList<>();
    for (Ship ship : Ship.all(world)) {
      shields.add(ship.hull().shield());
      builds.add(ship.build().ranks());
    }
    int charge = world.state(Charge.class).ticks();
    return new Checkpoint(tally.score(), tally.bestChain(), charge, won, shields, builds);
  }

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
    options.put(Options.CHARGE.name(), saved.charge);
    for (int seat = 0; seat < saved.shields.size(); seat++) {
      options.put(Options.SHIELDS.get(seat).name(), saved.shields.get(seat));
      options.put(Options.BUILDS.get(seat).name(), saved.builds.get(seat));
    }
    return options;
  }
}
