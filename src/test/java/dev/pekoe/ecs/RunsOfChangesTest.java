package dev.pekoe.ecs;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

/** A change that is like the one before it takes a shorter way into the queue. */
class RunsOfChangesTest {
  record Mass(int value) implements Component {}

  record Charge(int value) implements Component {}

  record Colour(int value) implements Component {}

  private static Component value(int type, int value) {
    return List.of(new Mass(value), new Charge(value), new Colour(value)).get(type);
  }

  /** Makes runs of like changes, with a stray change now and then, and returns what it read. */
  private static List<Object> change(World world, List<Entity> all, Random random) {
    List<Object> read = new ArrayList<>();
    for (int run = 0; run < 12; run++) {
      int kind = random.nextInt(6);
      int type = random.nextInt(3);
      for (int left = random.nextInt(90); left > 0; left--) {
        boolean stray = random.nextInt(8) == 0;
        Component value = value(stray ? random.nextInt(3) : type, left);
        Entity some = all.get(all.size() - 1 - random.nextInt(Math.min(all.size(), 150)));
        switch (!world.isAlive(some) ? 0 : stray ? random.nextInt(7) : kind) {
          case 0 -> all.add(world.spawn(value));
          case 1 -> all.add(world.spawn(value(type, left), value((type + 1) % 3, run)));
          case 2, 3 -> world.add(some, value);
          case 4 -> world.remove(some, value.getClass());
          case 5 -> world.despawn(some);
          default -> read.add(world.componentsOf(some));
        }
      }
    }
    return read;
  }

  /** It names entities by their place in the list, since a system reuses their indexes later. */
  private static List<Object> play(int seed, boolean inSystems) {
    World world = new World(0, 60);
    Random random = new Random(seed);
    List<Entity> all = new ArrayList<>(List.of(world.spawn()));
    List<Object> seen = new ArrayList<>();
    GameSystem system = current -> seen.add(change(current, all, random));
    for (int tick = 0; tick < 4; tick++) {
      if (inSystems) {
        new Schedule().add("change", system).tick(world);
      } else {
        system.run(world);
      }
      all.forEach(entity -> seen.add(world.componentsOf(entity)));
      seen.add(world.query(Mass.class).entities().stream().map(all::indexOf).toList());
    }
    return seen;
  }

  @Test
  void deferredRunsGiveWhatImmediateChangesDo() {
    for (int seed = 0; seed < Integer.getInteger("soak.seeds", 40); seed++) {
      assertThat(play(seed, true)).as("seed " + seed).isEqualTo(play(seed, false));
    }
  }
}
