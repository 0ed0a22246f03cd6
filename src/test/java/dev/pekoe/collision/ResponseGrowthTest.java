package dev.pekoe.collision;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pekoe.collision.internal.mover.ResponseContext;
import dev.pekoe.ecs.Component;
import dev.pekoe.ecs.Entity;
import dev.pekoe.ecs.Schedule;
import dev.pekoe.ecs.World;
import dev.pekoe.motion.Motion;
import dev.pekoe.motion.Position;
import dev.pekoe.motion.Velocity;
import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Response must do about as much work for each body in a large crowd as in a small one. */
class ResponseGrowthTest {
  /** What stands at each point of a square lattice. */
  enum Crowd {
    SLIDERS,
    SLIDERS_AMONG_WALLS,
    SOLID_BOUNCERS,
    FAST_BOUNCERS,
    RIDERS,
    CRATES,
    PISTONS,
    CRUSHED
  }

  /** One more solid, beside the crowd. */
  enum Outlier {
    NONE,
    FAST,
    LARGE
  }

  private static final class Level {
    final World world = new World(1, 60);
    final List<Entity> entities = new ArrayList<>();
    final Schedule systems =
        new Schedule()
            .add("fall", Level::fall)
            .add("move", Motion::move)
            .add("collide", Collisions::detect)
            .add("walk", Response::walk)
            .add("bounce", Response::bounce);

    Level(Crowd crowd, Outlier outlier, int side) {
      Collisions.install(world);
      for (int i = 0; i < side * side; i++) {
        add(crowd, 40 * (i % side), 40 * (i / side), world.random().between(0, 6.28));
      }
      if (outlier == Outlier.FAST) {
        // Its step is longer than the crowd is wide.
        box(0, -100, 10, 10, new Velocity(1e6, 0), new Solid());
      } else if (outlier == Outlier.LARGE) {
        box(0, -100 - 40 * side, 80 * side, 80 * side, new Velocity(0, -200), new Solid());
      }
    }

    private static void fall(World world) {
      world
          .query(Velocity.class, Footing.class)
          .forEach((body, was, footing) -> world.set(body, new Velocity(was.dx(), was.dy() + 15)));
    }

    private void add(Crowd crowd, double x, double y, double angle) {
      Velocity still = new Velocity(0, 0);
      switch (crowd) {
        case SLIDERS -> box(x, y, 30, 30, Velocity.towards(angle, 120), new Slide(), new Solid());
        case SLIDERS_AMONG_WALLS -> {
          box(x, y, 20, 20, new Solid());
          box(x + 20, y, 10, 10, Velocity.towards(angle, 200), new Slide());
        }
        case SOLID_BOUNCERS ->
            box(x, y, 30, 30, Velocity.towards(angle, 120), new Bounce(1, 0.9), new Solid());
        case FAST_BOUNCERS -> {
          box(x, y, 20, 20, new Solid());
          box(x + 20, y, 4, 4, Velocity.towards(angle, 1500), new Bounce(1, 1), new Fast());
        }
        case RIDERS -> {
          box(x, y, 24, 6, Velocity.towards(angle, 10), new Solid());
          box(x, y - 8, 10, 10, still, new Slide(), new Footing());
        }
        case CRATES -> {
          box(x, y, 24, 6, Velocity.towards(angle, 10), new Solid());
          box(x, y - 8, 10, 10, still, new Slide(), new Footing(), new Solid());
          box(x, y - 18, 10, 10, still, new Slide(), new Footing(), new Solid());
        }
        case PISTONS -> {
          box(x - 12, y, 4, 10, new Velocity(20, 0), new Solid());
          box(x - 5, y, 10, 10, still, new Slide(), new Solid());
          box(x + 5, y, 10, 10, still, new Slide(), new Solid());
          box(x + 13, y, 4, 10, new Solid());
        }
        case CRUSHED -> {
          box(x - 7, y, 4, 10, new Velocity(10, 0), new Solid());
          box(x, y, 10, 10, still, new Slide());
          box(x + 7, y, 4, 10, new Solid());
        }
      }
    }

    private void box(double x, double y, double width, double height, Component... more) {
      Entity entity = world.spawn(new Position(x, y), new Collider(width, height));
      for (Component component : more) {
        world.add(entity, component);
      }
      entities.add(entity);
    }

