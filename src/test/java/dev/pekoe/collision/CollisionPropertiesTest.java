package dev.pekoe.collision;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.pekoe.collision.Oracle.Shape;
import dev.pekoe.ecs.Entity;
import dev.pekoe.motion.Position;
import dev.pekoe.motion.Velocity;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.ToDoubleFunction;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;

class CollisionPropertiesTest {
  @Property(seed = "4", tries = 1000)
  void pairsAndTheirPhasesMatchAllPairs(
      @ForAll Layout layout,
      @ForAll @IntRange(min = 1, max = 400) int count,
      @ForAll boolean layered,
      @ForAll long seed) {
    Random random = new Random(seed);
    Scene scene = layout.fill(count, random, layered);
    Set<CollisionEvent> before = Set.of();
    for (int tick = 0; tick < 3; tick++) {
      scene.tick();
      List<CollisionEvent> expected = Oracle.allPairs(scene.world);
      assertThat(scene.pairs()).isEqualTo(expected);
      Set<CollisionEvent> live = new HashSet<>(before);
      for (int i = 0; i < scene.events.endedCount(); i++) {
        assertThat(live.remove(scene.events.ended(i))).isTrue();
      }
      for (int i = 0; i < expected.size(); i++) {
        assertThat(scene.events.began(i))
            .isEqualTo(!before.contains(expected.get(i)))
            .isEqualTo(live.add(expected.get(i)));
      }
      assertThat(live).hasSameSizeAs(expected);
      before = live;
      for (Entity entity : scene.world.query(Position.class).entities()) {
        Position at = scene.at(entity);
        if (random.nextInt(8) == 0) {
          scene.world.despawn(entity);
          scene.box(at.x(), at.y(), 20, 20);
        } else {
          scene.world.set(entity, new Position(at.x(), at.y() + random.nextInt(-3, 4)));
        }
      }
    }
  }

  @Property(seed = "5", tries = 300)
  void contactsPartTheShapesAndLieInBoth(@ForAll long seed) {
    Scene scene = Layout.CLUSTERS.fill(30, new Random(seed), false);
    scene.tick();
    for (CollisionEvent pair : scene.events) {
      Shape a = Oracle.of(scene.world, pair.entityA());
      Shape b = Oracle.of(scene.world, pair.entityB());
      Contact contact = scene.events.contact(a.entity(), b.entity());
      Shape point = Oracle.box(contact.x(), contact.y(), 0, 0);
      assertThat(contact.depth()).isCloseTo(-Oracle.gap(a, b), within(1e-9));
      assertThat(
              Oracle.gap(
                  a,
                  b.moved(
                      contact.normalX() * contact.depth(), contact.normalY() * contact.depth())))
          .isCloseTo(0, within(1e-9));
      assertThat(Math.max(Oracle.gap(point, a), Oracle.gap(point, b))).isLessThan(1e-9);
      assertThat(scene.events.contact(b.entity(), a.entity()).normalX())
          .isCloseTo(-contact.normalX(), within(0.0));
    }
  }

  @Property(seed = "6", tries = 200)
  void sweepsMatchASearchAlongThePaths(@ForAll long seed, @ForAll boolean layered) {
    Random random = new Random(seed);
    Scene scene = Layout.UNIFORM.fill(24, random, layered);
    List<Shape> starts = Oracle.all(scene.world);
    for (Shape shape : starts) {
      double speed = random.nextInt(3) * 4000.0;
      scene.world.add(
          shape.entity(),
          new Velocity(
              speed * random.nextDouble(-1, 1),
              speed * random.nextInt(2) * random.nextDouble(-1, 1)));
      if (random.nextBoolean()) {
        scene.world.add(shape.entity(), new Fast());
      }
    }
    scene.tick();
    Map<CollisionEvent, Double> expected = new LinkedHashMap<>();
    for (int i = 0; i < starts.size(); i++) {
      for (Shape b : starts.subList(i + 1, starts.size())) {
        double time = expectedTime(scene, starts.get(i), b);
        if (time <= 1 && Oracle.mayMeet(starts.get(i), b)) {
          expected.put(new CollisionEvent(starts.get(i).entity(), b.entity()), time);
        }
      }
    }
    assertThat(scene.pairs()).containsExactlyElementsOf(expected.keySet());
    List<Double> times = new ArrayList<>();
    scene.events.between(
        Position.class,
        Position.class,
        (a, b) -> {
          times.add(scene.events.contact(a, b).time());
          assertThat(scene.events.contact(a, b).time())
              .isCloseTo(expected.get(new CollisionEvent(a, b)), within(1e-7));
        });
    assertThat(times).isSorted().hasSize(expected.size());
  }

