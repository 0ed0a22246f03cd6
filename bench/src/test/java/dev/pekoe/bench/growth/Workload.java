package dev.pekoe.bench.growth;

import dev.pekoe.app.Game;
import dev.pekoe.app.GameInfo;
import dev.pekoe.app.Session;
import dev.pekoe.ecs.Component;
import dev.pekoe.ecs.Entity;
import dev.pekoe.ecs.GameSystem;
import dev.pekoe.ecs.Schedule;
import dev.pekoe.ecs.World;
import dev.pekoe.graphics.Graphics;
import dev.pekoe.input.Action;
import dev.pekoe.math.Maths;
import dev.pekoe.motion.Position;
import dev.pekoe.motion.Velocity;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/**
 * A feature at one size, as a game. The feature's set-up adds the systems or the drawing to time.
 */
final class Workload implements Game {
  static final Action JUMP = new Action("Jump", "Space");

  /** The size, in the feature's unit. */
  final int n;

  /** The side of a square in which n things have 40 by 40 pixels each. */
  final double side;

  /** The ticks to run before any is timed. */
  int settling = 2;

  Consumer<Graphics> drawing = graphics -> {};

  /** What is timed, given the run. By default it is one tick of the systems, with no history. */
  Consumer<Session> step = session -> session.systems().tick(session.world());

  /** Results are added here, so that no compiler drops the work that gave them. */
  double sum;

  private final Feature feature;
  private @Nullable World world;
  private @Nullable Schedule systems;

  Workload(Feature feature, int n) {
    this.feature = feature;
    this.n = n;
    side = 40 * Math.sqrt(n);
  }

  @Override
  public GameInfo info() {
    return new GameInfo("workload", "Workload").control("Jump", JUMP);
  }

  @Override
  public void setUp(World world, Schedule systems) {
    this.world = world;
    this.systems = systems;
    feature.setUp().accept(this);
  }

  @Override
  public void draw(World world, Graphics graphics) {
    drawing.accept(graphics);
  }

  World world() {
    return Objects.requireNonNull(world);
  }

  Schedule systems() {
    return Objects.requireNonNull(systems);
  }

  /** Adds systems, in order. */
  void run(GameSystem... added) {
    for (GameSystem system : added) {
      systems().add("system " + systems().names().size(), system);
    }
  }

  /** Adds a system that does something a number of times in each tick. */
  void repeat(int times, Runnable work) {
    run(
        current -> {
          for (int i = 0; i < times; i++) {
            work.run();
          }
        });
  }

  /** Spawns n entities, each with the components that are given for its number. */
  List<Entity> spawn(IntFunction<List<Component>> components) {
    List<Entity> spawned = new ArrayList<>();
    for (int i = 0; i < n; i++) {
      spawned.add(world().spawn(components.apply(i).toArray(new Component[0])));
    }
    return spawned;
  }

  double between(double least, double most) {
    return world().random().between(least, most);
  }

  <T> T anyOf(List<T> choices) {
    return choices.get(world().random().nextInt(choices.size()));
  }

  /** A random place in the square of {@link #side}. */
  Position place() {
    return new Position(between(0, side), between(0, side));
  }

  Position placeOnScreen() {
    return new Position(between(0, 1280), between(0, 720));
  }

  /** The middle of cell i, when the square is divided into cells of 40 pixels. */
  Position cell(int i) {
    int columns = Maths.floor(side / 40) + 1;
    int row = i / columns;
    return new Position(20 + 40 * (i % columns), 20 + 40 * row);
  }

  Velocity velocity(double speed) {
    return Velocity.towards(between(0, Maths.TAU), speed);
  }
}
