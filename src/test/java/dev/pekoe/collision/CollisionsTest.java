package dev.pekoe.collision;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.sun.management.ThreadMXBean;
import dev.pekoe.collision.internal.contact.ContactManager;
import dev.pekoe.ecs.Component;
import dev.pekoe.ecs.Entity;
import dev.pekoe.ecs.Schedule;
import dev.pekoe.motion.Position;
import dev.pekoe.motion.Velocity;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;

class CollisionsTest {
  record Bullet() implements Component {}

  record Target() implements Component {}

  private final Scene scene = new Scene();

  @Test
  void shapesThatOnlyTouchDoNotCollide() {
    scene.box(0, 0, 10, 10);
    scene.box(10, 0, 10, 10);
    scene.circle(0, 10, 5);
    scene.circle(-6, 18, 5);
    scene.circle(18, -9, 5);
    scene.tick();
    assertThat(scene.pairs()).isEmpty();
  }

  @Test
  void shapesAcrossFourCellsGiveOneEvent() {
    scene.box(-100, -100, 20, 20);
    Entity a = scene.box(0, 0, 20, 20);
    Entity b = scene.box(1, 1, 20, 20);
    scene.tick();
    assertThat(scene.events).containsExactly(new CollisionEvent(a, b));
  }

  @Test
  void eventsAreEmptyUntilDetectionInEachTick() {
    scene.box(0, 0, 5, 5);
    scene.box(0, 0, 5, 5);
    scene.tick();
    new Schedule()
        .add("early", world -> assertThat(scene.events).isEmpty())
        .add("collide", Collisions::detect)
        .tick(scene.world);
    assertThat(scene.events.began(0)).isFalse();
  }

  @Test
  void aBulletOverTwoRocksScoresOnceAndThenOnlyEnds() {
    scene.box(0, 0, 10, 10, new Target());
    Entity bullet = scene.box(10, 0, 14, 2, new Bullet());
    scene.box(20, 0, 10, 10, new Target());
    List<Entity> hitters = new ArrayList<>();
    scene.systems.add(
        "hit",
        world ->
            scene.events.between(
                Bullet.class,
                Target.class,
                (first, second) -> {
                  hitters.add(first);
                  world.despawn(first);
                }));
    scene.tick();
    scene.tick();
    assertThat(hitters).containsExactly(bullet);
    assertThat(scene.events).isEmpty();
    assertThat(scene.events.endedCount()).isEqualTo(2);
    scene.tick();
    assertThat(scene.events.endedCount()).isZero();
  }

  @Test
  void anEntityThatDiesOnTheTickOfItsHitCanStillBeRead() {
    Entity bullet = scene.box(0, 0, 4, 4, new Bullet());
    Entity target = scene.box(3, 0, 4, 4, new Target());
    scene
        .systems
        .add("expire", world -> world.despawn(bullet))
        .add("reuse its index", world -> world.spawn(new Bullet()))
        .add(
            "read",
            world -> {
              assertThat(scene.events).containsExactly(new CollisionEvent(bullet, target));
              assertThat(List.of(world.isAlive(bullet), world.isAlive(target)))
                  .containsExactly(false, true);
              assertThat(scene.events.contact(bullet, target).depth()).isEqualTo(1);
              scene.events.between(
                  Bullet.class,
                  Target.class,
                  (a, b) -> {
                    throw new AssertionError(a + " is not the bullet that hit");
                  });
            });
    scene.tick();
  }

  @Test
  void losingAColliderEndsItsContactOnce() {
    Entity a = scene.box(0, 0, 5, 5, new Bullet());
    Entity b = scene.box(0, 0, 5, 5, new Target());
    List<Entity> parted = new ArrayList<>();
    scene.systems.add(
        "note",
        world ->
            scene.events.endedBetween(
                Target.class, Bullet.class, (first, second) -> parted.add(first)));
    scene.tick();
    scene.world.remove(a, Collider.class);
    scene.tick();
    scene.tick();
    assertThat(parted).containsExactly(b);
  }

  @Test
  void aFastBulletStopsAtTheNearestRock() {
    scene.circle(80, 0, 3, new Target());
    Entity near = scene.circle(30, 0, 3, new Target());
    scene.circle(0, 0, 1, new Bullet(), new Fast(), new Velocity(6000, 0));
    List<Object> hits = new ArrayList<>();
    scene.systems.add(
        "hit",
        world ->
            scene.events.between(
                Bullet.class,
                Target.class,
                (bullet, rock) -> {
                  Contact contact = scene.events.contact(bullet, rock);
                  hits.addAll(
                      List.of(
                          rock,
                          Math.round(contact.time() * 100),
                          Math.round(contact.x()),
                          contact.normalX()));
                  world.despawn(bullet);
                }));
    scene.tick();
    assertThat(hits).containsExactly(near, 26L, 27L, 1.0);
  }

