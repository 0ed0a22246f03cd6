package dev.pekoe.physics;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.pekoe.collision.Collider;
import dev.pekoe.collision.CollisionEvents;
import dev.pekoe.collision.Collisions;
import dev.pekoe.collision.Response;
import dev.pekoe.collision.Solid;
import dev.pekoe.ecs.Entity;
import dev.pekoe.ecs.Snapshot;
import dev.pekoe.ecs.World;
import dev.pekoe.motion.Position;
import dev.pekoe.motion.PositionColumns;
import dev.pekoe.motion.Velocity;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SleepTest {
  private final Lab lab = new Lab();
  private final World world = lab.world;

  @ParameterizedTest
  @ValueSource(
      strings = {
        "despawn",
        "move",
        "resize",
        "unsolid",
        "slide",
        "tile",
        "grid",
        "force",
        "impulse",
        "joint",
        "velocity",
        "column",
        "bottom",
        "gravity",
        "intrude",
        "glide"
      })
  void aStackWakesOnTheTickThatSomethingChanges(String change) {
    Lab.Tiles tiles = new Lab.Tiles("####");
    boolean tiled = change.equals("tile") || change.equals("grid");
    Entity floor =
        tiled ? Collisions.addTiles(world, tiles, new Solid()) : lab.solid(24, 8, 64, 16);
    Entity bottom = lab.box(24, -6, 12, 12);
    lab.box(24, -18, 12, 12);
    Entity top = lab.box(24, -30, 12, 12);
    lab.solid(500, 8, 64, 16);
    Entity bystander = lab.box(500, -6, 12, 12);
    lab.run(120);
    assertThat(lab.bodies()).allMatch(lab.physics::isAsleep);
    switch (change) {
      case "despawn", "grid" -> world.despawn(floor);
      case "move" -> world.set(floor, new Position(24, 900));
      case "resize" -> world.set(floor, new Collider(64, 2));
      case "unsolid" -> world.remove(floor, Solid.class);
      case "slide" -> world.add(floor, new Velocity(0, 5));
      case "glide" -> Response.glide(world, floor, new Position(24, 9));
      case "tile" -> tiles.rows[0] = "#.##";
      case "force" -> lab.physics.applyForce(bottom, 1, 0);
      case "impulse" -> lab.physics.applyImpulse(bottom, 1, 0);
      case "joint" -> Joints.drag(world, bottom, 24, -6);
      case "velocity" -> world.set(bottom, new Velocity(1, 0));
      case "column" -> PositionColumns.of(world.query(RigidBody.class).tables().get(0)).x[0] += 300;
      case "bottom" -> world.despawn(bottom);
      case "gravity" -> lab.physics.setGravity(0, -100);
      default -> lab.solid(32, -6, 6, 6);
    }
    Snapshot changed = world.snapshot();
    for (int attempt = 0; attempt < 2; attempt++) {
      lab.run(1);
      assertThat(lab.physics.isAsleep(top)).isFalse();
      assertThat(lab.physics.isAsleep(bystander)).isEqualTo(!change.equals("gravity"));
      world.restore(changed);
    }
  }

  @Test
  void sleepersDoNotMoveAndKeepTheirContacts() {
    lab.ground();
    Entity top = lab.pyramid(4, 20);
    Position asleep = lab.run(120).at(top);
    int contacts = CollisionEvents.of(world).size();
    assertThat(contacts).isGreaterThanOrEqualTo(16);
    assertThat(lab.run(50).at(top)).isEqualTo(asleep);
    assertThat(CollisionEvents.of(world).size()).isEqualTo(contacts);
    assertThat(CollisionEvents.of(world).began(0)).isFalse();
    lab.ball(-100, -30, 12, new Velocity(900, -30));
    assertThat(lab.run(15).physics.isAsleep(top)).isFalse();
  }

  @Test
  void aRestoreKeepsTheHashOfABodyThatTakesTheIndexOfASolid() {
    Entity wall = lab.solid(300, -40, 20, 20);
    lab.run(2);
    world.despawn(wall);
    lab.run(2);
    Snapshot vacant = world.snapshot();
    assertThat(lab.box(0, -100, 20, 20).index()).isEqualTo(wall.index());
    String played = lab.run(2).world.hash();

    world.restore(vacant);
    lab.box(0, -100, 20, 20);
    assertThat(lab.run(2).world.hash()).isEqualTo(played);
  }

  @Test
  void sleepCanBeTurnedOffAndASlowDriftIsNoRest() {
    lab.ground();
    Entity box = lab.box(0, -10, 20, 20);
    Entity drifting =
        lab.ball(0, -200, 10, new RigidBody().withGravityScale(0), new Velocity(0.5, 0));
    assertThat(lab.run(120).at(drifting).x()).isCloseTo(1, within(1e-9));
    lab.physics.setSleep(false);
    assertThat(lab.run(120).physics.isAsleep(box)).isFalse();
  }
}
