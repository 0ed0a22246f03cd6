package dev.pekoe.arcade.shardstorm.model.tricks;

import dev.pekoe.arcade.shardstorm.model.arena.Material;
import dev.pekoe.arcade.shardstorm.model.arena.Piece;
import dev.pekoe.arcade.shardstorm.model.arena.Sector;
import dev.pekoe.arcade.shardstorm.model.hazards.Rock.Size;
import dev.pekoe.motion.Position;
import java.util.List;

/**
 * One table of Trick shots. {@link Tricks} lists them.
 *
 * @param idea the one thing that it teaches
 * @param solution the aim of each shot that clears it in par, with {@link Attempt#REWIND} for a
 *     rewind
 */
public record Trick(
    String name,
    String idea,
    Sector sector,
    Rule rule,
    Position ship,
    List<Piece> pieces,
    List<Ball> balls,
    List<Integer> solution) {
  /** Each shot over par costs a star, and with none left the table is lost. */
  public static final int MOST_STARS = 3;

  /** What is special about a table. */
  public enum Rule {
    NONE,
    /** The gun fires only plain shots. */
    COLD_GUN,
    /** A hit leaves a gravity well. */
    WELL,
    /** One rewind gives back a shot, and the first of the rocks. */
    REWIND
  }

  /** A rock as it lies at first. */
  public record Ball(Size size, Material material, Position at) {}

  public int par() {
    return solution.size() - (rule == Rule.REWIND ? 2 : 0);
  }

  public int mostShots() {
    return par() + MOST_STARS - 1;
  }

  public int starsFor(int shots) {
    return MOST_STARS - Math.max(0, shots - par());
  }
}
