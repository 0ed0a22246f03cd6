package dev.pekoe.collision;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.pekoe.diagnostics.internal.Warnings;
import dev.pekoe.ecs.Entity;
import dev.pekoe.ecs.Schedule;
import dev.pekoe.ecs.Snapshot;
import dev.pekoe.graphics.Tween;
import dev.pekoe.math.Easing;
import dev.pekoe.motion.Motion;
import dev.pekoe.motion.Position;
import dev.pekoe.motion.Velocity;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Nothing passes a wall or ends a tick inside one, unless that solid is reported to crush it. */
class ContainmentTest {
  private static final double TOLERANCE = 1e-4;

  @Property(seed = "12", tries = 300)
  void noBodyIsEverBeyondAWallOrInsideOne(@ForAll long seed, @ForAll boolean tiled) {
    Room room = new Room(new Random(seed), tiled);
    for (int tick = 0; tick < 150; tick++) {
      room.stir();
      room.scene.tick();
      Set<CollisionEvent> crushes = new HashSet<>(room.scene.crushes());
      List<Oracle.Shape> solids =
          room
              .scene
              .world
              .query(Solid.class, Position.class)
              .without(OneWay.class)
              .entities()
              .stream()
              .map(solid -> Oracle.of(room.scene.world, solid))
              .toList();
      for (Entity body : room.bodies) {
        Oracle.Shape shape = Oracle.of(room.scene.world, body);
        String what = "seed " + seed + ", tick " + tick + ", " + shape;
        assertThat(room.holds(shape, TOLERANCE)).as(what).isTrue();
        assertThat(shape.x() > room.divider).as(what).isEqualTo(room.startedRight.contains(body));
        assertThat(room.strewn.overlaps(shape, TOLERANCE)).as(what).isFalse();
        for (Oracle.Shape solid : solids) {
          if (Oracle.gap(shape, solid) < -TOLERANCE) {
            assertThat(room.movers).as(what + " in " + solid).contains(solid.entity());
            assertThat(crushes).as(what).contains(new CollisionEvent(body, solid.entity()));
          }
        }
      }
    }
  }

  @Property(seed = "13", tries = 30)
  void aRestoredRoomPlaysOnAsItDid(@ForAll long seed, @ForAll boolean tiled) {
    Room room = new Room(new Random(seed), tiled);
    room.stir();
    room.scene.run(40);
    Snapshot snapshot = room.scene.world.snapshot();
    room.scene.run(40);
    String hash = room.scene.world.hash();
    room.scene.world.restore(snapshot);
    room.scene.run(40);
    assertThat(room.scene.world.hash()).isEqualTo(hash);
  }

  @ParameterizedTest
  @CsvSource({"8, 900", "10, -1800", "16, 3000", "20, -900", "0, 1200"})
  void aShapeThatHeadsStraightIntoACornerStaysInTheRoom(double size, double speed) {
    for (int kind = 0; kind < 4; kind++) {
      Scene scene = new Scene().responding();
      for (double edge : new double[] {-208, 208}) {
        scene.box(0, edge, 432, 16, new Solid());
        scene.box(edge, 0, 16, 432, new Solid());
      }
      boolean slides = kind < 2;
      Entity body = scene.shape(kind % 2 == 0, 0, 0, size, new Velocity(speed, speed), new Fast());
      scene.world.add(body, slides ? new Slide() : new Bounce(1, 1));
      for (int tick = 0; tick < 240; tick++) {
        scene.tick();
        assertThat(Math.abs(scene.at(body).x())).isLessThan(200 - size / 2 + TOLERANCE);
        assertThat(scene.at(body).y()).isCloseTo(scene.at(body).x(), within(TOLERANCE));
      }
      assertThat(Math.abs(scene.velocity(body).dx())).isEqualTo(slides ? 0 : Math.abs(speed));
    }
  }

  @ParameterizedTest
  @CsvSource({"false, 60, 32", "true, 60, 32", "false, 1800, 2", "true, 720, 2"})
  void aClosingDoorCrushesABodyOnItsOwnSideOfTheFloor(boolean round, double speed, double floor) {
    Scene scene = new Scene().responding().falling();
    scene.tiles(-160, 0, 320, floor, 10, 1);
    Entity door = scene.box(0, -108, 64, 96, new Solid(), new Velocity(0, 0));
    Entity body = scene.shape(round, 0, -12, 24, new Slide(), new Velocity(0, 0));
    for (double way : new double[] {1, 0, -1}) {
      scene.world.set(door, new Velocity(0, way * speed));
      for (int tick = 0; tick < 3600 / speed; tick++) {
        scene.tick();
        assertThat(scene.at(body)).isEqualTo(new Position(0, -12));
      }
      assertThat(scene.crushes())
          .isEqualTo(way < 0 ? List.of() : List.of(new CollisionEvent(body, door)));
      assertThat(scene.world.get(body, Slide.class))
          .isEqualTo(new Slide(false, false, way >= 0, true));
    }
  }

