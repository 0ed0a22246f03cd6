package dev.pekoe.arcade.shardstorm.model.run;

import static dev.pekoe.arcade.shardstorm.model.hazards.Kind.ANVIL;
import static dev.pekoe.arcade.shardstorm.model.hazards.Kind.DRIFTER;
import static dev.pekoe.arcade.shardstorm.model.hazards.Kind.EYE;
import static dev.pekoe.arcade.shardstorm.model.hazards.Kind.HIVE;
import static dev.pekoe.arcade.shardstorm.model.hazards.Kind.HUNTER;
import static dev.pekoe.arcade.shardstorm.model.hazards.Kind.MINE;

import dev.pekoe.arcade.shardstorm.model.hazards.Kind;
import dev.pekoe.ecs.World;
import dev.pekoe.math.Maths;
import java.util.List;

/** The table of waves. {@link Wave} explains its columns. */
public final class Waves {
  /** Each row is {@code wave(rubble, quota, mites)}, and the foes in order of arrival. */
  private static final List<Wave> ALL =
      List.of(
          // 1
          wave(24, 40, 0),
          // 2
          wave(32, 90, 0).against(DRIFTER, DRIFTER),
          // 3
          wave(40, 140, 0).against(MINE, MINE, DRIFTER, HUNTER, MINE, MINE, DRIFTER),
          // 4
          wave(44, 220, 0).against(MINE, DRIFTER, HUNTER, MINE, DRIFTER, HUNTER, MINE, HUNTER),
          // 5, a boss
          wave(24, 0, 0).against(ANVIL),
          // 6
          wave(44, 260, 400).against(MINE, MINE, DRIFTER, MINE, HUNTER, DRIFTER),
          // 7
          wave(48, 310, 0)
              .against(DRIFTER, HUNTER, MINE, MINE, DRIFTER, HUNTER, MINE, MINE, HUNTER, DRIFTER),
          // 8
          wave(52, 340, 0)
              .against(
                  MINE, MINE, MINE, MINE, HUNTER, MINE, MINE, MINE, MINE, DRIFTER, MINE, MINE, MINE,
                  MINE, HUNTER),
          // 9
          wave(48, 360, 900).against(MINE, DRIFTER, MINE, MINE, DRIFTER, HUNTER),
          // 10, a boss
          wave(32, 0, 0).against(HIVE),
          // 11
          wave(56, 410, 0)
              .against(
                  HUNTER, DRIFTER, MINE, MINE, HUNTER, DRIFTER, MINE, MINE, HUNTER, HUNTER, DRIFTER,
                  MINE, HUNTER, DRIFTER),
          // 12
          wave(52, 430, 1400)
              .against(MINE, MINE, HUNTER, MINE, MINE, DRIFTER, MINE, HUNTER, DRIFTER),
          // 13
          wave(64, 480, 0)
              .against(
                  DRIFTER, HUNTER, MINE, HUNTER, MINE, DRIFTER, HUNTER, MINE, MINE, HUNTER, DRIFTER,
                  HUNTER, MINE, HUNTER, DRIFTER, HUNTER),
          // 14
          wave(52, 500, 2000)
              .against(MINE, MINE, MINE, HUNTER, MINE, MINE, DRIFTER, MINE, MINE, HUNTER, DRIFTER),
          // 15, a boss
          wave(36, 0, 0).against(EYE));

  public static final int LAST = ALL.size();

  /** After the last wave, this many come round again, each a little faster, up to a limit. */
  private static final int REPEATED = 5;

  private static final double FIRST_SURGE = 1.15;
  private static final double SURGE_PER_WAVE = 0.04;
  private static final double MOST_SURGE = 3;

  private Waves() {}

  /** The wave that is being played. */
  public static Wave in(World world) {
    int number = world.state(Run.class).wave();
    if (number <= LAST) {
      return ALL.get(number - 1);
    }
    int beyond = number - LAST - 1;
    Wave wave = ALL.get(LAST - REPEATED + beyond % REPEATED);
    double surge = Math.min(MOST_SURGE, FIRST_SURGE + SURGE_PER_WAVE * beyond);
    return new Wave(wave.rubble(), wave.quota(), wave.mites(), wave.foes(), surge);
  }

  /** Multiplies the speed of all that is hostile. */
  public static double pace(World world) {
    return Difficulty.in(world).pace * in(world).surge();
  }

  /** The health that an enemy arrives with. */
  public static int fullHealth(World world, Kind kind) {
    return kind.isBoss()
        ? Maths.round(kind.baseHealth * Difficulty.in(world).crowding * in(world).surge())
        : kind.baseHealth;
  }

  private static Wave wave(int rubble, int quota, int mites) {
    return new Wave(rubble, quota, mites, List.of(), 1);
  }
}
