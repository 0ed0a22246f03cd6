package dev.pekoe.testing;

import dev.pekoe.app.Bot;
import dev.pekoe.app.Game;
import dev.pekoe.app.GameInfo;
import dev.pekoe.app.Rewind;
import dev.pekoe.collision.Bounce;
import dev.pekoe.collision.CircleCollider;
import dev.pekoe.collision.Collider;
import dev.pekoe.collision.CollisionLayers;
import dev.pekoe.collision.Collisions;
import dev.pekoe.collision.Fast;
import dev.pekoe.collision.Response;
import dev.pekoe.collision.Slide;
import dev.pekoe.collision.Solid;
import dev.pekoe.collision.Space;
import dev.pekoe.ecs.Component;
import dev.pekoe.ecs.Entity;
import dev.pekoe.ecs.Schedule;
import dev.pekoe.ecs.State;
import dev.pekoe.ecs.World;
import dev.pekoe.input.Action;
import dev.pekoe.input.InputState;
import dev.pekoe.math.Easing;
import dev.pekoe.math.Maths;
import dev.pekoe.math.Rng;
import dev.pekoe.motion.Motion;
import dev.pekoe.motion.Position;
import dev.pekoe.motion.Velocity;
import java.util.ArrayList;
import java.util.List;

/**
 * Feeds every maths function, sweep, response, query, path and a rewind into the state, to compare
 * runtimes on.
 */
public final class TortureGame implements Game {
  public static final Action REWIND = new Action("Rewind", "KeyR");

  public record Meter(int used) implements State {}

  record Note(int tick, double value, boolean odd, Easing easing, Entity about, String text) {}

  record Diary(Note latest, List<Note> notes, List<List<Double>> rows) implements Component {}

  sealed interface Mood {}

  record Calm() implements Mood {}

  record Cross(float heat, List<Long> grudges, Mood before) implements Mood {}

  record Temper(long total, float level, Mood mood) implements Component {}

  record Results(
      double sine,
      double cosine,
      double angle,
      double exp,
      double log,
      double power,
      double wrapped,
      double eased,
      double zero,
      int whole)
      implements Component {}

  /** What a compiler could wrongly tidy: brackets, signed zeros and comparisons with NaN. */
  record Algebra(
      double sum,
      double mixed,
      double product,
      double quotient,
      double plusZero,
      double timesZero,
      double extremes,
      int comparisons)
      implements Component {}

  @Override
  public GameInfo info() {
    return new GameInfo("torture", "Torture").screen(400, 400, 0).control("Rewind", REWIND);
  }

  @Override
  public void setUp(World world, Schedule systems) {
    world.setState(new Meter(0));
    Rewind.install(world, 2, List.of(Meter.class));
    world.spawn(new Results(0, 0, 0, 0, 0, 0, 0, 0, 0, 0));
    world.spawn(new Algebra(0, 0, 0, 0, 0, 0, 0, 0));
    world.spawn(new Diary(null, List.of(), List.of()));
    world.spawn(new Temper(1, 0, new Calm()));
    // Enough for collision to keep them, and for snapshots to share them.
    for (int i = 0; i < 140; i++) {
      world.spawn(new Solid(), new Position(10 + 2.5 * i, 390), new Collider(2.5, 4));
    }
    for (int edge = 0; edge <= 400; edge += 400) {
      world.spawn(new Solid(), new Position(edge, 200), new Collider(2, 402));
      world.spawn(new Solid(), new Position(200, edge), new Collider(402, 2));
    }
    world.spawn(new Solid(), new Position(200, 200), new CircleCollider(30));
    systems
        .add("rewind", TortureGame::rewind)
        .add("calculate", TortureGame::calculate)
        .add("rearrange", TortureGame::rearrange)
        .add("write", TortureGame::write)
        .add("brood", TortureGame::brood)
        .add("seek", TorturePaths::seek)
        .add("churn", TortureGame::churn)
        .add("move", Motion::move)
        .add("collide", Collisions::detect)
        .add("slide", Response::slide)
        .add("bounce", Response::bounce);
  }

  private static void rewind(World world) {
    Rewind rewind = Rewind.of(world);
    if (InputState.of(world).held(REWIND) && rewind.stepBack()) {
      world.setState(new Meter(world.state(Meter.class).used() + 1));
      world.skipRestOfTick();
    } else {
      rewind.record();
    }
  }

