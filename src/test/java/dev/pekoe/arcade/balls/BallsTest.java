package dev.pekoe.arcade.balls;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.pekoe.app.Session;
import dev.pekoe.arcade.balls.Sandbox.Touching;
import dev.pekoe.collision.Bounce;
import dev.pekoe.collision.CircleCollider;
import dev.pekoe.collision.CollisionEvents;
import dev.pekoe.ecs.Entity;
import dev.pekoe.ecs.World;
import dev.pekoe.graphics.Camera;
import dev.pekoe.input.Action;
import dev.pekoe.input.Controls;
import dev.pekoe.motion.Position;
import dev.pekoe.motion.Velocity;
import dev.pekoe.testkit.Playtest;
import java.util.List;
import java.util.Map;
import java.util.function.DoubleSupplier;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BallsTest {
  private static Session with(int count) {
    return new Session(new BallsGame(), 1, Map.of("n", count));
  }

  private static void tap(Session session, Action action) {
    session.controls().tap(action);
    session.step(1);
  }

  private static void assertInside(World world) {
    world
        .query(Position.class, CircleCollider.class)
        .forEach(
            (ball, at, circle) -> {
              assertThat(Math.min(at.x(), at.y())).isGreaterThanOrEqualTo(circle.radius());
              assertThat(Math.max(at.x(), at.y()))
                  .isLessThanOrEqualTo(Sandbox.side(world) - circle.radius());
            });
  }

  @ParameterizedTest
  @CsvSource({"10, 600", "225, 600", "10000, 4000"})
  void ballsStartWhollyInsideASceneThatKeepsTheirDensity(int count, double side) {
    Session session = with(count);
    assertThat(session.world().entityCount()).isEqualTo(count);
    assertThat(session.simulation().camera()).isEqualTo(new Camera(side / 2, side / 2, 600 / side));
    assertInside(session.world());
    session
        .world()
        .query(CircleCollider.class, Velocity.class)
        .forEach(
            (ball, circle, velocity) -> {
              assertThat(circle.radius()).isBetween(5.0, 15.0);
              assertThat(Math.max(Math.abs(velocity.dx()), Math.abs(velocity.dy())))
                  .isLessThanOrEqualTo(200);
            });
  }

  @Test
  void ballsPassThroughEachOtherAreRedOnlyThenAndNeverStick() {
    Session session = with(60);
    World world = session.world();
    List<Entity> balls = world.query(Position.class).entities();
    Supplier<List<Double>> speeds =
        () -> balls.stream().map(ball -> world.get(ball, Velocity.class).speed()).toList();
    List<Double> before = speeds.get();
    for (int tick = 0; tick < 1000; tick++) {
      List<Position> places = balls.stream().map(ball -> world.get(ball, Position.class)).toList();
      session.step(1);
      assertInside(world);
      for (int i = 0; i < balls.size(); i++) {
        Entity ball = balls.get(i);
        assertThat(world.get(ball, Position.class)).isNotEqualTo(places.get(i));
        assertThat(world.get(ball, Touching.class).any())
            .isEqualTo(
                balls.stream()
                    .anyMatch(other -> !other.equals(ball) && overlap(world, ball, other)));
      }
    }
    assertThat(speeds.get()).isEqualTo(before);
  }

  private static boolean overlap(World world, Entity a, Entity b) {
    Position first = world.get(a, Position.class);
    Position second = world.get(b, Position.class);
    return Math.hypot(first.x() - second.x(), first.y() - second.y())
        < world.get(a, CircleCollider.class).radius() + world.get(b, CircleCollider.class).radius();
  }

  @ParameterizedTest
  @CsvSource({"10, 590, 1", "9.9, 300, 0", "300, 590.1, 0"})
  void aClickAddsABallOnlyIfItFits(double x, double y, int added) {
    Session session = with(0);
    session.controls().point(x, y);
    session.controls().holdPointer(true);
    session.step(3);
    assertThat(session.world().entityCount()).isEqualTo(added);
  }

  @Test
  void theCountStopsAtTheLimit() {
    Session session = with(30_000);
    tap(session, Sandbox.MORE);
    tap(session, Sandbox.ADD);
    assertThat(session.world().entityCount()).isEqualTo(200_000);
    tap(session, Sandbox.FEWER);
    assertThat(session.world().indexLimit()).isEqualTo(200_000);
    assertThat(session.world().entityCount()).isEqualTo(20_000);
  }

  @Test
  void pausedBallsMoveOnlyOnAStepWhileTheViewStillZooms() {
    Session session = with(1);
    Entity ball = session.world().query(Position.class).single();
    Position start = session.world().get(ball, Position.class);
    tap(session, Sandbox.FREEZE);
    tap(session, Sandbox.ZOOM_IN);
    session.step(100);
    assertThat(session.world().get(ball, Position.class)).isEqualTo(start);
    assertThat(session.simulation().camera().zoom()).isCloseTo(1.5, within(1e-6));
    tap(session, Sandbox.STEP);
    session.step(10);
    assertThat(session.world().get(ball, Position.class).x())
        .isEqualTo(start.x() + session.world().get(ball, Velocity.class).dx() * 0.01);
  }

  @Test
  void solidBallsUnderGravityKeepTheirEnergyAndStayInside() {
    Session session = with(200);
    World world = session.world();
    tap(session, Sandbox.SOLID);
    tap(session, Sandbox.GRAVITY);
    DoubleSupplier energy =
        () ->
            world.query(Bounce.class).entities().stream()
                .mapToDouble(
                    ball ->
                        world.get(ball, Bounce.class).mass()
                            * (Math.pow(world.get(ball, Velocity.class).speed(), 2) / 2
                                + 500 * (600 - world.get(ball, Position.class).y())))
                .sum();
    double before = energy.getAsDouble();
    session.step(6000);
    assertInside(world);
    assertThat(energy.getAsDouble() / before).isBetween(0.3, 1.5);
  }

  @Test
  void whileFrozenTheCountAndTheColoursFollowTheBalls() {
    Playtest game = Playtest.start(new BallsGame(), 1, Map.of("n", 100)).tap(Sandbox.FREEZE).run(2);
    World frozen = game.tap(Sandbox.MORE).run(2).world();
    int contacts = frozen.state(Sandbox.Tally.class).contacts();
    assertThat(contacts).isGreaterThan(100).isEqualTo(CollisionEvents.of(frozen).size());
    frozen
        .query(Sandbox.Touching.class)
        .forEach(
            (ball, touching) ->
                assertThat(touching.any())
                    .isEqualTo(CollisionEvents.of(frozen).involves(ball.index())));
  }

  @Test
  void zoomedInADragPansAndOnlyAClickAddsABall() {
    Session zoomed = new Session(new BallsGame(), 1, Map.of("n", 0));
    Controls controls = zoomed.controls();
    controls.tap(Sandbox.ZOOM_IN);
    zoomed.step(200);
    for (double to : new double[] {250, 300}) {
      controls.point(300, 300);
      controls.holdPointer(true);
      zoomed.step(1);
      controls.point(to, 300);
      zoomed.step(1);
      controls.holdPointer(false);
      zoomed.step(1);
      assertThat(zoomed.world().state(View.class).x()).isCloseTo(350, within(1e-6));
      assertThat(zoomed.world().entityCount()).isEqualTo(to == 300 ? 1 : 0);
    }
  }
}
