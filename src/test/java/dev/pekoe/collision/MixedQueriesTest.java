package dev.pekoe.collision;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.pekoe.ecs.Entity;
import dev.pekoe.motion.Position;
import dev.pekoe.motion.Velocity;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

/** Queries and contacts in random levels of tiles and entities, against testing every shape. */
class MixedQueriesTest {
  @Property(seed = "73", tries = 120)
  void overlapsAreThoseOfEveryShapeInEntityOrder(@ForAll long seed) {
    MixedLevel level = new MixedLevel(seed);
    Space space = level.scene.space;
    for (int i = 0; i < 10; i++) {
      Position at = level.anywhere();
      double x = at.x();
      double y = at.y();
      double size = level.size();
      int mask = level.mask();
      Oracle.Shape box = Oracle.box(x, y, size, size / 2);
      assertFinds(level, mask, Oracle.box(x, y, 0, 0), found -> space.atPoint(x, y, mask, found));
      assertFinds(level, mask, box, found -> space.inBox(x, y, size, size / 2, mask, found));
      assertFinds(
          level, mask, Oracle.circle(x, y, size), found -> space.inCircle(x, y, size, mask, found));
      assertThat(space.tilesInBox(x, y, size, size / 2, mask).stream().map(MixedLevel::cellOf))
          .containsExactlyElementsOf(cells(level.on(mask).filter(piece -> piece.overlaps(box))));
    }
  }

  private static void assertFinds(
      MixedLevel level, int mask, Oracle.Shape area, Consumer<Consumer<Entity>> query) {
    List<Entity> found = new ArrayList<>();
    query.accept(found::add);
    assertThat(found)
        .isEqualTo(
            level
                .on(mask)
                .filter(piece -> piece.overlaps(area))
                .map(MixedLevel.Piece::entity)
                .distinct()
                .sorted(Comparator.comparingInt(Entity::index))
                .toList());
  }

  private static List<String> cells(Stream<MixedLevel.Piece> pieces) {
    return pieces.map(MixedLevel.Piece::cell).filter(cell -> !cell.isEmpty()).toList();
  }

  @Property(seed = "74", tries = 120)
  void raysAndTheNearestAreTheBestOfEveryShape(@ForAll long seed) {
    MixedLevel level = new MixedLevel(seed);
    Space space = level.scene.space;
    for (int i = 0; i < 8; i++) {
      Position from = level.anywhere();
      Position to = level.anywhere();
      int mask = level.mask();
      double reach = i % 2 == 0 ? level.size() : Double.POSITIVE_INFINITY;
      Position point = i < 6 ? from : new Position(from.x() - 900 * level.size(), from.y());
      Entity nearest = space.nearest(point.x(), point.y(), reach, mask);
      assertBest(level, mask, nearest, piece -> piece.distance(point.x(), point.y()), reach);

      Contact hit = new Contact();
      Entity first = space.ray(from.x(), from.y(), to.x(), to.y(), mask, hit);
      double time = assertBest(level, mask, first, piece -> piece.entry(from, to), 1);
      if (first != null) {
        assertThat(hit.time()).isCloseTo(time, within(1e-6));
        String cell = hit.tile() == null ? "" : MixedLevel.cellOf(hit.tile());
        MixedLevel.Piece piece =
            level
                .on(mask)
                .filter(each -> each.entity().equals(first) && each.cell().equals(cell))
                .findFirst()
                .orElseThrow();
        assertThat(piece.distance(hit.x(), hit.y())).isLessThan(1e-5);
        if (hit.time() > 0) {
          assertThat(piece.distance(hit.x() + hit.normalX(), hit.y() + hit.normalY()))
              .isCloseTo(1, within(1e-4));
        }
      }
    }
  }

  private static double assertBest(
      MixedLevel level,
      int mask,
      Entity found,
      ToDoubleFunction<MixedLevel.Piece> score,
      double limit) {
    double best = level.on(mask).mapToDouble(score).min().orElse(Double.NaN);
    assertThat(found != null).isEqualTo(best <= limit);
    if (found != null) {
      Stream<MixedLevel.Piece> own = level.on(mask).filter(piece -> piece.entity().equals(found));
      assertThat(own.mapToDouble(score).min().orElseThrow()).isCloseTo(best, within(1e-6));
    }
    return best;
  }

