package dev.pekoe.physics;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.pekoe.collision.CircleCollider;
import dev.pekoe.collision.Space;
import dev.pekoe.collision.internal.broadphase.BroadPhase;
import dev.pekoe.collision.internal.contact.ContactManager;
import dev.pekoe.ecs.Entity;
import dev.pekoe.ecs.GameSystem;
import dev.pekoe.ecs.Schedule;
import dev.pekoe.ecs.World;
import dev.pekoe.motion.Position;
import dev.pekoe.motion.PositionColumns;
import dev.pekoe.physics.SetUpEditor.Marked;
import dev.pekoe.physics.internal.PhysicsWork;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class QueriesAfterEditsTest {
  private static final int EDITS = 3000;

  /** Reading every entity after each edit would come to about 700. */
  private static final int ROWS_PER_EDIT = 40;

  private static BroadPhase broadPhase(World world) {
    return world.service(ContactManager.class).broadPhase;
  }

  /** The rows that have been read or compared, and the fixtures that have been sorted for pairs. */
  private static int work(World world) {
    BroadPhase broadPhase = broadPhase(world);
    return broadPhase.sync.rowsRead
        + broadPhase.incremental(world).log.rowsCompared()
        + (world.hasService(Physics.class) ? PhysicsWork.rowsAndFixtures(world) : 0);
  }

  private static void tick(World world, GameSystem system) {
    new Schedule().add("test", system).tick(world);
  }

  private static void assertEditsTakeLinearWork(SetUpEditor editor, Runnable edits) {
    int before = work(editor.world);
    edits.run();
    assertThat(editor.world.entityCount()).isGreaterThan(EDITS / 5);
    assertThat(work(editor.world) - before).isLessThan(ROWS_PER_EDIT * EDITS);
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void queriesAndLaterTicksAreAsIfEveryEntityHadBeenRead(boolean physics) {
    for (int seed = 0; seed < Integer.getInteger("soak.seeds", 3); seed++) {
      SetUpEditor quick = new SetUpEditor(seed, 600, physics);
      SetUpEditor thorough = new SetUpEditor(seed, 600, physics);
      quick.writesColumns = true;
      thorough.writesColumns = true;
      thorough.beforeQueries =
          () -> {
            broadPhase(thorough.world).incremental(thorough.world).log.discard();
            if (physics) {
              PhysicsWork.discardEdits(thorough.world);
            }
          };
      assertThat(quick.editAndPlay()).as("seed " + seed).isEqualTo(thorough.editAndPlay());
    }
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void theWorkFollowsTheEditsEvenAfterSystemsHaveTakenTheColumns(boolean physics) {
    SetUpEditor editor = new SetUpEditor(1, 4000, physics);
    editor.edit(200);
    editor.systems.tick(editor.world);
    tick(editor.world, world -> world.query(Position.class).tables().forEach(PositionColumns::of));
    assertEditsTakeLinearWork(editor, () -> editor.edit(EDITS));
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void takingTheColumnsOfOtherComponentsCostsNothing(boolean physics) {
    SetUpEditor editor = new SetUpEditor(2, 4000, physics);
    World world = editor.world;
    assertEditsTakeLinearWork(
        editor,
        () -> {
          for (int i = 0; i < EDITS; i++) {
            Entity added =
                world.spawn(
                    new Position(i, i), new CircleCollider(0.1), new RigidBody(), new Marked(0));
            MarkedColumns.of(world.query(Marked.class).tables().get(0)).mark[i] = i;
            assertThat(Space.of(world).nearest(i + 0.4, i, 0.5, -1)).isIn(added, world.entityAt(0));
          }
        });
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void insideASystemTheWorldIsReadOnce(boolean physics) {
    SetUpEditor editor = new SetUpEditor(3, 4000, physics);
    editor.edit(1000);
    assertEditsTakeLinearWork(editor, () -> tick(editor.world, world -> editor.edit(EDITS / 3)));
  }

  @Test
  void aBadValueIsRefusedByEveryQueryUntilItIsFixed() {
    SetUpEditor editor = new SetUpEditor(4, 600, true);
    World world = editor.world;
    Entity ball = world.spawn(new Position(-99, 0), new CircleCollider(5), new RigidBody());
    for (int i = 1; i < 4; i++) {
      world.spawn(new Position(-99, 99 * i), new CircleCollider(5), new RigidBody());
      assertThat(Space.of(world).nearest(-99, 0, 1, -1)).isEqualTo(ball);
    }
    world.set(ball, new Position(Double.NaN, 0));
    for (int i = 0; i < 2; i++) {
      assertThatThrownBy(() -> Space.of(world).nearest(0, 0, 1, -1))
          .hasMessageContaining("Position.x");
    }
    world.set(ball, new Position(-40, 0));
    assertThat(Space.of(world).nearest(-40, 0, 1, -1)).isEqualTo(ball);
  }
}
