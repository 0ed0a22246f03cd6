package dev.pekoe.motion;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;
import static org.assertj.core.api.Assertions.within;

import dev.pekoe.app.internal.runtime.edit.EntityTree;
import dev.pekoe.collision.Collider;
import dev.pekoe.collision.Collisions;
import dev.pekoe.collision.Response;
import dev.pekoe.collision.Slide;
import dev.pekoe.collision.Solid;
import dev.pekoe.ecs.Entity;
import dev.pekoe.ecs.Schedule;
import dev.pekoe.ecs.Snapshot;
import dev.pekoe.ecs.World;
import dev.pekoe.graphics.Timeline;
import dev.pekoe.graphics.Tweens;
import dev.pekoe.math.Easing;
import dev.pekoe.math.Rng;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.junit.jupiter.api.Test;

class HierarchyTest {
  private static final double QUARTER = Math.PI / 2;

  private final World world = new World(0, 60);
  private final Schedule systems =
      new Schedule().add("move", Motion::move).add("children", Hierarchy::run);
  private final Entity tank = world.spawn(new Position(100, 50), new Rotation(QUARTER));

  private void assertAt(Entity entity, double x, double y, double angle) {
    Pose pose = Pose.of(world, entity);
    assertThat(new double[] {pose.x, pose.y, pose.angle})
        .containsExactly(new double[] {x, y, angle}, within(1e-9));
  }

  @Test
  void childrenOfAgreesWithTheComponentsHoweverTheyChange() {
    for (int seed = 0; seed < 60; seed++) {
      Rng random = new Rng(seed);
      World changing = new World(0, 60);
      List<Entity> parents = List.of(changing.spawn(), changing.spawn(), changing.spawn());
      boolean writesColumns = seed % 3 == 0;
      Schedule shuffle = new Schedule().add("it", w -> shuffle(w, parents, writesColumns, random));
      Snapshot start = changing.snapshot();
      for (int round = 0; round < 8; round++) {
        shuffle.tick(changing);
        shuffle(changing, parents, writesColumns, random);
        if (round == 1) {
          start = changing.snapshot();
        } else if (round == 5) {
          changing.restore(start);
          assertChildren(changing, parents);
        }
      }
    }
  }

  private static void shuffle(World world, List<Entity> parents, boolean columns, Rng random) {
    List<ParentColumns> held =
        columns
            ? world.query(Parent.class).tables().stream().map(ParentColumns::of).toList()
            : List.of();
    for (int i = 0; i < 12; i++) {
      Parent link = new Parent(parents.get(random.nextInt(3)), i, 0);
      Entity child = world.entityAt(3 + random.nextInt(6));
      int move = child == null ? 0 : random.nextInt(7);
      if (move == 0) {
        world.spawn(link);
      } else if (move == 1) {
        world.remove(child, Parent.class);
      } else if (move == 2 && world.has(child, Parent.class)) {
        world.set(child, link);
      } else if (move == 3) {
        world.despawn(child);
      } else if (move == 4) {
        world.addAll(world.query(Parent.class), link);
      } else if (move == 5 && !held.isEmpty() && held.get(0).entity.length > 0) {
        held.get(0).entity[0] = link.entity();
      } else {
        world.add(child, link);
      }
      assertChildren(world, parents);
    }
  }

  /** Asks often enough for the children to be grouped. */
  private static void assertChildren(World world, List<Entity> parents) {
    for (int i = 0; i < 2 * parents.size(); i++) {
      Entity parent = parents.get(i % parents.size());
      List<Entity> expected = world.query(Parent.class).entities();
      expected.removeIf(child -> !parent.equals(world.relations().parentOf(child)));
      expected.sort(Comparator.comparingInt(Entity::index));
      assertThat(Hierarchy.childrenOf(world, parent)).isEqualTo(expected);
    }
  }