    Level run(int ticks) {
      for (int tick = 0; tick < ticks; tick++) {
        systems.tick(world);
      }
      return this;
    }

    double visitsPerEntity() {
      return (double) world.service(ResponseContext.class).bodies.visits / entities.size();
    }
  }

  /** The hashes are those of a search that lists every solid within reach, for every body. */
  @ParameterizedTest
  @CsvSource({
    "SLIDERS, NONE, bb067fe6dddc1106",
    "SLIDERS, FAST, da957d868d0d7fa9",
    "SLIDERS, LARGE, 6b211cc24e244a47",
    "SLIDERS_AMONG_WALLS, FAST, 7a5ec54ac166137f",
    "SOLID_BOUNCERS, FAST, fef4bd37415cb211",
    "FAST_BOUNCERS, NONE, 91346917366b445f",
    "RIDERS, FAST, aaebd1956437b30a",
    "CRATES, NONE, f8b7700797279d1f",
    "CRATES, FAST, 0cc71debff1a601c",
    "PISTONS, NONE, 414555c338327713",
    "PISTONS, FAST, 16336c280334b66a",
    "CRUSHED, NONE, f00eea685b953dab"
  })
  void sixteenTimesTheBodiesCostAboutAsMuchEach(Crowd crowd, Outlier outlier, String hash) {
    Level few = new Level(crowd, outlier, 12).run(6);
    Level many = new Level(crowd, outlier, 48).run(6);
    // A quadratic search would give 16 times. The tree that a fast solid calls for grows a little.
    assertThat(many.visitsPerEntity()).isPositive().isLessThan(3 * few.visitsPerEntity());
    assertThat(few.world.hash()).isEqualTo(hash);
  }

  /** With enough solids that stand still far away, the sliders search and move one by one. */
  @Test
  void aCrowdOfSolidSlidersMovesAlikeWithAndWithoutListsOfNeighbours() {
    for (int seed = 0; seed < Integer.getInteger("soak.seeds", 20); seed++) {
      Level listed = scattered(seed);
      Level searched = scattered(seed);
      List<Entity> sliders = List.copyOf(listed.entities);
      for (int i = 0; i < 4 * sliders.size(); i++) {
        searched.box(20 * i, -9000, 10, 10, new Solid());
      }
      for (int tick = 0; tick < 40; tick++) {
        listed.run(1);
        searched.run(1);
        for (Entity slider : sliders) {
          assertThat(listed.world.get(slider, Position.class))
              .isEqualTo(searched.world.get(slider, Position.class));
        }
      }
    }
  }

  /** Some start inside each other, and so jump further than any list allows for. */
  private static Level scattered(int seed) {
    Level level = new Level(Crowd.SLIDERS, Outlier.NONE, 0);
    Random random = new Random(seed * 7919L);
    int side = 150 + 100 * (seed % 4);
    for (int i = 0; i < 70; i++) {
      Velocity velocity = new Velocity(20 * random.nextInt(-3, 4), 20 * random.nextInt(-3, 4));
      Component[] parts =
          i % 10 == 0
              ? new Component[] {velocity, new Solid()}
              : new Component[] {velocity, new Solid(), new Slide()};
      level.box(random.nextInt(side), random.nextInt(side), 12, 12, parts);
    }
    return level;
  }

  @Test
  void theBodiesOfACrowdAreReleasedWhenItLeaves() {
    Level level = new Level(Crowd.CRATES, Outlier.NONE, 40).run(2);
    ResponseContext context = level.world.service(ResponseContext.class);
    List<WeakReference<Object>> bodies = new ArrayList<>();
    for (int i = 0; i < context.bodies.loadedCount(); i++) {
      bodies.add(new WeakReference<>(context.bodies.loaded(i)));
    }
    level.entities.subList(30, level.entities.size()).forEach(level.world::despawn);
    level.run(4);
    System.gc();
    assertThat(bodies).hasSizeGreaterThan(3000);
    assertThat(bodies.stream().filter(body -> body.get() != null)).hasSizeLessThan(30);
    assertThat(context.bodies.loadedCount()).isEqualTo(30);
  }
}
