package dev.pekoe.arcade.shardstorm;

import dev.pekoe.ecs.Component;
import dev.pekoe.ecs.Entity;
import dev.pekoe.ecs.State;
import dev.pekoe.ecs.World;
import dev.pekoe.graphics.Effects;
import dev.pekoe.motion.Lifetime;
import dev.pekoe.motion.Position;
import java.util.List;

/** Points and chains. The nth thing that one heavy shot breaks scores n times over. */
final class Scoring {
  static final int MOST = 999_999_999;

  /** The highest multiplier of a chain that a light shot began. */
  static final int LIGHT_LIMIT = 3;

  private static final double CHAIN_SECONDS = 2.5;
  private static final List<Integer> PENTATONIC = List.of(0, 2, 3, 4, 6);
  private static final int HIGHEST_LINK = 14;

  record Tally(int score, int bestChain) implements State {}

  /** What has been broken in this wave, and whether a chain has mended the shield in it. */
  record Progress(double breaks, boolean mended) implements State {}

  /** Only a heavy chain's multiplier keeps rising. */
  record Chain(int links, boolean heavy) implements Component {}

  private Scoring() {}

  static Entity startChain(World world, boolean heavy) {
    return world.spawn(new Chain(0, heavy), new Lifetime(CHAIN_SECONDS));
  }

  /**
   * Scores one more link of a chain, which counts as some breaks towards the wave. Returns its
   * number.
   */
  static int link(World world, Entity chain, Position at, int points, double breaks) {
    int links = 1;
    if (world.isAlive(chain)) {
      Chain so = world.get(chain, Chain.class);
      links = Math.min(so.links() + 1, so.heavy() ? Director.CHAIN.max() : LIGHT_LIMIT);
      world.set(chain, new Chain(links, so.heavy()));
      world.set(chain, new Lifetime(CHAIN_SECONDS));
    }
    add(world, points * links);
    advance(world, breaks);
    Tally tally = world.state(Tally.class);
    world.setState(new Tally(tally.score(), Math.max(tally.bestChain(), links)));
    if (links == 1) {
      Effects.of(world).popUp(at, Integer.toString(points), 22, 0xffffff);
    } else {
      Effects.of(world).popUp(at, points + " ×" + links, 26 + 2 * Math.min(links, 10), Arena.GOLD);
      int step = Math.min(links - 2, HIGHEST_LINK);
      Sound.CHAIN.note(world, at, 7 * (step / 5) + PENTATONIC.get(step % 5));
    }
    mend(world, links);
    return links;
  }

  static void add(World world, int points) {
    Tally tally = world.state(Tally.class);
    world.setState(new Tally(Math.min(MOST, tally.score() + points), tally.bestChain()));
  }

  /** Breaks do not count where a boss must fall. */
  static void advance(World world, double breaks) {
    Progress progress = world.state(Progress.class);
    if (!Wave.in(world).hasBoss()) {
      world.setState(new Progress(progress.breaks() + breaks, progress.mended()));
    }
  }

  /** The longest chain that is still running. */
  static int running(World world) {
    int[] longest = {0};
    world
        .query(Chain.class)
        .forEach((entity, chain) -> longest[0] = Math.max(longest[0], chain.links()));
    return longest[0];
  }

  private static void mend(World world, int links) {
    int rank = Upgrade.MEND.rank(world);
    Progress progress = world.state(Progress.class);
    if (rank > 0
        && links >= 14 - 4 * rank
        && !progress.mended()
        && Harm.hull(world).shield() < Harm.FULL_SHIELD) {
      world.setState(new Progress(progress.breaks(), true));
      Harm.repair(world, 1);
      Sound.UPGRADE.note(world, Flight.position(world), 7);
    }
  }
}
