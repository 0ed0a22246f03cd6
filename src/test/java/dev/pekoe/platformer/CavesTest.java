package dev.pekoe.platformer;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pekoe.collision.CollisionEvent;
import dev.pekoe.collision.Footing;
import dev.pekoe.collision.OneWay;
import dev.pekoe.collision.Slide;
import dev.pekoe.collision.Solid;
import dev.pekoe.ecs.Entity;
import dev.pekoe.ecs.Snapshot;
import dev.pekoe.ecs.World;
import dev.pekoe.motion.Position;
import dev.pekoe.motion.Velocity;
import java.awt.geom.Rectangle2D;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** What response promises, in random levels that mix everything that a platformer has. */
class CavesTest {
  private static final int SEEDS = 30 * Integer.getInteger("soak.seeds", 4);
  private static final int TICKS = 300;
  private static final double TOLERANCE = 1e-4;

  @Test
  void noBodyEndsInsideASolidThatIsNotCrushingIt() {
    for (int seed = 0; seed < SEEDS; seed++) {
      containment(seed);
    }
    // In these, a hero who is not solid passes a push on, and the solids then move again.
    IntStream.of(272, 1178, 1216, 1252, 1282, 1290, 1336).forEach(CavesTest::containment);
  }

  static void containment(int seed) {
    Cave cave = new Cave(seed, seed % 2 == 0);
    Landscape land = cave.land;
    List<Entity> solids =
        Stream.concat(cave.bodies.stream(), cave.lifts.stream())
            .filter(it -> land.world.has(it, Solid.class) && !land.world.has(it, OneWay.class))
            .toList();
    for (int tick = 0; tick < TICKS; tick++) {
      cave.tick();
      List<CollisionEvent> crushes = land.crushes();
      List<Rectangle2D> boxes = solids.stream().map(solid -> land.box(solid, 0)).toList();
      for (Entity body : cave.bodies) {
        Rectangle2D box = land.box(body, -TOLERANCE);
        check(!land.overlaps(box), seed, land, body, () -> "is in the rock");
        for (int i = 0; i < solids.size(); i++) {
          Entity solid = solids.get(i);
          check(
              solid.equals(body)
                  || !box.intersects(boxes.get(i))
                  || crushes.contains(new CollisionEvent(body, solid))
                  || crushes.contains(new CollisionEvent(solid, body)),
              seed,
              land,
              body,
              () -> "is in " + solid);
        }
      }
    }
  }

  @Test
  void onlyASolidThatMovesCrushesAndAWalkerCrushesNoSolidButItsRider() {
    for (int seed = 0; seed < SEEDS; seed++) {
      crushing(seed);
    }
  }

  static void crushing(int seed) {
    Cave cave = new Cave(seed, seed % 2 == 0);
    Landscape land = cave.land;
    World world = land.world;
    List<CollisionEvent> before = List.of();
    for (int tick = 0; tick < TICKS; tick++) {
      Map<Entity, Rectangle2D> was = new HashMap<>();
      world.query(Position.class).entities().forEach(it -> was.put(it, land.box(it, 0)));
      cave.tick();
      List<CollisionEvent> crushes = land.crushes();
      for (CollisionEvent crush : crushes) {
        Entity body = crush.entityA();
        Entity by = crush.entityB();
        check(was.containsKey(by), seed, land, body, () -> "is crushed by the rock");
        check(!world.has(by, OneWay.class), seed, land, body, () -> "is crushed by a ledge");
        // Once a lift has driven bodies into each other, either may be named.
        if (before.isEmpty() && crushes.size() == 1) {
          boolean moved = !was.get(by).equals(land.box(by, 0));
          check(moved, seed, land, body, () -> "is crushed by the still " + by);
          boolean peers =
              world.has(by, Footing.class)
                  && world.has(body, Solid.class)
                  && !world.has(body, OneWay.class);
          boolean rides = was.get(body).getMaxY() < was.get(by).getMinY() + 0.02;
          check(!peers || rides, seed, land, body, () -> "is crushed by its peer " + by);
        }
      }
      before = crushes;
    }
  }

  @Test
  void aBodyThatIsStoppedSaysSo() {
    for (int seed = 0; seed < SEEDS; seed++) {
      reports(seed);
    }
    // In these, a slope runs up to an overhang.
    IntStream.of(946, 1096, 1214).forEach(CavesTest::reports);
  }

  static void reports(int seed) {
    Cave cave = new Cave(seed, false);
    Landscape land = cave.land;
    Map<Entity, Report> reports = new HashMap<>();
    for (int tick = 0; tick < TICKS; tick++) {
      cave.tick();
      for (Entity body : cave.bodies) {
        Report last = reports.get(body);
        Report now = Report.of(land, body, last);
        reports.put(body, now);
        // A dash can press it against a ceiling for this long. The last report is the one to judge,
        // since what held it may have left in this tick.
        if (now.stillFor() > land.ticksIn(0.27)
            && !last.isOfRest(land.world.has(body, Run.class))) {
          throw new AssertionError("Seed %d, tick %d: %s %s".formatted(seed, tick, body, last));
        }
      }
    }
  }

  private record Report(
      Position at, Intent intent, Velocity velocity, Slide sides, Stance.Pose pose, int stillFor) {
    static Report of(Landscape land, Entity body, Report last) {
      Position at = land.at(body);
      Intent intent = land.world.get(body, Intent.class);
      boolean still =
          last != null
              && intent.equals(last.intent)
              && Math.hypot(at.x() - last.at.x(), at.y() - last.at.y()) < 1e-9
              && land.world.get(body, Footing.class).groundDx() == 0
              && land.crushes().isEmpty();
      Stance.Pose pose = land.world.get(body, Stance.class).pose();
      return new Report(
          at, intent, land.velocity(body), land.sides(body), pose, still ? last.stillFor + 1 : 0);
    }

    boolean isOfRest(boolean runs) {
      boolean blocked = intent.x() < 0 ? sides.blockedLeft() : sides.blockedRight();
      // Following another body can leave a speed of 1e-13 for a tick, which counts as running.
      boolean stands = pose == Stance.Pose.STANDING || velocity.dx() != 0;
      return sides.blockedDown()
          && velocity.speed() < 1e-6
          && (!runs || (stands && (intent.x() == 0 || blocked)));
    }
  }

  @Test
  void aRestoredCavePlaysOnAsItDid() {
    for (int seed = 0; seed < SEEDS / 4; seed++) {
      Cave cave = new Cave(seed, true);
      for (int tick = 0; tick < 60; tick++) {
        cave.tick();
      }
      World world = cave.land.world;
      Snapshot snapshot = world.snapshot();
      cave.land.run(60);
      String hash = world.hash();
      world.restore(snapshot);
      cave.land.run(60);
      assertThat(world.hash()).as("seed %d", seed).isEqualTo(hash);
    }
  }

  private static void check(
      boolean holds, int seed, Landscape land, Entity body, Supplier<String> fault) {
    if (!holds) {
      throw new AssertionError(
          "Seed %d, tick %d: %s %s, with %s and %s"
              .formatted(
                  seed,
                  land.world.tick(),
                  body,
                  fault.get(),
                  land.velocity(body),
                  land.sides(body)));
    }
  }
}
