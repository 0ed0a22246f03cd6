package dev.pekoe.collision;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.pekoe.ecs.Entity;
import dev.pekoe.motion.Position;
import dev.pekoe.motion.Velocity;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

/** A fast body that rebounds within a tick. */
class TruePathTest {
  private static final Bounce ELASTIC = new Bounce(1, 1);

  private final Scene scene = new Scene().responding();
  private final Entity wall = scene.box(56, 0, 2, 400, new Solid());

  /** It reaches the wall at (50, 25), a quarter into the tick, and ends at (-100, 100). */
  private final Entity ball = scene.circle(0, 0, 5, new Velocity(12000, 6000), new Fast(), ELASTIC);

  @Test
  void itNeitherMovesNorMeetsWhatIsBehindTheWall() {
    Entity behind = scene.circle(100, 50, 10, new Velocity(0, 0), ELASTIC);
    scene.box(150, 75, 10, 10);
    scene.tick();
    assertThat(scene.velocity(behind)).isEqualTo(new Velocity(0, 0));
    assertThat(scene.at(behind)).isEqualTo(new Position(100, 50));
    assertThat(scene.pairs()).containsExactly(new CollisionEvent(wall, ball));
    scene.tick();
    assertThat(scene.events.endedCount()).isEqualTo(1);
  }

  @Test
  void itMeetsWhatIsOnTheNewPathInOrderOfTime() {
    Entity later = scene.box(-60, 80, 10, 10);
    Entity sooner = scene.box(-10, 55, 10, 10);
    scene.systems.add(
        "check",
        world -> {
          List<Entity> met = new ArrayList<>();
          scene.events.beganBetween(Fast.class, Collider.class, (fast, other) -> met.add(other));
          assertThat(met).containsExactly(wall, sooner, later);
          assertThat(scene.events.contact(ball, wall).time()).isCloseTo(0.25, within(1e-6));
          Contact contact = scene.events.contact(ball, sooner);
          assertThat(contact.time()).isCloseTo(0.5, within(1e-6));
          assertThat(contact.x()).isCloseTo(-5, within(1e-3));
        });
    scene.tick();
  }

  @Test
  void itStrikesABodyOnTheNewPathWhichStrikesTheNext() {
    double far = 10 / Math.sqrt(5);
    Entity first = scene.circle(-2 * far, 50 + far, 5, new Velocity(0, 0), ELASTIC);
    Entity second = scene.circle(-50 - 4 * far, 75 + 2 * far, 5, new Velocity(0, 0), ELASTIC);
    scene.tick();
    assertThat(scene.at(ball).x()).isCloseTo(0, within(1e-3));
    assertThat(scene.velocity(ball).speed()).isLessThan(1e-3);
    assertThat(scene.velocity(first).speed()).isLessThan(1e-3);
    assertThat(scene.at(second).x()).isCloseTo(-100 - 4 * far, within(1e-3));
    assertThat(scene.velocity(second).dx()).isCloseTo(-12000, within(1e-3));
  }

  @Property(seed = "41", tries = 40)
  void fastBallsInARoomKeepTheirEnergyAndNeverOverlap(@ForAll long seed) {
    Random random = new Random(seed);
    Scene room = new Scene().responding().within(new Bounds(0, 0, 300, 300));
    room.circle(150, 150, 20, new Solid());
    List<Entity> balls = new ArrayList<>();
    for (int i = 0; i < 12; i++) {
      Velocity velocity = Velocity.towards(random.nextDouble(7), random.nextDouble(9000));
      balls.add(
          room.circle(
              20 + 23 * i, 30, 10, velocity, new Fast(), new Confined(1), new Bounce(1 + i, 1)));
    }
    double before = energy(room, balls);
    for (int tick = 0; tick < 100; tick++) {
      room.tick();
      List<Oracle.Shape> shapes = Oracle.all(room.world);
      for (int i = 0; i < shapes.size(); i++) {
        for (int j = 0; j < i; j++) {
          assertThat(Oracle.gap(shapes.get(i), shapes.get(j))).isGreaterThan(-1e-3);
        }
      }
    }
    assertThat(energy(room, balls) / before).isCloseTo(1, within(1e-6));
  }

  private static double energy(Scene room, List<Entity> balls) {
    return balls.stream()
        .mapToDouble(
            b -> room.world.get(b, Bounce.class).mass() * Math.pow(room.velocity(b).speed(), 2))
        .sum();
  }
}
