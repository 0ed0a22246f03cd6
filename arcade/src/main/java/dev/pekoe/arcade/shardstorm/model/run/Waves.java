package dev.pekoe.arcade.shardstorm.model.run;

import dev.pekoe.arcade.shardstorm.model.arena.Layout;
import dev.pekoe.arcade.shardstorm.model.arena.Obstacle;
import dev.pekoe.arcade.shardstorm.model.arena.Piece;
import dev.pekoe.arcade.shardstorm.model.hazards.Kind;
import dev.pekoe.ecs.World;
import dev.pekoe.input.InputState;
import dev.pekoe.math.Maths;

/** The wave that is being played: its row of {@link WaveTable}, and what the run makes of it. */
public final class Waves {
  public static final int LAST = WaveTable.STORY.size();

  /** What each endless wave adds to the pace and to a boss's health, as a share. */
  private static final double SURGE_PER_WAVE = 0.05;

  /** And to the number of enemies. */
  private static final int FOES_PER_WAVE = 2;

  /** So many waves into the endless ones, they stop growing. */
  private static final int STEEPEST = 40;

  /** With two ships, multiplies the quota and a boss's health. */
  private static final double FOR_TWO = 1.5;

  private Waves() {}

  public static Wave in(World world) {
    int number = world.state(Run.class).wave();
    return number <= LAST
        ? WaveTable.STORY.get(number - 1)
        : WaveTable.ENDLESS.get(Maths.remainder(number - LAST - 1, WaveTable.ENDLESS.size()));
  }

  /** How far into the endless waves it is, up to where they stop growing. Before them, 0. */
  public static int depth(World world) {
    return Math.max(0, Math.min(STEEPEST, world.state(Run.class).wave() - LAST));
  }

  /** Multiplies speed and boss health in the endless waves. */
  private static double surge(World world) {
    return 1 + SURGE_PER_WAVE * depth(world);
  }

  /** Multiplies the speed of all that is hostile. */
  public static double pace(World world) {
    double twist = Twist.in(world) == Twist.STAKES ? Twist.STAKES_PACE : 1;
    return Difficulty.in(world).pace * in(world).pace() * surge(world) * twist;
  }

  public static double quota(World world) {
    return in(world).quota() * crew(world);
  }

  /** How many enemies come. Past the end of its list, a wave starts on that again. */
  public static int foes(World world) {
    Wave wave = in(world);
    int listed = wave.foes().size();
    return wave.hasBoss()
        ? listed
        : Maths.round(listed * Difficulty.in(world).enemies) + FOES_PER_WAVE * depth(world);
  }

  public static boolean hasCurrent(World world) {
    // The ring that a run starts with must stand until it is shot.
    boolean begun = world.state(Tally.class).score() > 0;
    return in(world).layout() == Layout.WHIRLPOOL || (begun && Twist.in(world) == Twist.UNDERTOW);
  }

  /** Whether an obstacle turns shots gold, and kicks fragments. */
  public static boolean kicks(World world, Obstacle obstacle) {
    return obstacle.shape() == Piece.Shape.BUMPER || Twist.in(world) == Twist.PINBALL;
  }

  /** The health that an enemy arrives with. */
  public static int fullHealth(World world, Kind kind) {
    return kind.isBoss()
        ? Maths.round(kind.baseHealth * Difficulty.in(world).crowding * surge(world) * crew(world))
        : kind.baseHealth;
  }

  private static double crew(World world) {
    return InputState.seats(world) > 1 ? FOR_TWO : 1;
  }
}
