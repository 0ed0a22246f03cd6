package dev.pekoe.collision;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.pekoe.collision.internal.broadphase.BroadPhase;
import dev.pekoe.collision.internal.contact.ContactManager;
import dev.pekoe.ecs.Snapshot;
import dev.pekoe.ecs.Table;
import dev.pekoe.motion.PositionColumns;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class StillnessTest {
  private static final int TICKS = 260;

  private static BroadPhase broadPhase(Scene scene) {
    return scene.world.service(ContactManager.class).broadPhase;
  }

  /** Makes the next tick gather and index every shape anew, as the first does. */
  private static void forget(Scene scene) {
    broadPhase(scene).shapes.generations = new int[0];
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 2, 3, 4, 5, 6, 7, 8})
  void keepingWhatStandsStillChangesNoResultThroughASeekOrARewind(int seed) {
    RestlessLevel plain = new RestlessLevel(seed);
    List<List<Object>> expected = new ArrayList<>();
    for (int tick = 0; tick < TICKS; tick++) {
      forget(plain.scene);
      expected.add(plain.tick());
      assertThat(broadPhase(plain.scene).staticPolicy.staticCount).isZero();
    }

    RestlessLevel level = new RestlessLevel(seed);
    List<Snapshot> snapshots = new ArrayList<>();
    int ticksWithStillTables = 0;
    for (int tick = 0; tick < TICKS; tick++) {
      snapshots.add(level.scene.world.snapshot());
      assertThat(level.tick()).as("tick %d", tick).isEqualTo(expected.get(tick));
      ticksWithStillTables += broadPhase(level.scene).sync.staticTables.all.isEmpty() ? 0 : 1;
    }
    assertThat(ticksWithStillTables).isGreaterThan(TICKS / 4);

    for (int from : new int[] {TICKS - 30, 20, 150, 145}) {
      level.scene.world.restore(snapshots.get(from));
      for (int tick = from; tick < from + 25; tick++) {
        assertThat(level.tick()).as("tick %d from %d", tick, from).isEqualTo(expected.get(tick));
      }
    }
  }

  private static Scene settledFloor() {
    Scene scene = new Scene().responding();
    // Each overlaps the next.
    for (int i = 0; i < 1000; i++) {
      scene.box(10 * i, 0, 11, 11, new Solid());
    }
    scene.run(20);
    return scene;
  }

  @Test
  void stillShapesAreNeitherIndexedNorTestedAgainButStayInContact() {
    Scene scene = settledFloor();
    assertThat(scene.pairs()).hasSize(999).isEqualTo(Oracle.allPairs(scene.world));
    assertThat(scene.world.service(ContactManager.class).pairs.tested).isZero();
    assertThat(broadPhase(scene).sync.dynamic.size).isZero();
  }

  @Test
  void oneThatMovesLeavesTheRestKept() {
    Scene scene = settledFloor();
    Table table = scene.world.query(Solid.class).tables().get(0);
    PositionColumns.of(table).y[500] = 100;
    scene.tick();
    assertThat(scene.pairs()).hasSize(997).isEqualTo(Oracle.allPairs(scene.world));
    assertThat(broadPhase(scene).staticPolicy.staticCount).isEqualTo(999);
    assertThat(broadPhase(scene).sync.staticTables.all.get(0).cleanCount()).isEqualTo(999);
  }

  @Test
  void aBadValueInAStillShapeIsNamedAndCanBeMended() {
    Scene scene = settledFloor();
    Snapshot before = scene.world.snapshot();
    double[] xs = PositionColumns.of(scene.world.query(Solid.class).tables().get(0)).x;
    xs[3] = -500;
    xs[7] = Double.NaN;
    assertThatThrownBy(scene::tick).hasMessageContaining("Position.x").hasMessageContaining("NaN");
    scene.world.restore(before);
    scene.tick();
    assertThat(scene.pairs()).hasSize(999).isEqualTo(Oracle.allPairs(scene.world));
  }
}
