package dev.pekoe.arcade.shardstorm.rules;

import dev.pekoe.arcade.shardstorm.model.Palette;
import dev.pekoe.arcade.shardstorm.model.Sound;
import dev.pekoe.arcade.shardstorm.model.run.Chain;
import dev.pekoe.arcade.shardstorm.model.run.Progress;
import dev.pekoe.arcade.shardstorm.model.run.Tally;
import dev.pekoe.arcade.shardstorm.model.run.Waves;
import dev.pekoe.ecs.Entity;
import dev.pekoe.ecs.World;
import dev.pekoe.graphics.Effects;
import dev.pekoe.motion.Lifetime;
import dev.pekoe.motion.Position;
import java.util.List;

/** Points and chains. The nth thing that one heavy shot breaks scores n times over. */
final class Scoring {
  /** A chain's notes climb these degrees of the scale, octave after octave, up to the highest. */
  private static final List<Integer> PENTATONIC = List.of(0, 2, 3, 4, 6);

  private static final int HIGHEST_NOTE = 14;

  private Scoring() {}

  static Entity startChain(World world, boolean heavy) {
    return world.spawn(new Chain(0, heavy), new Lifetime(Chain.SECONDS));
  }

  /**
   * Scores one more link of a chain, which counts as some breaks towards the wave. Returns its
   * number.
   */
  static int link(World world, Entity chain, Position at, int points, double breaks) {
    int links = 1;
    if (world.isAlive(chain)) {
      Chain longer = world.get(chain, Chain.class).longer();
      links = longer.links();
      world.set(chain, longer);
      world.set(chain, new Lifetime(Chain.SECONDS));
    }
    add(world, points * links);
    advance(world, breaks);
    Tally tally = world.state(Tally.class);
    world.setState(new Tally(tally.score(), Math.max(tally.bestChain(), links)));
    announce(world, at, points, links);
    Repairs.afterLink(world, links);
    return links;
  }

  static void add(World world, int points) {
    Tally tally = world.state(Tally.class);
    world.setState(new Tally(Math.min(Tally.MOST, tally.score() + points), tally.bestChain()));
  }

  /** Breaks do not count where a boss must fall. */
  static void advance(World world, double breaks) {
    Progress progress = world.state(Progress.class);
    if (!Waves.in(world).hasBoss()) {
      world.setState(new Progress(progress.breaks() + breaks, progress.mended()));
    }
  }

  private static void announce(World world, Position at, int points, int links) {
    if (links == 1) {
      Effects.of(world).popUp(at, Integer.toString(points), 22, Palette.WHITE);
      return;
    }
    Effects.of(world).popUp(at, points + " ×" + links, 26 + 2 * Math.min(links, 10), Palette.GOLD);
    int note = Math.min(links - 2, HIGHEST_NOTE);
    int octave = note / 5;
    Sound.CHAIN.note(world, at, 7 * octave + PENTATONIC.get(note % 5));
  }
}
