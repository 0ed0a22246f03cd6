package dev.pekoe.arcade.shardstorm;

import dev.pekoe.arcade.shardstorm.Director.Run;
import dev.pekoe.ecs.World;
import java.util.List;

/**
 * What one wave holds.
 *
 * @param rubble the rock that is kept in the arena: a large one counts 4, a medium one 2 and a
 *     small one 1
 * @param quota the breaks that clear it; 0 where a boss must fall instead
 * @param mites the size that its swarm grows to
 * @param foes its enemies in order of arrival: Drifter, Hunter, Mine, or a boss's Anvil, hiVe or
 *     Eye
 * @param surge multiplies speed and boss health in the endless waves
 */
record Wave(int rubble, int quota, int mites, String foes, double surge) {
  static final int LAST = 15;
  private static final int REPEATED = 5;
  private static final String LETTERS = "..DHMAVE";

  private static final List<Wave> ALL =
      List.of(
          new Wave(24, 40, 0, "", 1),
          new Wave(32, 90, 0, "DD", 1),
          new Wave(40, 140, 0, "MMDHMMD", 1),
          new Wave(44, 220, 0, "MDHMDHMH", 1),
          new Wave(24, 0, 0, "A", 1),
          new Wave(44, 260, 400, "MMDMHD", 1),
          new Wave(48, 310, 0, "DHMMDHMMHD", 1),
          new Wave(52, 340, 0, "MMMMHMMMMDMMMMH", 1),
          new Wave(48, 360, 900, "MDMMDH", 1),
          new Wave(32, 0, 0, "V", 1),
          new Wave(56, 410, 0, "HDMMHDMMHHDMHD", 1),
          new Wave(52, 430, 1400, "MMHMMDMHD", 1),
          new Wave(64, 480, 0, "DHMHMDHMMHDHMHDH", 1),
          new Wave(52, 500, 2000, "MMMHMMDMMHD", 1),
          new Wave(36, 0, 0, "E", 1));

  static Wave in(World world) {
    return numbered(world.state(Run.class).wave());
  }

  /** After the last wave, the last five come round again, each time faster. */
  static Wave numbered(int number) {
    if (number <= LAST) {
      return ALL.get(number - 1);
    }
    int beyond = number - LAST - 1;
    Wave wave = ALL.get(LAST - REPEATED + beyond % REPEATED);
    return new Wave(
        wave.rubble, wave.quota, wave.mites, wave.foes, Math.min(3, 1.15 + 0.04 * beyond));
  }

  /** Multiplies the speed of all that is hostile. */
  static double pace(World world) {
    return Difficulty.in(world).pace * in(world).surge;
  }

  boolean hasBoss() {
    return quota == 0;
  }

  Kind foe(int number) {
    return Kind.values()[LETTERS.indexOf(foes.charAt(number))];
  }
}