  @Test
  void aRayGivesItsPointAndNormalAndQueriesNest() {
    Entity wall = scene.box(50, 0, 10, 100);
    Contact hit = new Contact();
    assertThat(scene.space.ray(0, 0, 90, 30, CollisionLayers.ALL, hit)).isEqualTo(wall);
    assertThat(List.of(hit.x(), hit.y(), hit.time(), hit.normalX()))
        .containsExactly(45.0, 15.0, 0.5, -1.0);
    Entity other = scene.box(50, 0, 4, 4);
    List<Entity> found = new ArrayList<>();
    scene.space.atPoint(50, 0, -1, outer -> scene.space.atPoint(50, 0, -1, found::add));
    assertThat(found).containsExactly(wall, other, wall, other);
    assertThatThrownBy(() -> scene.space.nearest(Double.NaN, 0, 1, -1))
        .hasMessageContaining("x of a query is NaN");
  }

  @Test
  void bulletsThatIgnoreEachOtherAreNeverCompared() {
    IntStream.range(0, 5000).forEach(i -> scene.box(i % 7, 0, 20, 20, new CollisionLayers(2, 1)));
    scene.box(0, 0, 20, 20);
    scene.tick();
    assertThat(scene.events.size()).isEqualTo(5000);
    assertThat(scene.world.service(ContactManager.class).pairs.tested).isEqualTo(5000);
  }

  @ParameterizedTest
  @EnumSource(mode = EnumSource.Mode.EXCLUDE, names = "ON_WHOLE_NUMBERS")
  void workAndMemoryFollowEntitiesPlusContacts(Layout layout) {
    int count = 50_000;
    Scene large = layout.fill(count, new Random(1), false);
    large.tick();
    ContactManager contacts = large.world.service(ContactManager.class);
    int buckets = 0;
    for (int i = 0; i < contacts.broadPhase.grids().count; i++) {
      buckets += contacts.broadPhase.grids().get(i).hash.buckets;
    }
    assertThat(contacts.pairs.tested).isLessThan(3 * (count + large.events.size()));
    assertThat(buckets).isLessThan(9 * count);
  }

  @Test
  void aSteadyTickAndAQueryAllocateNothingPerEntity() {
    Scene large = Layout.UNIFORM.fill(20_000, new Random(1), false).responding();
    large
        .world
        .query(Position.class)
        .forEach(
            (entity, at) -> {
              large.world.add(entity, new Velocity(0, 0));
              large.world.add(entity, new Bounce(1, 1));
            });
    int[] found = {0};
    large.systems.add("query", world -> large.space.inCircle(0, 0, 1e5, -1, entity -> found[0]++));
    IntStream.range(0, 3).forEach(i -> large.tick());
    ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
    long before = threads.getCurrentThreadAllocatedBytes();
    large.tick();
    assertThat(threads.getCurrentThreadAllocatedBytes() - before).isLessThan(10_000);
    assertThat(found[0]).isEqualTo(4 * 20_000);
  }

  @Test
  void tooManyContactsFailClearly() {
    IntStream.range(0, 20_000).forEach(i -> scene.box(0, 0, 5, 5));
    assertThatThrownBy(scene::tick)
        .hasMessageContaining("More than 5000000 pairs")
        .hasMessageContaining("CollisionLayers");
  }

  static Stream<Arguments> badValues() {
    return Stream.of(
        Arguments.of(new Position(Double.NaN, 0), "Position.x of entity 1000001 is NaN"),
        Arguments.of(
            new Position(0, Double.NEGATIVE_INFINITY), "Position.y of entity 1000001 is -Infinity"),
        Arguments.of(new Position(1e300, 0), "Position.x of entity 1000001 is 1.0E300"),
        Arguments.of(new Collider(-1, 1), "Collider.width of entity 1000001 is -1.0"),
        Arguments.of(
            new Collider(1, Double.POSITIVE_INFINITY),
            "Collider.height of entity 1000001 is Infinity"),
        Arguments.of(new CircleCollider(1), "entity 1000001 has both"),
        Arguments.of(new Bounce(0, 1), "Bounce.mass of entity 1000001 is 0.0"),
        Arguments.of(new Bounce(1, 2), "Bounce.restitution of entity 1000001 is 2.0"));
  }

  @ParameterizedTest
  @MethodSource("badValues")
  void badValuesNameTheEntityAndTheField(Component bad, String message) {
    scene.responding().box(0, 0, 1, 1);
    scene.box(0, 0, 1, 1, new Velocity(0, 0), bad);
    assertThatThrownBy(scene::tick).hasMessageContaining(message);
  }

  @Test
  void aBadRadiusIsNamed() {
    scene.circle(0, 0, -2);
    assertThatThrownBy(scene::tick)
        .hasMessageContaining("CircleCollider.radius of entity 1 is -2.0");
  }
}