  @Test
  void childrenFollowInOneTickWhateverOrderTheyWereMadeIn() {
    Entity flag = world.spawn();
    Entity turret = world.spawn(new Parent(tank, 10, 0, QUARTER));
    world.add(flag, new Parent(turret, 5, 0));
    Entity bar = Hierarchy.spawn(world, Parent.upright(tank, 0, -20));
    assertAt(bar, 100, 30, 0);
    world.add(tank, new Velocity(60, 0));
    systems.tick(world);
    assertAt(turret, 101, 60, 2 * QUARTER);
    assertAt(flag, 96, 60, 2 * QUARTER);
    assertAt(bar, 101, 30, 0);
    assertThat(Hierarchy.childrenOf(world, tank)).containsExactly(turret, bar);
    assertThat(Hierarchy.toWorld(world, turret, 5, 0)).isEqualTo(world.get(flag, Position.class));
  }

  @Test
  void anArrowSticksWhereItIsAndStaysWhereItIsLetGo() {
    Entity arrow = world.spawn(new Position(120, 50), new Rotation(1));
    Hierarchy.attach(world, arrow, tank);
    systems.tick(world);
    assertAt(arrow, 120, 50, 1);
    world.set(tank, new Rotation(2 * QUARTER));
    systems.tick(world);
    Hierarchy.detach(world, arrow);
    world.despawn(tank);
    systems.tick(world);
    assertAt(arrow, 100, 70, 1 + QUARTER);
  }

  @Test
  void aCycleIsRefusedByAttachAndByTheSystem() {
    Entity turret = Hierarchy.spawn(world, new Parent(tank, 0, 0));
    String before = world.hash();
    for (Entity parent : List.of(tank, turret)) {
      assertThatThrownBy(() -> Hierarchy.attach(world, tank, parent))
          .hasMessageEndingWith("it would be its own ancestor");
    }
    assertThat(world.hash()).isEqualTo(before);
    Hierarchy.spawn(world, new Parent(turret, 0, 0));
    world.add(tank, new Parent(turret, 0, 0));
    assertThat(EntityTree.rows(world, world.relations(), entity -> false)).hasSize(3);
    assertThatThrownBy(() -> systems.tick(world))
        .hasMessageContainingAll("cycle", tank + " ", turret.toString().substring(7));
    world.despawn(turret);
    assertThat(world.entityCount()).isZero();
  }

  @Test
  void aChainAsLongAsTheWorldIsPlacedDrawnListedAndDespawned() {
    Entity last = tank;
    for (int i = 0; i < 200_000; i++) {
      last = world.spawn(new Parent(last, 1, 0), new Position(0, 0), new Rotation(0));
    }
    Interpolation between = new Interpolation();
    between.remember(world);
    systems.tick(world);
    between.setProgress(0.5);
    assertThat(world.get(last, Position.class).y()).isCloseTo(200_050, within(1e-3));
    assertThat(EntityTree.rows(world, world.relations(), entity -> false).get(200_000).depth())
        .isEqualTo(200_000);
    world.despawn(tank);
    assertThat(world.entityCount()).isZero();
  }

  @Test
  void childrenGoInTheSameCallAsTheirParentAndNewOnesWhenTheSystemEnds() {
    Entity turret = Hierarchy.spawn(world, new Parent(tank, 0, 0));
    Entity spared = Hierarchy.spawn(world, new Parent(tank, 0, 0));
    new Schedule()
        .add(
            "wreck",
            running -> {
              Hierarchy.spawn(running, new Parent(turret, 0, 0));
              Hierarchy.detach(running, spared);
              running.despawn(tank);
              assertThat(running.isAlive(turret)).isFalse();
            })
        .add(
            "count",
            running -> assertThat(running.query(Position.class).single()).isEqualTo(spared))
        .tick(world);
  }

  @Test
  void aChildIsDrawnOnTheArcAroundItsFastParent() {
    world.set(tank, new Rotation(0));
    world.add(tank, new Velocity(6000, 0));
    world.add(tank, new Spin(60 * QUARTER));
    Entity tip = Hierarchy.spawn(world, new Parent(tank, 200, 0));
    Interpolation between = new Interpolation();
    between.remember(world);
    world.set(tip, new Parent(tank, 220, 0, 0.2));
    systems.tick(world);
    between.setProgress(0.5);
    Pose now = Pose.of(world, tip);
    between.locate(tip.index(), tip.generation(), now.x, now.y);
    assertThat(between.x()).isCloseTo(150 + 210 * Math.sqrt(0.5), within(1e-9));
    assertThat(between.y()).isCloseTo(50 + 210 * Math.sqrt(0.5), within(1e-9));
    assertThat(between.angle(tip.index(), tip.generation(), now.angle))
        .isCloseTo(QUARTER / 2 + 0.1, within(1e-9));
  }

