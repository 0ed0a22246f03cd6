package dev.pekoe.arcade.shardstorm.model.hazards;

import dev.pekoe.ecs.Entity;
import dev.pekoe.ecs.World;
import dev.pekoe.math.Maths;
import java.util.List;

/** What a boss can do. Each repeats a short list, and shows a dangerous move before it comes. */
public enum Move {
  ROAM(110),
  TAKE_AIM(110),
  CHARGE(200),
  STUNNED(210),
  SPIRAL(260),
  BREED(100),
  RINGS(210),
  GATHER(220),
  WARN(80),
  BEAM(170);

  private static final List<Move> OF_ANVIL = List.of(ROAM, TAKE_AIM, CHARGE, STUNNED);
  private static final List<Move> OF_HIVE = List.of(BREED, ROAM, SPIRAL, ROAM);
  private static final List<Move> OF_EYE = List.of(RINGS, GATHER, ROAM, WARN, BEAM);

  /** How long it lasts. */
  public final int ticks;

  Move(int ticks) {
    this.ticks = ticks;
  }

  /** The move that a boss is making. */
  public static Move of(World world, Entity boss) {
    List<Move> moves =
        switch (world.get(boss, Foe.class).kind()) {
          case ANVIL -> OF_ANVIL;
          case HIVE -> OF_HIVE;
          default -> OF_EYE;
        };
    return moves.get(Maths.remainder(world.get(boss, Boss.class).step(), moves.size()));
  }
}
