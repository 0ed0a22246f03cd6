package dev.pekoe.ecs;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.management.ThreadMXBean;
import dev.pekoe.graphics.Timeline;
import dev.pekoe.graphics.Tweens;
import dev.pekoe.motion.Hierarchy;
import dev.pekoe.motion.Interpolation;
import dev.pekoe.motion.Parent;
import dev.pekoe.motion.Position;
import dev.pekoe.motion.Rotation;
import dev.pekoe.motion.Velocity;
import dev.pekoe.testing.RetainedSize;
import java.lang.management.ManagementFactory;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class MemoryReturnsTest {
  record T0() implements Component {}

  record T1() implements Component {}

  record T2() implements Component {}

  record T3() implements Component {}

  record T4() implements Component {}

  record T5() implements Component {}

  record T6() implements Component {}

  record T7() implements Component {}

  record T8() implements Component {}

  record T9() implements Component {}

  record T10() implements Component {}

  record T11() implements Component {}

  record Cargo(List<Integer> items) implements Component {}

  record Ping(int number) {}

  private static final List<Component> TAGS =
      List.of(
          new T0(), new T1(), new T2(), new T3(), new T4(), new T5(), new T6(), new T7(), new T8(),
          new T9(), new T10(), new T11());

  private static final int CROWD = 50_000;

  /** An index that was once used keeps four ints, and a cache may have one more for it. */
  private static final int BYTES_PER_INDEX = 16;

  private static final int BYTES_PER_CACHED_INDEX = 6;
  private static final int SLACK_BYTES = 200_000;

  private final World world = new World(0, 60);
  private final Interpolation interpolation = new Interpolation();

  private long weigh() {
    return RetainedSize.of(world, interpolation);
  }

  private void tick(GameSystem system) {
    new Schedule().add("test", system).tick(world);
  }

  private void rest() {
    for (int i = 0; i < 32; i++) {
      tick(w -> {});
    }
  }

  private static void spawnCrowd(World world, int count) {
    for (int i = 0; i < count; i++) {
      world.spawn(new Position(i, 0), new Velocity(1, 1));
    }
  }

  private static void despawnAllButFirst(World world) {
    world
        .query(Position.class)
        .forEach(
            (entity, at) -> {
              if (entity.index() > 0) {
                world.despawn(entity);
              }
            });
  }

  private static void toggle(World world, Entity entity, Component tag) {
    if (world.has(entity, tag.getClass())) {
      world.remove(entity, tag.getClass());
    } else {
      world.add(entity, tag);
    }
  }

  /** Successive steps lead through a different set of tags each, as in a Gray code. */
  private static void migrate(World world, int step, int firstIndex) {
    Component tag = TAGS.get(Integer.numberOfTrailingZeros(step));
    world
        .query(Position.class)
        .forEach(
            (entity, at) -> {
              if (entity.index() >= firstIndex) {
                toggle(world, entity, tag);
              }
            });
  }

  @Test
  void aLivingEntityKeepsItsHandleWhenACrowdLeaves() {
    World small = new World(1, 60);
    small.spawn(new Position(0, 0));
    Entity handle = small.single(Position.class);
    small.spawnMany(200, table -> {}, new Velocity(0, 0));
    small.despawnAll(small.query(Velocity.class));
    Schedule none = new Schedule();
    for (int tick = 0; tick < 60; tick++) {
      none.tick(small);
    }
    assertThat(small.single(Position.class)).isSameAs(handle);
  }

  @Test
  void aCrowdThatLeavesKeepsOnlyItsIndexes() {
    tick(w -> spawnCrowd(w, CROWD));
    tick(w -> w.query(Position.class).forEach((entity, at) -> w.add(entity, new Rotation(1))));
    world.snapshot();
    tick(MemoryReturnsTest::despawnAllButFirst);
    rest();
    assertThat(weigh()).isLessThan(CROWD * BYTES_PER_INDEX + SLACK_BYTES);
  }

  @Test
  void soDoesOneThatCameAndWentAtOnce() {
    tick(w -> w.spawnMany(CROWD, table -> {}, new Position(0, 0), new Velocity(0, 0)));
    tick(w -> w.addAll(w.query(Position.class), new Rotation(1)));
    tick(w -> w.despawnAll(w.query(Position.class)));
    rest();
    assertThat(weigh()).isLessThan(CROWD * BYTES_PER_INDEX + SLACK_BYTES);
  }

  @Test
  void aCrowdThatMigratesWithoutATickLeavesLittleBehind() {
    spawnCrowd(world, CROWD / 2);
    for (int step = 1; step <= 50; step++) {
      migrate(world, step, 0);
    }
    assertThat(weigh()).isLessThan(300L * CROWD / 2);
  }

  @Test
  void aTableShrinksAroundThoseThatStayed() {
    spawnCrowd(world, CROWD / 2);
    for (int step = 1; step <= 50; step++) {
      int number = step;
      tick(w -> migrate(w, number, number));
    }
    rest();
    assertThat(weigh()).isLessThan(150L * CROWD / 2);
  }

  @Test
  void tablesThatNoEntityIsInAreDroppedAndOldSnapshotsStillRestore() {
    spawnCrowd(world, 3);
    Snapshot start = world.snapshot();
    String hash = world.hash();
    for (int step = 1; step < 1 << TAGS.size(); step++) {
      migrate(world, step, 0);
    }
    rest();
    assertThat(world.query(T11.class).count()).isEqualTo(3);
    world.restore(start);
    assertThat(world.hash()).isEqualTo(hash);
    world.add(world.entityAt(1), new T0());
    assertThat(world.get(world.single(T0.class), Position.class)).isEqualTo(new Position(1, 0));
    assertThat(weigh()).isLessThan(SLACK_BYTES);
  }

  @Test
  void aQueryThatIsNotAskedAgainLetsGoOfDroppedTables() {
    for (int bits = 0; bits < 2000; bits++) {
      Entity entity = world.spawn(new Velocity(0, 0));
      for (int bit = 0; bit < TAGS.size(); bit++) {
        if ((bits >> bit & 1) == 1) {
          world.add(entity, TAGS.get(bit));
        }
      }
    }
    world.despawnAll(world.query(Velocity.class));
    rest();
    assertThat(weigh()).isLessThan(SLACK_BYTES);
  }

  @Test
  void anUnusedRowLetsGoOfItsLists() {
    tick(w -> w.spawn(new Cargo(Collections.nCopies(300_000, 1))));
    tick(w -> w.add(w.spawn(), new Cargo(Collections.nCopies(300_000, 1))));
    tick(w -> w.despawnAll(w.query(Cargo.class)));
    rest();
    assertThat(weigh()).isLessThan(SLACK_BYTES);
  }

  @Test
  void aBurstOfEventsLeavesNothing() {
    Ping ping = new Ping(0);
    tick(w -> Collections.nCopies(300_000, ping).forEach(w::emit));
    rest();
    assertThat(weigh()).isLessThan(SLACK_BYTES);
  }

  @Test
  void childrenTweensAndInterpolationKeepOnlyTheirIndexes() {
    Entity root = world.spawn(new Position(0, 0));
    Tweens tweens = Tweens.of(Timeline.pause(1));
    for (int i = 0; i < CROWD; i++) {
      Hierarchy.spawn(world, new Parent(root, i, 0), tweens);
    }
    Schedule systems = new Schedule().add("tweens", Tweens::run).add("children", Hierarchy::run);
    for (int tick = 0; tick < 34; tick++) {
      interpolation.remember(world);
      systems.tick(world);
      interpolation.setProgress(0.5);
      if (tick == 1) {
        tick(MemoryReturnsTest::despawnAllButFirst);
        // It takes the highest index.
        Hierarchy.spawn(world, new Parent(root, 1, 0));
      }
    }
    assertThat(weigh())
        .isLessThan(CROWD * (BYTES_PER_INDEX + 5 * BYTES_PER_CACHED_INDEX) + SLACK_BYTES);
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 5, 30, 200})
  void aPopulationThatRisesAndFallsStopsReallocating(int ticksApart) {
    ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
    Schedule idle = new Schedule();
    long allocated = 0;
    for (int wave = 0; wave < 8; wave++) {
      long before = threads.getCurrentThreadAllocatedBytes();
      tick(w -> w.spawnMany(CROWD / 2, table -> {}, new Position(0, 0)));
      tick(w -> w.addAll(w.query(Position.class), new Rotation(1)));
      interpolation.remember(world);
      tick(w -> w.despawnAll(w.query(Position.class)));
      for (int i = 0; i < ticksApart; i++) {
        interpolation.remember(world);
        idle.tick(world);
      }
      allocated = threads.getCurrentThreadAllocatedBytes() - before;
    }
    // One column of doubles would be 200,000.
    assertThat(allocated).isLessThan(60_000);
  }

  @Test
  void givingMemoryBackChangesNoResult() {
    for (int seed = 0; seed < 5; seed++) {
      Random random = new Random(seed);
      World trimmed = new World(0, 60);
      Snapshot earlier = trimmed.snapshot();
      for (int round = 0; round < 12; round++) {
        // A copy has never shrunk or dropped a table.
        World copy = new World(0, 60);
        copy.restore(trimmed.snapshot());
        long moves = random.nextLong();
        assertThat(shuffle(trimmed, moves)).isEqualTo(shuffle(copy, moves));
        if (round % 4 == 1) {
          earlier = trimmed.snapshot();
        } else if (round % 4 == 3) {
          trimmed.restore(earlier);
        }
      }
    }
  }

  private static String shuffle(World world, long seed) {
    Random random = new Random(seed);
    Schedule systems =
        new Schedule()
            .add(
                "shuffle",
                w -> {
                  spawnCrowd(w, random.nextInt(10) == 0 ? 300 : 0);
                  int leavesOneIn = 1 + random.nextInt(4);
                  for (Entity entity : w.query(Position.class).entities()) {
                    toggle(w, entity, TAGS.get(random.nextInt(TAGS.size())));
                    if (random.nextInt(leavesOneIn) == 0) {
                      w.despawn(entity);
                    }
                  }
                });
    for (int tick = 0; tick < 40; tick++) {
      systems.tick(world);
    }
    return world.hash();
  }
}