  @Test
  void aBodyThatALiftCrushedComesOutOnTopWhenTheCeilingGoes() {
    Scene scene = new Scene().responding().falling();
    Entity ceiling = scene.box(0, -50, 200, 20, new Solid());
    Entity lift = scene.box(0, 10, 100, 20, new Solid(), new Velocity(0, -60));
    Entity body = scene.box(0, -12, 24, 24, new Slide(), new Velocity(0, 0));
    scene.run(38);
    scene.world.set(lift, new Velocity(0, 0));
    scene.run(10);
    assertThat(scene.at(body).y()).isCloseTo(-28, within(TOLERANCE));
    scene.world.despawn(ceiling);
    scene.run(30);
    assertThat(scene.at(body).y()).isCloseTo(scene.at(lift).y() - 22, within(TOLERANCE));
    assertThat(scene.crushes()).isEmpty();
  }

  @Test
  void aSolidThatIsPutOnABodyNeverSendsItThroughTheFloor() {
    Scene scene = new Scene().responding().falling();
    scene.tiles(-160, 0, 320, 2, 10, 1);
    Entity body = scene.box(5, -12, 24, 24, new Slide(), new Velocity(0, 0));
    scene.box(0, -48, 96, 96, new Solid());
    scene.run(3);
    assertThat(scene.at(body)).isEqualTo(new Position(60, -12));
  }

  @Test
  void aBodyThatOutgrowsACorridorStaysInItAndIsCrushed() {
    Scene scene = new Scene().responding().falling();
    scene.box(0, 1, 2000, 2, new Solid());
    scene.box(0, -31, 2000, 2, new Solid());
    Entity body = scene.box(0, -12, 24, 40, new Slide(), new Velocity(0, 0));
    scene.run(60);
    assertThat(scene.at(body).y()).isCloseTo(-15, within(0.5));
    assertThat(scene.crushes()).hasSize(2);
    scene.world.set(body, new Collider(24, 24));
    scene.run(30);
    assertThat(scene.at(body)).isEqualTo(new Position(0, -12));
  }

  @ParameterizedTest
  @CsvSource({"true, true", "true, false", "false, true", "false, false"})
  void aTweenedLiftPushesItsRiderWhereverTheTweenRuns(boolean first, boolean slides) {
    Scene scene = new Scene().responding().falling();
    Schedule last =
        new Schedule()
            .add("move", Motion::move)
            .add("collide", Collisions::detect)
            .add("slide", Response::slide)
            .add("bounce", Response::bounce)
            .add("tweens", Tween::run);
    Entity lift = scene.box(0, 2, 100, 4, new Solid());
    scene.world.add(lift, new Tween(Tween.Target.Y, 2, -398, 10 / 60.0, Easing.LINEAR));
    Entity rider = scene.box(0, -8, 16, 16, new Velocity(0, 0));
    scene.world.add(rider, slides ? new Slide() : new Bounce(1, 0));
    for (int tick = 1; tick <= 10; tick++) {
      (first ? scene.systems : last).tick(scene.world);
      assertThat(scene.at(rider).y()).isCloseTo(-8 - 40 * (first ? tick : tick - 1), within(1e-6));
    }
  }

  @Test
  void settingASolidsPositionIsAJump() {
    Scene scene = new Scene().responding();
    Entity wall = scene.box(-50, 0, 4, 100, new Solid());
    Entity body = scene.box(0, 0, 16, 16, new Slide(), new Velocity(0, 0));
    scene.tick();
    scene.world.set(wall, new Position(50, 0));
    scene.tick();
    scene.world.add(wall, new Tween(Tween.Target.X, -50, -60, 1, Easing.LINEAR));
    scene.tick();
    assertThat(scene.at(body)).isEqualTo(new Position(0, 0));
  }

  @Test
  void solidsThatSlideStackWithoutOverlapping() {
    Scene scene = new Scene().responding();
    scene.box(0, 10, 200, 20, new Solid());
    List<Entity> crates = new ArrayList<>();
    for (int level : new int[] {2, 0, 3, 1}) {
      crates.add(
          scene.box(0, -110 - 20 * level, 20, 20, new Solid(), new Slide(), new Velocity(0, 420)));
    }
    scene.run(20);
    assertThat(crates.stream().map(crate -> scene.at(crate).y()))
        .containsExactly(-50.0, -10.0, -70.0, -30.0);
  }

  @Test
  void responseWithoutDetectionSaysSo() {
    Warnings.forget();
    Scene scene = new Scene().responding();
    scene.tick();
    assertThat(Warnings.given()).isEmpty();
    new Schedule().add("slide", Response::slide).add("bounce", Response::bounce).tick(scene.world);
    assertThat(Warnings.given())
        .hasSize(2)
        .allMatch(warning -> warning.contains("Collisions::detect"))
        .anyMatch(warning -> warning.contains("Response::slide"));
  }
}
