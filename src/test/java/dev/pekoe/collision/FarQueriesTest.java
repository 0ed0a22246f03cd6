package dev.pekoe.collision;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pekoe.collision.internal.broadphase.AabbTree;
import dev.pekoe.collision.internal.broadphase.HierarchicalGrid;
import dev.pekoe.collision.internal.contact.ContactManager;
import dev.pekoe.motion.Position;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Queries that cross much empty space, or many shapes that they do not want, use a tree. */
class FarQueriesTest {
  private static final int RARE = 2;

  private static HierarchicalGrid grids(Scene scene) {
    return scene.world.service(ContactManager.class).broadPhase.grids();
  }

  private static List<Object> ask(Scene scene, int seed) {
    Random random = new Random(seed);
    Position from = scene.at(scene.world.entityAt(random.nextInt(scene.world.entityCount())));
    Position to = scene.at(scene.world.entityAt(random.nextInt(scene.world.entityCount())));
    double reach = Math.pow(10, 2 + random.nextInt(6));
    double x = from.x() + reach * random.nextGaussian();
    double y = from.y() + reach * random.nextGaussian();
    int mask = random.nextBoolean() ? RARE : CollisionLayers.ALL;
    List<Object> answers = new ArrayList<>();
    Contact hit = new Contact();
    answers.add(scene.space.nearest(x, y, Double.POSITIVE_INFINITY, mask));
    answers.add(scene.space.ray(x, y, to.x(), to.y(), mask, hit));
    answers.add(List.of(hit.time(), hit.normalX(), hit.normalY()));
    scene.space.inCircle(x, y, reach, mask, answers::add);
    return answers;
  }

  @ParameterizedTest
  @EnumSource
  void aTreeGivesTheSameAnswersAsItsGrid(Layout layout) {
    Scene scene = layout.fill(3000, new Random(1), false);
    for (int index = 0; index < 3000; index += 300) {
      scene.world.add(scene.world.entityAt(index), new CollisionLayers(RARE, CollisionLayers.ALL));
    }
    scene.tick();
    HierarchicalGrid grids = grids(scene);
    for (int seed = 0; seed < 60; seed++) {
      IntStream.range(0, grids.count).forEach(i -> grids.get(i).slowQueryCost = -1e18);
      List<Object> fromGrids = ask(scene, seed);
      IntStream.range(0, grids.count).forEach(i -> grids.get(i).slowQueryCost = 1e18);
      assertThat(ask(scene, seed)).as("seed %d", seed).isEqualTo(fromGrids);
    }
  }

  @Test
  void aThousandSlowQueriesCostAGridNoMoreThanADozenAndNearOnesCostNothing() {
    Scene scene = new Scene();
    int count = 10_000;
    for (int i = 0; i < count; i++) {
      scene.circle(30 * i, 30 * i, 5);
    }
    for (int i = 0; i < 1000; i++) {
      assertThat(scene.space.nearest(30 * i + 9, 30 * i, 1e9, -1).index()).isEqualTo(i);
    }
    assertThat(grids(scene).get(0).slowQueryCost).isZero();
    for (int i = 0; i < 1000; i++) {
      assertThat(scene.space.nearest(30 * i + 1e5, 30 * i - 1e5, 1e9, -1).index()).isEqualTo(i);
    }
    assertThat(AabbTree.isWorthHaving(grids(scene).get(0))).isTrue();
    assertThat(grids(scene).get(0).slowQueryCost).isLessThan(12.0 * count);
  }
}
