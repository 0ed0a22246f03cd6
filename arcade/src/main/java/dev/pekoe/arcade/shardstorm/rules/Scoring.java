package dev.pekoe.arcade.shardstorm.rules;

import dev.pekoe.app.Mark;
import dev.pekoe.arcade.shardstorm.model.Arena;
import dev.pekoe.arcade.shardstorm.model.Geometry;
import dev.pekoe.arcade.shardstorm.model.Sound;
import dev.pekoe.arcade.shardstorm.model.run.BestChain;
import dev.pekoe.arcade.shardstorm.model.run.Chain;
import dev.pekoe.arcade.shardstorm.model.run.Progress;
import dev.pekoe.arcade.shardstorm.model.run.Tally;
import dev.pekoe.arcade.shardstorm.model.run.Twist;
import dev.pekoe.arcade.shardstorm.model.run.Waves;
import dev.pekoe.arcade.shardstorm.model.ship.Shot;
import dev.pekoe.ecs.Entity;
import dev.pekoe.ecs.World;
import dev.pekoe.math.Maths;
import dev.pekoe.motion.Lifetime;
import dev.pekoe.motion.Position;
import java.util.List;

/** Points and chains. The nth thing that one gold shot breaks scores n times over. */
final class Scoring {
  /** A chain's notes climb these degrees of the scale, octave after octave, up to the highest. */
  private static final List<Integer> PENTATONIC = List.of(0, 2, 3, 4, 6);

  private static final int HIGHEST_NOTE = 14;

  /** The share of the way to each break that a chain's counter moves. */
  private static final double FOLLOWING = 0.12;

  private Scoring() {}

  static Entity startChain(World world, int seat, boolean gold) {
    Chain chain = new Chain(0, gold, seat, false, 0, world.tick());
    return world.spawn(chain, Arena.CENTRE, new Lifetime(Chain.SECONDS));
  }

  /** A gold shot goes on with the other ship's longest chain, if it has one running. */
  static Entity chainForShot(World world, Shot shot) {
    Entity longest = null;
    int most = 0;
    for (Entity entity : world.query(Chain.class).entities()) {
      Chain chain = world.get(entity, Chain.class);
      if (shot.isGold() && chain.isOpenTo(shot.seat()) && chain.links() > most) {
        longest = entity;
        most = chain.links();
      }
    }
    if (longest == null) {
      return startChain(world, shot.seat(), shot.isGold());
    }
    world.set(longest, world.get(longest, Chain.class).joined());
    return longest;
  }

  static boolean isGold(World world, Entity chain) {
    return world.isAlive(chain) && world.get(chain, Chain.class).gold();
  }

  /**
   * Scores one more link of a chain, which counts as some breaks towards the wave. Returns its
   * number.
   */
  static int link(World world, Entity chain, Position at, int points, double breaks) {
    int links = world.isAlive(chain) ? lengthen(world, chain, at, points) : 1;
    add(world, points * links);
    advance(world, breaks);
    Tally tally = world.state(Tally.class);
    world.setState(new Tally(tally.score(), Math.max(tally.bestChain(), links)));
    if (links > 1) {
      int note = Math.min(links - 2, HIGHEST_NOTE);
      Sound.CHAIN.note(world, at, 7 * (note / 5) + PENTATONIC.get(note % 5));
    }
    Repairs.afterLink(world, links);
    return links;
  }

  static void add(World world, int points) {
    Tally tally = world.state(Tally.class);
    int score = Math.min(Tally.MOST, tally.score() + points * Twist.in(world).stake());
    world.setState(new Tally(score, tally.bestChain()));
  }

  /** Breaks do not count where a boss must fall. */
  static void advance(World world, double breaks) {
    Progress progress = world.state(Progress.class);
    if (!Waves.in(world).hasBoss()) {
      world.setState(new Progress(progress.breaks() + breaks, progress.mended()));
    }
  }

  private static int lengthen(World world, Entity entity, Position at, int points) {
    Chain chain = world.get(entity, Chain.class).longer(points);
    Position was = Geometry.at(world, entity);
    double share = chain.links() == 1 ? 1 : FOLLOWING;
    world.set(entity, chain);
    world.set(entity, new Lifetime(Chain.SECONDS));
    world.set(
        entity,
        new Position(Maths.lerp(was.x(), at.x(), share), Maths.lerp(was.y(), at.y(), share)));
    if (chain.links() > world.state(BestChain.class).links()) {
      world.setState(new BestChain(chain.links(), chain.firstTick(), world.tick()));
      world.emit(new Mark("Best chain: " + chain.links(), "chain"));
    }
    return chain.links();
  }
}
