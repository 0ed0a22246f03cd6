package dev.pekoe.ecs;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.pekoe.math.Rng;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Longs, floats and sealed interfaces. */
class FieldKindsTest {
  sealed interface Mode {}

  record Idle() implements Mode {}

  record Dead() implements Mode {}

  record Stunned(long until, Mode then) implements Mode {}

  sealed interface Moving extends Mode {}

  record Patrol(List<Float> stops) implements Moving {}

  record Chase(Entity target, float speed) implements Moving {}

  record Brain(long score, float heat, Mode mode) implements Component {}

  record Plan(List<Mode> steps, List<Long> times, Stunned last) implements State {}

  @Test
  void everyDifferenceInAValueShowsInTheHash() {
    List<Brain> brains = new ArrayList<>();
    for (long score : new long[] {0, 1, 1L << 32, 1L << 53, (1L << 53) + 1, Long.MIN_VALUE}) {
      for (float heat : new float[] {0, -0f, 0.1f, Math.nextUp(0.1f), Float.NaN}) {
        for (Mode mode :
            Arrays.asList(
                null,
                new Idle(),
                new Dead(),
                new Stunned(0, null),
                new Stunned(0, new Idle()),
                new Stunned(1L << 40, new Idle()),
                new Patrol(List.of()),
                new Patrol(List.of(0f)),
                new Chase(null, 0))) {
          brains.add(new Brain(score, heat, mode));
        }
      }
    }
    assertThat(brains).map(brain -> worldWith(brain).hash()).doesNotHaveDuplicates();
  }

  @Test
  void theDumpNamesTheRecordThatAFieldHolds() {
    assertThat(worldWith(new Brain(Long.MAX_VALUE, 0, new Stunned(5, new Dead()))).dump())
        .anyMatch(line -> line.endsWith("Brain.score = 9223372036854775807"))
        .anyMatch(line -> line.endsWith("Brain.mode.Stunned.until = 5"))
        .anyMatch(line -> line.contains("Brain.mode.Stunned.then.Dead"));
  }

  @Test
  void aListAtAnyDepthIsCopiedAsItIsStored() {
    List<Float> stops = new ArrayList<>(List.of(1f));
    Stunned stunned = new Stunned(1, new Stunned(2, new Patrol(stops)));
    World world = worldWith(new Brain(0, 0, stunned));
    world.setState(new Plan(List.of(stunned), List.of(7L), stunned));
    String hash = world.hash();
    stops.add(2f);
    assertThat(world.hash()).isEqualTo(hash);
    stops.add(null);
    assertThatThrownBy(() -> world.spawn(new Brain(0, 0, stunned)))
        .hasMessageContaining("Brain.mode.then.then.stops has null at index 2");
  }

  @Test
  void snapshotsThatShareTheirColumnsEachRestoreTheirOwnValues() {
    World world = new World(1, 60);
    Rng random = new Rng(3);
    world.spawnMany(300, table -> {}, new Brain(1L << 60, 0.1f, new Idle()));
    List<Entity> all = world.query(Brain.class).entities();
    List<Snapshot> snapshots = new ArrayList<>();
    List<List<Brain>> values = new ArrayList<>();
    for (int i = 0; i < 30; i++) {
      Entity one = all.get(random.nextInt(all.size()));
      world.set(one, new Brain((1L << 60) + i, i % 2 == 0 ? -0f : i, new Chase(one, i)));
      BrainColumns.of(world.query(Brain.class).tables().get(0)).score[i]++;
      snapshots.add(world.snapshot());
      values.add(all.stream().map(entity -> world.get(entity, Brain.class)).toList());
    }
    for (int i = 0; i < snapshots.size(); i++) {
      world.restore(snapshots.get(i));
      assertThat(all).map(entity -> world.get(entity, Brain.class)).isEqualTo(values.get(i));
    }
  }

  private static World worldWith(Brain brain) {
    World world = new World(1, 60);
    world.spawn(brain);
    return world;
  }
}
