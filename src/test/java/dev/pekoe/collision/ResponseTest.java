package dev.pekoe.collision;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.pekoe.ecs.Component;
import dev.pekoe.ecs.Entity;
import dev.pekoe.input.Player;
import dev.pekoe.motion.Position;
import dev.pekoe.motion.Velocity;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ResponseTest {
  private static final Bounce ELASTIC = new Bounce(1, 1);

  private final Scene scene = new Scene().responding();

  private static int countBounces(
      Scene scene, Class<? extends Component> off, int ticks, Runnable afterEach) {
    int[] bounces = {0};
    for (int tick = 0; tick < ticks; tick++) {
      scene.tick();
      scene.events.bouncedBetween(Bounce.class, off, (ball, solid) -> bounces[0]++);
      afterEach.run();
    }
    return bounces[0];
  }

  @Test
  void aFastBallNeverPassesAThinWall() {
    for (int offset = 0; offset < 100; offset++) {
      Scene shot = new Scene().responding();
      shot.box(300, 0, 2, 4000, new Solid());
      Entity ball = shot.circle(offset, 0, 4, new Velocity(6000, 0), new Fast(), ELASTIC);
      int[] began = {0};
      int bounces =
          countBounces(
              shot,
              Solid.class,
              8,
              () -> {
                assertThat(shot.at(ball).x()).isLessThanOrEqualTo(295 + 1e-5);
                shot.events.beganBetween(Bounce.class, Solid.class, (a, b) -> began[0]++);
              });
      assertThat(List.of(bounces, began[0])).containsExactly(1, 1);
      assertThat(shot.velocity(ball)).isEqualTo(new Velocity(-6000, 0));
    }
  }

  @ParameterizedTest
  @ValueSource(doubles = {-30, 30})
  void aBallInsideAWallLeavesAndTurnsOnlyIfApproaching(double dx) {
    scene.box(50, 0, 100, 400, new Solid());
    Entity ball = scene.circle(-7, 0, 10, new Velocity(dx, 5), ELASTIC);
    assertThat(countBounces(scene, Solid.class, 10, () -> {})).isEqualTo(dx > 0 ? 1 : 0);
    assertThat(scene.velocity(ball)).isEqualTo(new Velocity(-30, 5));
    assertThat(scene.at(ball).x()).isLessThan(-10);
  }

  @Test
  void aPaddlesEndAtTwiceTheBallsSpeedBouncesItOnce() {
    scene.box(0, 0, 16, 100, new Solid(), new Player(), new Velocity(0, 600));
    Entity ball = scene.circle(0, 93, 8, new Velocity(0, 300), ELASTIC);
    assertThat(countBounces(scene, Player.class, 60, () -> {})).isEqualTo(1);
    assertThat(scene.velocity(ball)).isEqualTo(new Velocity(0, 900));
  }

  @Test
  void aBallPinnedAgainstAWallBouncesOnceAndStaysInTheCourt() {
    for (int offset = 0; offset < 10; offset++) {
      Scene court = new Scene().responding();
      court.box(0, 201, 4000, 2, new Solid());
      court.box(
          0, 100 + offset, 16, 100, new Solid(), new Player(), new Slide(), new Velocity(0, 600));
      Entity ball = court.circle(0, 192, 8, new Velocity(10, 0), new Fast(), ELASTIC);
      int bounces =
          countBounces(
              court,
              Player.class,
              60,
              () -> {
                assertThat(court.at(ball).y()).isLessThanOrEqualTo(192 + 1e-5);
                assertThat(court.velocity(ball).speed()).isLessThan(1300);
              });
      assertThat(bounces).isEqualTo(1);
    }
  }

  @ParameterizedTest
  @CsvSource({
    "false, 120, 0",
    "false, 300, 0.1",
    "false, 7, 1e6",
    "true, 120, 0",
    "true, 300, 0.1"
  })
  void aShapeSlidesOverFiftyAbuttingBoxes(boolean round, double speed, double origin) {
    IntStream.range(0, 50)
        .forEach(i -> scene.box(origin + 16 * (49 - i), origin + 8, 16, 16, new Solid()));
    Entity slider =
        round ? scene.circle(origin, origin - 6, 6) : scene.box(origin, origin - 6, 12, 12);
    scene.world.add(slider, new Slide());
    for (int tick = 1; tick * speed / 60 < 780; tick++) {
      scene.world.add(slider, new Velocity(speed, 200));
      scene.tick();
      assertThat(scene.at(slider).x()).isCloseTo(origin + tick * speed / 60, within(1e-3));
      assertThat(scene.at(slider).y()).isCloseTo(origin - 6, within(1e-6));
      assertThat(scene.world.get(slider, Slide.class))
          .isEqualTo(new Slide(false, false, false, true));
    }
  }

  @ParameterizedTest
  @CsvSource({"0, 0", "-6, 0", "-36, 600", "6, 0"})
  void aBoxThatDropsOnAJoinLandsAndKeepsItsSidewaysSpeed(double x, double dx) {
    scene.box(500, 8, 1000, 16, new Solid());
    scene.box(-500, 8, 1000, 16, new Solid());
    Entity box = scene.box(x, -36, 12, 12, new Slide(), new Velocity(dx, 600));
    IntStream.range(0, 10).forEach(i -> scene.tick());
    assertThat(scene.at(box).y()).isEqualTo(-6);
    assertThat(scene.velocity(box)).isEqualTo(new Velocity(dx, 0));
  }

  @Test
  void blockedSidesAreSteadyAtRestAndClearOnLeaving() {
    scene.box(0, 10, 200, 20, new Solid());
    scene.box(30, -50, 20, 100, new Solid());
    Entity box = scene.box(0, -20, 10, 10, new Slide(), new Velocity(9000, 9000));
    for (int tick = 0; tick < 20; tick++) {
      scene.tick();
      assertThat(scene.at(box)).isEqualTo(new Position(15, -5));
      assertThat(scene.world.get(box, Slide.class)).isEqualTo(new Slide(false, true, false, true));
    }
    scene.world.set(box, new Velocity(-60, -60));
    scene.tick();
    assertThat(scene.world.get(box, Slide.class)).isEqualTo(new Slide());
  }

  @Test
  void aSliderPassesSolidsThatItsMaskLeavesOut() {
    scene.box(10, 0, 4, 100, new Solid(), new CollisionLayers(2, -1));
    Entity ghost =
        scene.box(0, 0, 4, 4, new Slide(), new Velocity(1200, 0), new CollisionLayers(1, 1));
    scene.tick();
    assertThat(scene.at(ghost).x()).isEqualTo(20);
  }

  @Test
  void circlesWithOneCentrePartAlongX() {
    Entity a = scene.circle(5, 5, 10, new Velocity(0, 0), ELASTIC);
    Entity b = scene.circle(5, 5, 10, new Velocity(0, 0), ELASTIC);
    scene.tick();
    assertThat(List.of(scene.at(a), scene.at(b)))
        .containsExactly(new Position(-5, 5), new Position(15, 5));
  }

  @ParameterizedTest
  @CsvSource({"1, 200, false", "3, 200, false", "1, 9000, true", "0.2, 9000, true"})
  void aGlancingElasticHitKeepsTangentSpeedMomentumAndEnergy(
      double mass, double speed, boolean fast) {
    Entity a = scene.circle(-100, 13, 10, new Velocity(speed, 0), ELASTIC);
    Entity b = scene.circle(0, 0, 10, new Velocity(0, 0), new Bounce(mass, 1));
    if (fast) {
      scene.world.add(a, new Fast());
    }
    Contact contact = new Contact();
    scene.systems.add(
        "note",
        world ->
            scene.events.beganBetween(
                Bounce.class, Bounce.class, (p, q) -> scene.events.contact(p, q, contact)));
    IntStream.range(0, 60).forEach(i -> scene.tick());
    Velocity first = scene.velocity(a);
    Velocity second = scene.velocity(b);
    assertThat(second.speed()).isGreaterThan(speed / 4);
    assertThat((first.dx() + mass * second.dx()) / speed).isCloseTo(1, within(1e-9));
    assertThat(first.dy() + mass * second.dy()).isCloseTo(0, within(1e-9));
    assertThat((Math.pow(first.speed(), 2) + mass * Math.pow(second.speed(), 2)) / (speed * speed))
        .isCloseTo(1, within(1e-9));
    assertThat(first.dy() * contact.normalX() - first.dx() * contact.normalY())
        .isCloseTo(-speed * contact.normalY(), within(1e-9));
    assertThat(second.dy() * contact.normalX() - second.dx() * contact.normalY())
        .isCloseTo(0, within(1e-9));
  }

  @Test
  void restitutionScalesTheRebound() {
    scene.box(20, 0, 10, 100, new Solid());
    Entity ball = scene.circle(0, 0, 5, new Velocity(400, 10), new Bounce(1, 0.25));
    IntStream.range(0, 5).forEach(i -> scene.tick());
    assertThat(scene.velocity(ball)).isEqualTo(new Velocity(-100, 10));
  }

  @Property(seed = "8", tries = 15)
  void fastBallsNeverLeaveABoxOfThinWalls(@ForAll long seed) {
    Random random = new Random(seed);
    Scene room = new Scene().responding();
    for (int side : new int[] {-101, 101}) {
      room.box(side, 0, 2, 204, new Solid());
      room.box(0, side, 204, 2, new Solid());
    }
    for (int i = 0; i < 25; i++) {
      room.circle(
          random.nextDouble(-80, 80),
          random.nextDouble(-80, 80),
          random.nextDouble(2, 15),
          Velocity.towards(random.nextDouble(7), random.nextDouble(5000)),
          new Fast(),
          new Bounce(random.nextDouble(1, 9), 1));
    }
    for (int tick = 0; tick < 200; tick++) {
      room.tick();
      room.world
          .query(Position.class, CircleCollider.class)
          .forEach(
              (ball, at, circle) ->
                  assertThat(Math.max(Math.abs(at.x()), Math.abs(at.y())) + circle.radius())
                      .isLessThan(100.001));
    }
  }

  @Test
  void confinedEntitiesStopOrBounceAtTheBounds() {
    scene.world.setState(new Bounds(0, 0, 100, 100));
    scene.systems.add("confine", Response::confine);
    Entity stops = scene.box(90, 20, 10, 10, new Velocity(600, 0), new Confined(0), new Slide());
    Entity bounces = scene.circle(50, 8, 5, new Velocity(0, -600), new Confined(0.5));
    Entity leaving = scene.circle(2, 70, 5, new Velocity(6, 0), new Confined(1));
    scene.tick();
    assertThat(List.of(scene.at(stops), scene.at(bounces), scene.at(leaving)))
        .containsExactly(new Position(95, 20), new Position(50, 8.5), new Position(5, 70));
    assertThat(List.of(scene.velocity(stops), scene.velocity(bounces), scene.velocity(leaving)))
        .containsExactly(new Velocity(0, 0), new Velocity(0, 300), new Velocity(6, 0));
    assertThat(scene.world.get(stops, Slide.class).blockedRight()).isTrue();
  }
}
