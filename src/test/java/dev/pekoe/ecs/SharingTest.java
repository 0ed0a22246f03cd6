package dev.pekoe.ecs;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pekoe.ecs.internal.state.Held;
import dev.pekoe.math.Rng;
import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Snapshots share what has stood still. */
class SharingTest {
  record Brick(double x, int hits, boolean lit, String look) implements Component {}

  record Mortar() implements Component {}

  record Ledger(int turn, List<Integer> entries) implements State {}

  private final World world = new World(0, 60);

  private BrickColumns lay(int count) {
    for (int i = 0; i < count; i++) {
      world.spawn(new Brick(i % 5, 0, false, "plain"));
    }
    return BrickColumns.of(world.query(Brick.class).tables().get(0));
  }

  @ParameterizedTest
  @ValueSource(ints = {100, 130, 300, 900})
  void everySnapshotHoldsWhatAPlainCopyWould(int count) {
    Rng random = new Rng(count);
    BrickColumns bricks = lay(count);
    double[] earlyXs = bricks.x;
    List<Snapshot> snapshots = new ArrayList<>();
    List<String> hashes = new ArrayList<>();
    for (int step = 0; step < 300; step++) {
      for (int i = random.nextInt(20) == 0 ? 40 : random.nextInt(3); i > 0; i--) {
        change(bricks, earlyXs, random);
      }
      snapshots.add(world.snapshot());
      hashes.add(world.hash());
      if (step % 10 == 0) {
        world.lastSnapshot = null;
        assertThat(snapshots.get(step).digest()).isEqualTo(world.snapshot().digest());
      }
      int back = random.nextInt(4) == 0 ? random.nextInt(step + 1) : step;
      world.restore(snapshots.get(back));
      assertThat(world.hash()).isEqualTo(hashes.get(back));
    }
    for (int step = 0; step < snapshots.size(); step++) {
      world.restore(snapshots.get(step));
      assertThat(world.hash()).isEqualTo(hashes.get(step));
      // The hash does not cover where each entity's row is.
      world
          .query(Brick.class)
          .forEach((entity, brick) -> assertThat(world.get(entity, Brick.class)).isEqualTo(brick));
    }
  }

  private void change(BrickColumns bricks, double[] earlyXs, Rng random) {
    Table table = world.query(Brick.class).tables().get(0);
    int row = random.nextInt(table.size());
    switch (random.nextInt(9)) {
      case 0 -> earlyXs[row % earlyXs.length] *= -1;
      case 1 -> bricks.x[row] = random.nextInt(2) == 0 ? Double.NaN : -0.0;
      case 2 -> bricks.hits[row]++;
      case 3 -> bricks.lit[row] ^= true;
      case 4 -> bricks.look[row] = random.nextInt(2) == 0 ? null : "cracked " + row;
      case 5 -> world.despawn(table.entity(row));
      case 6 -> world.add(table.entity(row), new Mortar());
      default -> lay(1);
    }
  }

  private static double weigh(Held held, Set<Held> counted) {
    return counted.add(held)
        ? held.bytes() + held.shared().stream().mapToDouble(part -> weigh(part, counted)).sum()
        : 0;
  }

  @Test
  void whatStandsStillIsHeldOnceThoughItsNeighboursChange() {
    BrickColumns bricks = lay(20_000);
    world.setState(new Ledger(0, Collections.nCopies(20_000, 7)));
    Set<Held> counted = Collections.newSetFromMap(new IdentityHashMap<>());
    double first = weigh(world.snapshot().contents(), counted);
    double later = 0;
    for (int i = 0; i < 100; i++) {
      bricks.x[97 * i]++;
      world.spawn(new Mortar());
      world.setState(new Ledger(i, world.state(Ledger.class).entries()));
      later += weigh(world.snapshot().contents(), counted);
    }
    assertThat(first).isGreaterThan(20_000 * (37 + 24));
    assertThat(later).isLessThan(first);
  }
}
