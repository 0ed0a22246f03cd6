package dev.pekoe.collision;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.pekoe.collision.internal.broadphase.BroadPhase;
import dev.pekoe.collision.internal.contact.ContactManager;
import dev.pekoe.ecs.Entity;
import dev.pekoe.ecs.World;
import dev.pekoe.motion.Position;
import dev.pekoe.motion.PositionColumns;
import dev.pekoe.motion.Spin;
import dev.pekoe.motion.Velocity;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class QueriesBetweenSpawnsTest {
  /** Makes random edits outside a tick, and notes the answers of every kind of query after each. */
  private static final class Editor {
    final Scene scene = new Scene();
    final World world = scene.world;
    final BroadPhase broadPhase = world.service(ContactManager.class).broadPhase;
    final List<Object> answers = new ArrayList<>();
    private final Random random;
    private final int side;
    private final boolean buildsEachTime;

    Editor(int seed, int side, boolean buildsEachTime) {
      random = new Random(seed);
      this.side = side;
      this.buildsEachTime = buildsEachTime;
    }

    private Position place() {
      return new Position(random.nextInt(side), random.nextInt(side));
    }

    void edit(boolean mayLoop) {
      Entity some = world.entityAt(random.nextInt(world.indexLimit() + 1));
      Position at = place();
      switch (some == null ? 0 : random.nextInt(14)) {
        case 0, 1, 2 -> world.spawn(at, new Collider(20, 10), new Solid());
        case 3, 4 -> world.spawn(at, new CircleCollider(1 + random.nextInt(30)));
        case 5 -> world.despawn(some);
        case 6, 7 -> world.set(some, at);
        case 8 -> world.add(some, new CollisionLayers(1 + random.nextInt(3), -1));
        case 9 -> world.remove(some, CircleCollider.class);
        case 10 -> world.spawnMany(2, unused -> ask(at), at, new Collider(9, 9), new Spin(0));
        case 11 -> world.spawn(at, new Collider(4, 4), new Velocity(900, 0), new Fast());
        case 12 ->
            world.despawnAll(
                random.nextBoolean() ? world.query(Spin.class) : world.query(Fast.class));
        default -> {
          if (mayLoop) {
            // The changes of a loop wait for its end.
            world.query(Fast.class).forEach((entity, fast) -> edit(false));
          }
        }
      }
      ask(at);
    }

    void ask(Position at) {
      if (buildsEachTime) {
        broadPhase.refresh(world);
      }
      int mask = 1 + random.nextInt(3);
      Position other = place();
      Contact hit = new Contact();
      scene.space.atPoint(at.x(), at.y(), mask, answers::add);
      scene.space.inCircle(other.x(), other.y(), 60, mask, answers::add);
      answers.add(scene.space.nearest(other.x(), other.y(), 1e9, mask));
      answers.add(scene.space.ray(other.x(), other.y(), at.x(), at.y(), mask, hit));
      answers.add(List.of(hit.time(), hit.normalX(), hit.normalY()));
      Entity some = world.entityAt(random.nextInt(world.indexLimit() + 1));
      if (some != null && world.has(some, Collider.class)) {
        answers.add(scene.space.fits(some, at.x(), at.y()));
      }
    }

    List<Object> editAndPlay() {
      for (int round = 0; round < 3; round++) {
        for (int i = 0; i < 400; i++) {
          edit(true);
        }
        scene.run(12);
        answers.add(world.hash());
      }
      return answers;
    }
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 2, 3, 4, 5, 6})
  void queriesAfterEachEditGiveWhatAFullBuildWould(int seed) {
    assertThat(new Editor(seed, 600, false).editAndPlay())
        .isEqualTo(new Editor(seed, 600, true).editAndPlay());
  }

  @Test
  void thousandsOfEditsNeedFewFullBuildsAndFewGrids() {
    Editor editor = new Editor(1, 5000, false);
    for (int i = 0; i < 20_000; i++) {
      editor.edit(true);
      assertThat(editor.broadPhase.grids().count).isLessThan(40);
    }
    assertThat(editor.world.entityCount()).isGreaterThan(5000);
    assertThat(editor.broadPhase.builds).isLessThan(100);
  }

  @Test
  void aWriteThroughAColumnThatWasTakenEarlierShowsAfterTheNextEdit() {
    Scene scene = new Scene();
    Entity box = scene.box(0, 0, 10, 10);
    PositionColumns position =
        PositionColumns.of(scene.world.query(Collider.class).tables().get(0));
    for (int x = 100; x < 1000; x += 100) {
      position.x[0] = x;
      scene.circle(x, 500, 5);
      assertThat(scene.space.nearest(x, 0, 1, -1)).isEqualTo(box);
      assertThat(scene.space.nearest(x - 100, 0, 1, -1)).isNull();
    }
  }

  @Test
  void aQueryAfterALoopFindsWhatTheLoopSpawnedThoughTheLoopQueriedToo() {
    Scene scene = new Scene();
    scene.box(0, 0, 10, 10);
    scene
        .world
        .query(Collider.class)
        .forEach(
            (entity, collider) -> {
              scene.circle(100, 0, 5);
              assertThat(scene.space.nearest(100, 0, 1, -1)).isNull();
            });
    assertThat(scene.space.nearest(100, 0, 1, -1)).isNotNull();

    scene.world.spawnMany(
        2,
        unused -> assertThat(scene.space.nearest(200, 0, 1, -1)).isNull(),
        new Position(200, 0),
        new Collider(10, 10));
    assertThat(scene.space.nearest(200, 0, 1, -1)).isNotNull();
  }

  @Test
  void aBadValueIsRefusedByEveryQueryUntilItIsFixed() {
    Scene scene = new Scene();
    Entity box = scene.box(0, 0, 10, 10);
    for (int i = 0; i < 3; i++) {
      scene.circle(100, 100 * i, 5);
      assertThat(scene.space.nearest(0, 0, 1, -1)).isEqualTo(box);
    }
    scene.world.set(box, new Position(Double.NaN, 0));
    for (int i = 0; i < 2; i++) {
      assertThatThrownBy(() -> scene.space.nearest(0, 0, 1, -1)).hasMessageContaining("Position.x");
    }
    scene.world.set(box, new Position(40, 0));
    assertThat(scene.space.nearest(40, 0, 1, -1)).isEqualTo(box);
  }
}
