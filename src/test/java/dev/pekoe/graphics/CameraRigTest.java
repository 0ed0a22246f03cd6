package dev.pekoe.graphics;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.pekoe.collision.Bounds;
import dev.pekoe.ecs.Entity;
import dev.pekoe.ecs.World;
import dev.pekoe.graphics.internal.ImageQuad;
import dev.pekoe.graphics.internal.Projection;
import dev.pekoe.graphics.internal.Viewport;
import dev.pekoe.math.Maths;
import dev.pekoe.motion.Position;
import dev.pekoe.motion.Rotation;
import dev.pekoe.motion.Velocity;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class CameraRigTest {
  private static final CameraRig RIG = new CameraRig(320, 180);
  private final World world = new World(0, 60);
  private final Entity hero = world.spawn(new Position(500, 500));

  private Camera follow(CameraRig rig, double x, double y) {
    world.set(hero, new Position(x, y));
    rig.follow(world, hero);
    return world.state(Camera.class);
  }

  @Test
  void itMovesOnlyWhenTheEntityLeavesTheDeadZone() {
    CameraRig rig = RIG.deadZone(40, 20);
    follow(rig, 500, 500);
    assertThat(follow(rig, 520, 490)).isEqualTo(new Camera(500, 500, 1));
    assertThat(follow(rig, 530, 480)).isEqualTo(new Camera(510, 490, 1));
  }

  @Test
  void itEasesTowardsWhereTheEntityIsGoing() {
    world.add(hero, new Velocity(100, 100));
    assertThat(follow(RIG.lookAhead(0.5, 0).eased(0.5), 500, 500))
        .isEqualTo(new Camera(525, 500, 1));
  }

  @Test
  void theViewStaysWithinItsLimitsAtItsZoomAndCentresSmallOnes() {
    world.setState(new Camera(0, 0, 2));
    CameraRig rig = RIG.within(new Bounds(0, 0, 1000, 60));
    assertThat(follow(rig, 10, 500)).isEqualTo(new Camera(80, 30, 2));
    assertThat(follow(rig, 2000, -500)).isEqualTo(new Camera(920, 30, 2));
  }

  @Test
  void itTurnsWithItsEntityTheShortWayRound() {
    CameraRig rig = RIG.turning(0.5).eased(0.5);
    world.add(hero, new Rotation(2.5));
    assertThat(follow(rig, 0, 0).angle()).isEqualTo(3);
    world.set(hero, new Rotation(3.5 - Maths.TAU));
    assertThat(follow(rig, 0, 0).angle()).isCloseTo(3.5, within(1e-9));
  }

  @Test
  void aTurnedViewKeepsItsCornersWithinItsLimits() {
    world.setState(new Camera(0, 0, 1, 0.7));
    Camera camera = follow(RIG.within(new Bounds(0, 0, 1000, 1000)), 0, 0);
    assertThat(camera.toWorld(-160, 90).x()).isCloseTo(0, within(1e-9));
    assertThat(camera.toWorld(-160, -90).y()).isCloseTo(0, within(1e-9));
  }

  @Test
  void aFramedGroupIsNeverOutOfViewHoweverItMoves() {
    Random random = new Random(2);
    CameraRig rig = RIG.margin(20).eased(0.05);
    List<Entity> group =
        List.of(hero, world.spawn(new Position(0, 0)), world.spawn(new Position(0, 0)));
    for (int tick = 0; tick < 2000; tick++) {
      if (tick % 500 == 499) {
        world.setState(world.state(Camera.class).turned(random.nextDouble(7)));
      }
      double range = random.nextInt(10) == 0 ? 3000 : 100;
      world.set(
          group.get(random.nextInt(3)),
          new Position(random.nextDouble(range), random.nextDouble(range)));
      rig.frame(world, group);
      for (Entity one : group) {
        Position at = world.state(Camera.class).toScreen(world.get(one, Position.class));
        assertThat(Math.abs(at.x())).isLessThan(160);
        assertThat(Math.abs(at.y())).isLessThan(90);
      }
    }
  }

  @Test
  void aFramingZoomSettlesInItsRangeAndSkipsTheDead() {
    CameraRig rig = RIG.margin(20).eased(0.2).zoomBetween(0.25, 2);
    Entity other = world.spawn(new Position(1100, 500));
    rig.frame(world, List.of(hero, other));
    assertThat(world.state(Camera.class)).isEqualTo(new Camera(800, 500, 0.5));
    world.despawn(other);
    for (int tick = 0; tick < 60; tick++) {
      rig.frame(world, List.of(hero, other));
    }
    assertThat(world.state(Camera.class).zoom()).isEqualTo(2);
    assertThat(world.state(Camera.class).x()).isCloseTo(500, within(0.01));
  }

  @Test
  void inPixelArtWhatTheCameraFollowsNeverTrembles() {
    Projection view = new Projection();
    view.viewport = Viewport.fit(320, 180, 1100, 700, true);
    assertThat(List.of(view.viewport.pixelWidth(), view.viewport.pixelHeight()))
        .containsExactly(960, 540);
    Random random = new Random(1);
    for (int i = 0; i < 1000; i++) {
      double x = random.nextInt(60_000) / 60.0;
      view.look(x, 0, 1);
      assertThat(new ImageQuad().turn(0, true).place(view.uprightX(x), 0, 48, 48).x).isEqualTo(480);
    }
  }
}