  private static void calculate(World world) {
    world
        .query(Results.class)
        .forEach(
            (entity, old) -> {
              double x = world.random().between(-1000, 1000) + old.sine() + old.angle() + old.log();
              double y = world.random().between(-3, 3) + old.cosine() + old.eased();
              int whole =
                  old.whole() * 31
                      + Maths.round(Math.floor(x) + 0.5)
                      + Maths.floor(x * 1e8)
                      + Maths.divide(old.whole(), world.random().nextInt() | 1);
              world.set(
                  entity,
                  new Results(
                      Maths.sin(x),
                      Maths.cos(x) + Maths.tan(y),
                      Maths.atan2(y, x)
                          + Maths.atan(y)
                          + Maths.asin(x / 2000)
                          + Maths.acos(x / 2000),
                      Maths.exp(y),
                      Maths.log(Math.abs(x) + old.exp()),
                      Maths.pow(Math.abs(x), y),
                      Maths.wrap(x + old.power() + old.wrapped(), -7, 3),
                      Easing.OUT_BACK.at(y),
                      -old.zero(),
                      whole));
            });
  }

  private static void rearrange(World world) {
    double a = world.random().between(-9, 9);
    double b = world.random().between(-9, 9);
    double c = world.random().between(-9, 9);
    double zero = a * 0;
    double other = b * 0;
    double odd = c < 0 ? zero / other : c;
    int comparisons =
        (odd < a ? 1 : 0)
            + (!(odd >= a) ? 2 : 0)
            + (!(odd <= b) ? 4 : 0)
            + (odd != c ? 8 : 0)
            + (odd > b ? 16 : 0);
    double extremes =
        c < -3 ? Math.min(zero, other) : c < 3 ? Math.max(zero, other) : Math.abs(zero);
    world.set(
        world.query(Algebra.class).single(),
        new Algebra(
            a + (b + c),
            a + (b - c),
            a * (b * c),
            a * (b / c),
            other + 0,
            zero,
            extremes,
            comparisons));
  }

  private static void write(World world) {
    Entity entity = world.single(Diary.class);
    Diary diary = world.get(entity, Diary.class);
    double value = world.random().between(-1, 1) * (world.tick() % 3);
    Note note = new Note(world.tick(), value, value < 0, Easing.OUT_BACK, entity, "é");
    List<Note> notes = new ArrayList<>(diary.notes());
    notes.add(note);
    world.set(
        entity,
        new Diary(
            note,
            notes.subList(notes.size() > 2 ? 1 : 0, notes.size()),
            List.of(List.of(value), List.of())));
    notes.clear();
  }

  private static void brood(World world) {
    Entity entity = world.single(Temper.class);
    Temper old = world.get(entity, Temper.class);
    float level = (old.level() * 1.1f + (float) world.random().between(-9, 9)) % 360;
    long total = old.total() * 31 + Math.round(level * 1e12);
    Mood mood =
        level < 0 || world.tick() % 4 == 0
            ? new Calm()
            : new Cross(level, List.of(total), old.mood());
    world.set(entity, new Temper(total, level, mood));
  }

  private static void churn(World world) {
    Rng random = world.random();
    if (world.query(Fast.class).count() < 23) {
      boolean slides = random.chance(0.2);
      world.spawn(
          new Position(random.between(30, 370), random.between(30, 120)),
          Velocity.towards(random.between(0, Maths.TAU), random.between(0, 2500)),
          random.chance(0.5)
              ? new CircleCollider(random.between(2, 20))
              : new Collider(random.between(2, 40), 9),
          slides ? new Slide() : new Bounce(random.between(1, 5), random.between(0.8, 1)),
          new CollisionLayers(slides ? 4 : 2, random.chance(0.8) ? -1 : 1),
          new Fast());
    }
    Space space = Space.of(world);
    Entity victim =
        random.chance(0.5)
            ? space.ray(0, random.between(0, 400), 400, 200, 6)
            : space.nearest(random.between(0, 400), 390, 50, 6);
    if (victim != null && random.chance(0.1)) {
      world.despawn(victim);
    }
  }

  @Override
  public Bot bot(Rng random) {
    return (world, controls) -> {
      if (world.tick() % 20 == 0) {
        controls.hold(REWIND, random.chance(0.25));
      }
    };
  }
}
