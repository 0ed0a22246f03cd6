package dev.pekoe.physics;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pekoe.collision.CircleCollider;
import dev.pekoe.collision.Collider;
import dev.pekoe.collision.CollisionEvents;
import dev.pekoe.collision.Collisions;
import dev.pekoe.collision.Solid;
import dev.pekoe.collision.Space;
import dev.pekoe.ecs.Entity;
import dev.pekoe.ecs.World;
import dev.pekoe.motion.Position;
import dev.pekoe.physics.internal.PhysicsWork;
import dev.pekoe.testing.RetainedSize;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PhysicsMemoryTest {
  private static final int CROWD = 3000;

  private final Lab lab = new Lab();
  private final World world = lab.world;

  private long bytesPerIndex() {
    return RetainedSize.of(world) / world.indexLimit();
  }

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void memoryComesBackWhenBodiesLeaveOrLoseTheirComponents(boolean leave) {
    lab.ground();
    Entity stayer = lab.box(-99, -5, 10, 10);
    Entity last = lab.ball(0, -5, 5);
    for (int i = 1; i < CROWD; i++) {
      Entity next = lab.ball(10 * i, -5, 5);
      Joints.hinge(world, last, next, 10 * i - 5, -5);
      lab.physics.applyForce(next, 0, 1);
      last = next;
    }
    lab.run(3);
    Space.of(world).inBox(0, 0, 1e6, 1e6, -1, unused -> {});
    assertThat(bytesPerIndex()).isGreaterThan(1000);

    if (leave) {
      world.despawnAll(world.query(CircleCollider.class));
    } else {
      world.despawnAll(world.query(Joint.class));
      world.removeAll(world.query(CircleCollider.class), RigidBody.class);
      world.removeAll(world.query(CircleCollider.class), CircleCollider.class);
    }
    lab.run(40);
    assertThat(bytesPerIndex()).isLessThan(leave ? 90 : 140);
    assertThat(lab.physics.isTouching(stayer)).isTrue();
  }

  @Test
  void entitiesWithoutCollidersGetNoBodies() {
    world.spawnMany(10 * CROWD, unused -> {}, new Position(0, 0));
    lab.ball(0, 0, 5);
    lab.run(2).world.hash();
    // A body alone takes about 450.
    assertThat(bytesPerIndex()).isLessThan(130);
  }

  @Test
  void droppingTheCachesChangesNoResult() {
    for (int seed = 0; seed < Integer.getInteger("soak.seeds", 2); seed++) {
      assertThat(play(seed, true)).as("seed " + seed).isEqualTo(play(seed, false));
    }
  }

  private static List<Object> play(int seed, boolean drops) {
    Lab played = RandomScene.of(seed, 100);
    Collisions.addTiles(played.world, new SetUpEditor.Pillars(9, 9, 16, 16), new Solid());
    played.world.spawn(new Position(0, 99), new Collider(200, 200));
    played.systems.add("meddle", RandomScene::meddle);
    CollisionEvents events = CollisionEvents.of(played.world);
    List<Object> seen = new ArrayList<>();
    for (int tick = 0; tick < 260; tick++) {
      if (drops && (tick + seed) % 7 == 0) {
        PhysicsWork.dropCaches(played.world);
      }
      seen.add(played.run(1).world.hash());
      for (int i = 0; i < events.size(); i++) {
        seen.add(List.of(events.get(i), events.began(i)));
      }
    }
    return seen;
  }
}