  private static double expectedTime(Scene scene, Shape a, Shape b) {
    double dx = (scene.velocity(a.entity()).dx() - scene.velocity(b.entity()).dx()) / 60;
    double dy = (scene.velocity(a.entity()).dy() - scene.velocity(b.entity()).dy()) / 60;
    if (scene.world.has(a.entity(), Fast.class) || scene.world.has(b.entity(), Fast.class)) {
      return Oracle.firstTouch(a, dx, dy, b);
    }
    return Oracle.gap(a.moved(dx, dy), b) < 0 ? 1 : Double.POSITIVE_INFINITY;
  }

  @Property(seed = "7", tries = 600)
  void queriesMatchTestingEveryShape(
      @ForAll Layout layout,
      @ForAll @IntRange(min = 2, max = 300) int count,
      @ForAll boolean layered,
      @ForAll long seed) {
    Random random = new Random(seed);
    Scene scene = layout.fill(count, random, layered);
    List<Shape> all = Oracle.all(scene.world);
    for (int i = 0; i < 6; i++) {
      int mask = i % 2 == 0 ? -1 : random.nextInt(8);
      List<Shape> shapes = all.stream().filter(shape -> (shape.layers() & mask) != 0).toList();
      Shape near = all.get(random.nextInt(1, count));
      double size = Math.pow(3000, random.nextDouble());
      double x = near.x() + size * random.nextDouble(-0.5, 0.5);
      double y = near.y() + size * random.nextDouble(-0.5, 0.5);
      assertFinds(shapes, Oracle.box(x, y, 0, 0), found -> scene.space.atPoint(x, y, mask, found));
      assertFinds(
          shapes,
          Oracle.box(x, y, size, size / 3),
          found -> scene.space.inBox(x, y, size, size / 3, mask, found));
      assertFinds(
          shapes,
          Oracle.circle(x, y, size),
          found -> scene.space.inCircle(x, y, size, mask, found));
      Shape point = Oracle.box(x, y, 0, 0);
      double reach = i < 3 ? size : Double.POSITIVE_INFINITY;
      assertBest(
          scene,
          shapes,
          scene.space.nearest(x, y, reach, mask),
          shape -> Math.max(0, Oracle.gap(point, shape)),
          reach);
      double dx = size * random.nextDouble(-2, 2);
      double dy = size * random.nextInt(2) * random.nextDouble(-2, 2);
      // A shape without area has no inside for the search to find.
      if (layout != Layout.ON_WHOLE_NUMBERS) {
        assertBest(
            scene,
            shapes,
            scene.space.ray(x, y, x + dx, y + dy, mask),
            shape -> Oracle.firstTouch(point, dx, dy, shape),
            1);
      }
    }
  }

  private static void assertFinds(
      List<Shape> shapes, Shape area, Consumer<Consumer<Entity>> query) {
    List<Entity> found = new ArrayList<>();
    query.accept(found::add);
    assertThat(found)
        .isEqualTo(
            shapes.stream()
                .filter(shape -> Oracle.gap(area, shape) < 0)
                .map(Shape::entity)
                .toList());
  }

  private static void assertBest(
      Scene scene, List<Shape> shapes, Entity found, ToDoubleFunction<Shape> score, double limit) {
    double best = shapes.stream().mapToDouble(score).min().orElse(Double.NaN);
    assertThat(found != null).isEqualTo(best <= limit);
    if (found != null) {
      assertThat(score.applyAsDouble(Oracle.of(scene.world, found))).isCloseTo(best, within(1e-6));
    }
  }
}