  @Property(seed = "75", tries = 120)
  void aShapeFitsWhereNoSolidThatStopsItIsAndMeetsTheTilesThatItOverlaps(@ForAll long seed) {
    MixedLevel level = new MixedLevel(seed);
    Scene scene = level.scene;
    for (int i = 0; i < 8; i++) {
      Position at = level.anywhere();
      CollisionLayers own = new CollisionLayers(level.mask(), level.mask());
      Entity probe = scene.shape(i % 2 == 0, at.x(), at.y(), level.size(), own, new Footing());
      scene.tick();
      Oracle.Shape shape = Oracle.of(scene.world, probe);
      List<MixedLevel.Piece> met =
          level
              .on(own.mask())
              .filter(piece -> (piece.layers().mask() & own.layers()) != 0 && piece.overlaps(shape))
              .toList();
      assertThat(scene.space.fits(probe, at.x(), at.y()))
          .isEqualTo(met.stream().noneMatch(piece -> piece.solid() && !piece.oneWay()));
      List<String> tiles = new ArrayList<>();
      scene.events.betweenTiles(
          Footing.class, CollisionLayers.class, (body, tile) -> tiles.add(MixedLevel.cellOf(tile)));
      assertThat(tiles)
          .containsExactlyInAnyOrderElementsOf(
              cells(met.stream().filter(piece -> !(piece.solid() && piece.oneWay()))));
      scene.world.despawn(probe);
    }
  }

  @Property(seed = "76", tries = 100)
  void aFastShapeMeetsEachTileOnItsWayEarliestFirst(@ForAll long seed) {
    MixedLevel level = new MixedLevel(seed);
    Position from = level.anywhere();
    Position to = level.anywhere();
    Velocity velocity = new Velocity(60 * (to.x() - from.x()), 60 * (to.y() - from.y()));
    Entity bullet = level.scene.box(from.x(), from.y(), 0, 0, velocity, new Fast());
    level.scene.tick();
    List<String> tiles = new ArrayList<>();
    level.scene.events.betweenTiles(
        Fast.class, CollisionLayers.class, (body, tile) -> tiles.add(MixedLevel.cellOf(tile)));
    List<MixedLevel.Piece> crossed =
        level
            .on(-1)
            .filter(piece -> (piece.layers().mask() & 1) != 0 && piece.entry(from, to) <= 1)
            .sorted(Comparator.comparingDouble(piece -> piece.entry(from, to)))
            .toList();
    // A solid one-way tile is met only from above.
    List<String> ledges = cells(level.on(-1).filter(piece -> piece.solid() && piece.oneWay()));
    tiles.removeAll(ledges);
    assertThat(tiles).isEqualTo(cells(crossed.stream().filter(p -> !ledges.contains(p.cell()))));
    assertThat(level.scene.pairs().stream().map(pair -> other(pair, bullet)).filter(e -> e != null))
        .containsExactlyInAnyOrderElementsOf(
            crossed.stream()
                .filter(p -> p.cell().isEmpty())
                .map(MixedLevel.Piece::entity)
                .toList());
  }

  private static Entity other(CollisionEvent pair, Entity one) {
    return pair.entityA().equals(one)
        ? pair.entityB()
        : pair.entityB().equals(one) ? pair.entityA() : null;
  }

  @Property(seed = "77", tries = 40)
  void eachContactThatBeginsEndsOnceWhileBodiesBounceDieAndLoseTheirColliders(@ForAll long seed) {
    MixedLevel level = new MixedLevel(seed);
    Random random = new Random(seed);
    Scene scene = level.scene.responding().falling();
    Set<CollisionEvent> live = new HashSet<>(scene.pairs());
    List<Double> times = new ArrayList<>();
    scene.systems.add("read", world -> listTimes(scene, times));
    List<Entity> bodies = new ArrayList<>();
    for (int tick = 0; tick < 40; tick++) {
      bodies.add(level.addBody());
      if (random.nextInt(3) == 0) {
        Entity leaver = bodies.remove(random.nextInt(bodies.size()));
        if (random.nextBoolean() && scene.world.has(leaver, Collider.class)) {
          scene.world.remove(leaver, Collider.class);
        } else {
          scene.world.despawn(leaver);
        }
      }
      scene.tick();
      for (int i = 0; i < scene.events.endedCount(); i++) {
        assertThat(live.remove(scene.events.ended(i))).isTrue();
      }
      List<CollisionEvent> pairs = scene.pairs();
      for (int i = 0; i < pairs.size(); i++) {
        assertThat(live.add(pairs.get(i))).isEqualTo(scene.events.began(i));
      }
      assertThat(live).hasSameSizeAs(pairs);
      for (Entity body : bodies) {
        assertThat(scene.events.involves(body.index()))
            .isEqualTo(pairs.stream().anyMatch(pair -> other(pair, body) != null));
      }
      assertThat(times).isSorted().hasSameSizeAs(pairs);
    }
  }

  private static void listTimes(Scene scene, List<Double> times) {
    times.clear();
    scene.events.between(
        Position.class,
        Position.class,
        (a, b) -> {
          assertThat(Oracle.mayMeet(Oracle.of(scene.world, a), Oracle.of(scene.world, b))).isTrue();
          times.add(scene.events.contact(a, b).time());
        });
  }
}