  @Test
  void aSolidChildPushes() {
    Collisions.install(world);
    systems.add("collide", Collisions::detect).add("slide", Response::slide);
    world.add(tank, new Velocity(600, 0));
    Hierarchy.spawn(world, Parent.upright(tank, 20, 0), new Collider(2, 40), new Solid());
    Entity crate =
        world.spawn(new Position(135, 50), new Collider(2, 2), new Slide(), new Velocity(0, 0));
    for (int i = 0; i < 10; i++) {
      systems.tick(world);
    }
    assertThat(world.get(crate, Position.class).x()).isGreaterThanOrEqualTo(222 - 1e-3);
  }

  @Test
  void theInspectorListsEachParentAboveItsChildrenAndFoldsThem() {
    Entity rock = world.spawn();
    Entity turret = world.spawn(new Parent(tank, 0, 0));
    Entity track = world.spawn(new Parent(tank, 0, 0));
    Entity flag = world.spawn(new Parent(turret, 0, 0));
    assertThat(EntityTree.rows(world, world.relations(), entity -> false))
        .extracting(EntityTree.Row::entity, EntityTree.Row::depth)
        .containsExactly(
            tuple(tank, 0), tuple(turret, 1), tuple(flag, 2), tuple(track, 1), tuple(rock, 0));
    assertThat(EntityTree.rows(world, world.relations(), tank::equals))
        .extracting(EntityTree.Row::entity)
        .containsExactly(tank, rock);
  }

  @Test
  void noChildOutlivesASystemAndAnotherWorldCarriesOnFromAnySnapshot() {
    for (int seed = 0; seed < Integer.getInteger("soak.seeds", 20); seed++) {
      Schedule busy =
          new Schedule()
              .add("churn", HierarchyTest::churn)
              .add("check", HierarchyTest::assertNoOrphans)
              .add("tweens", Tweens::run)
              .add("children", Hierarchy::run);
      World first = new World(seed, 60);
      for (int tick = 0; tick < 60; tick++) {
        Snapshot before = first.snapshot();
        World second = new World(seed, 60);
        second.restore(before);
        for (World each : List.of(first, second)) {
          churn(each);
          assertNoOrphans(each);
          busy.tick(each);
        }
        assertThat(second.hash()).isEqualTo(first.hash());
      }
    }
  }

  private static void assertNoOrphans(World world) {
    world
        .query(Parent.class)
        .forEach((child, link) -> assertThat(world.isAlive(link.entity())).isTrue());
  }

  private static void churn(World world) {
    Rng random = world.random();
    List<Entity> all = new ArrayList<>(world.query(Position.class).entities());
    for (int i = 0; i < 12; i++) {
      all.add(world.spawn(new Position(i, i)));
      all.removeIf(entity -> !world.isAlive(entity));
      Entity a = all.get(random.nextInt(all.size()));
      Entity b = all.get(random.nextInt(all.size()));
      switch (random.nextInt(8)) {
        case 0, 1 -> world.despawn(a);
        case 2 -> Hierarchy.detach(world, a);
        case 3 -> Tweens.play(world, a, Timeline.angle(1, 0.1, Easing.OUT_BOUNCE).yoyo());
        case 4 -> world.add(a, new Spin(1));
        case 5 -> {
          if (random.chance(0.2)) {
            world.despawnAll(world.query(Spin.class));
          }
        }
        case 6 -> all.add(Hierarchy.spawn(world, new Parent(a, 3, 4, 1)));
        default -> {
          // A parent that has none of its own cannot close a cycle.
          if (!world.has(b, Parent.class) && !a.equals(b)) {
            Hierarchy.attach(world, a, b);
          }
        }
      }
    }
  }
}
