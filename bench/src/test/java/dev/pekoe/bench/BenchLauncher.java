package dev.pekoe.bench;

import dev.pekoe.app.Session;
import dev.pekoe.arcade.balls.BallsGame;
import dev.pekoe.collision.Bounds;
import dev.pekoe.collision.CircleCollider;
import dev.pekoe.collision.Collider;
import dev.pekoe.collision.CollisionEvent;
import dev.pekoe.collision.CollisionEvents;
import dev.pekoe.collision.Collisions;
import dev.pekoe.collision.Confined;
import dev.pekoe.collision.Response;
import dev.pekoe.ecs.Schedule;
import dev.pekoe.ecs.Snapshot;
import dev.pekoe.ecs.Table;
import dev.pekoe.ecs.World;
import dev.pekoe.math.Rng;
import dev.pekoe.motion.Motion;
import dev.pekoe.motion.Position;
import dev.pekoe.motion.PositionColumns;
import dev.pekoe.motion.Velocity;
import dev.pekoe.motion.VelocityColumns;
import dev.pekoe.web.Launcher;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSFunctor;
import org.teavm.jso.JSObject;
import org.teavm.jso.core.JSMapLike;
import org.teavm.jso.core.JSNumber;
import org.teavm.jso.core.JSObjects;
import org.teavm.jso.core.JSString;
import org.teavm.jso.typedarrays.Float64Array;

/** Gives the benchmark page Pekoe's side of each race, through the engine's public API. */
public final class BenchLauncher {
  @JSFunctor
  interface Call<T extends JSObject> extends JSObject {
    @Nullable JSObject with(T argument);
  }

  private BenchLauncher() {}

  public static void main(String[] args) {
    if (wantsGame()) {
      Launcher.launch("bench", List.of(new SpritesGame(), new MapGame(), new LightsGame()));
      return;
    }
    JSMapLike<JSObject> api = JSObjects.create();
    BenchLauncher.<JSNumber>put(api, "moving", count -> moving(count.intValue(), false));
    BenchLauncher.<JSNumber>put(api, "turning", count -> moving(count.intValue(), true));
    BenchLauncher.<JSString>put(api, "ecs", name -> ecs(new EcsScenes(name.stringValue())));
    BenchLauncher.<Float64Array>put(api, "boxes", BenchLauncher::boxes);
    BenchLauncher.<JSNumber>put(api, "balls", count -> balls(count.intValue()));
    BenchLauncher.<JSNumber>put(api, "snapshots", count -> snapshots(count.intValue()));
    BenchLauncher.<JSNumber>put(api, "tiles", side -> tiles(new TileScene(side.intValue())));
    BenchLauncher.<JSString>put(
        api, "still", kind -> still(StillScene.Kind.valueOf(kind.stringValue())));
    publish(api);
  }

  private static JSObject boxes(Float64Array first) {
    World world = new World(0, 60);
    Collisions.install(world);
    for (int at = 0; at < first.getLength(); at += 4) {
      world.spawn(
          new Position(0, 0),
          new Collider(first.get(at + 2) - first.get(at), first.get(at + 3) - first.get(at + 1)));
    }
    Schedule systems = new Schedule().add("collide", Collisions::detect);
    // The peers hand over each pair while they are timed, so Pekoe's are read too.
    int[] sum = {0};
    systems.add(
        "read",
        w -> {
          for (CollisionEvent event : CollisionEvents.of(w)) {
            sum[0] += event.entityA().index() + event.entityB().index();
          }
        });
    JSMapLike<JSObject> finder = JSObjects.create();
    task(finder, "find", () -> systems.tick(world));
    BenchLauncher.<Float64Array>put(
        finder,
        "move",
        frame -> {
          for (Table table : world.query(Position.class, Collider.class).tables()) {
            PositionColumns position = PositionColumns.of(table);
            for (int row = 0; row < table.size(); row++) {
              position.x[row] = (frame.get(4 * row) + frame.get(4 * row + 2)) / 2;
              position.y[row] = (frame.get(4 * row + 1) + frame.get(4 * row + 3)) / 2;
            }
          }
          return null;
        });
    BenchLauncher.<JSObject>put(
        finder,
        "list",
        sink -> {
          for (CollisionEvent event : CollisionEvents.of(world)) {
            visit(sink, event.entityA().index(), event.entityB().index());
          }
          return null;
        });
    return finder;
  }

  private static JSObject ecs(EcsScenes scene) {
    JSMapLike<JSObject> job = JSObjects.create();
    BenchLauncher.<JSObject>put(job, "check", ignored -> JSNumber.valueOf(scene.check()));
    BenchLauncher.<JSNumber>put(
        job,
        "run",
        times -> {
          scene.run(times.intValue());
          return null;
        });
    return job;
  }

  private static JSObject tiles(TileScene scene) {
    JSMapLike<JSObject> job = JSObjects.create();
    BenchLauncher.<JSObject>put(job, "held", ignored -> JSNumber.valueOf(scene.held()));
    task(job, "tick", scene::tick);
    return job;
  }

  /** The scene of {@code balls} in a bare world, so that no history is weighed with it. */
  private static JSObject moving(int count, boolean turning) {
    World world = new World(0, 100);
    Collisions.install(world);
    double side = 40 * Math.sqrt(count);
    Rng random = world.random();
    world.setState(new Bounds(0, 0, side, side));
    for (int i = 0; i < count; i++) {
      world.spawn(
          new Position(random.between(0, side), random.between(0, side)),
          new Velocity(random.between(-200, 200), random.between(-200, 200)),
          new CircleCollider(random.between(5, 15)),
          new Confined(1));
    }
    Schedule systems =
        new Schedule()
            .add("move", Motion::move)
            .add("confine", Response::confine)
            .add("collide", Collisions::detect);
    if (turning) {
      systems.add("turn", BenchLauncher::turnAll);
    }
    JSMapLike<JSObject> game = JSObjects.create();
    task(game, "tick", () -> systems.tick(world));
    return game;
  }

  /** Turns every velocity by about a degree. */
  private static void turnAll(World world) {
    double sin = 0.02;
    double cos = Math.sqrt(1 - sin * sin);
    for (Table table : world.query(Velocity.class).tables()) {
      double[] dx = VelocityColumns.of(table).dx;
      double[] dy = VelocityColumns.of(table).dy;
      for (int row = 0, rows = table.size(); row < rows; row++) {
        double across = dx[row];
        dx[row] = cos * across - sin * dy[row];
        dy[row] = sin * across + cos * dy[row];
      }
    }
  }

  private static JSObject balls(int count) {
    Session session = new Session(new BallsGame(), 1, Map.of("n", count));
    JSMapLike<JSObject> game = JSObjects.create();
    task(game, "tick", () -> session.step(1));
    return game;
  }

  private static JSObject still(StillScene.Kind kind) {
    JSMapLike<JSObject> game = JSObjects.create();
    task(game, "tick", new StillScene(kind)::tick);
    return game;
  }

  /** The plain copies handle the same six columns: into new arrays, and back into the old ones. */
  private static JSObject snapshots(int count) {
    World world = new World(0, 60);
    for (int i = 0; i < count; i++) {
      world.spawn(new Position(i, i), new Velocity(i, i), new Collider(1, 1));
    }
    Snapshot[] kept = {world.snapshot()};
    double[][] columns = new double[6][count];
    double[][] copies = new double[6][count];
    JSMapLike<JSObject> tasks = JSObjects.create();
    task(tasks, "snapshot", () -> kept[0] = world.snapshot());
    Table table = world.query(Position.class).tables().get(0);
    task(
        tasks,
        "snapshot in motion",
        () -> {
          // Enough for neither column to be shared, at next to no cost.
          for (int row = 0; row < count / 25; row++) {
            PositionColumns.of(table).x[row]++;
            PositionColumns.of(table).y[row]++;
          }
          kept[0] = world.snapshot();
        });
    task(tasks, "restore", () -> world.restore(kept[0]));
    task(
        tasks,
        "copy out",
        () -> {
          for (int i = 0; i < columns.length; i++) {
            double[] copy = new double[count];
            System.arraycopy(columns[i], 0, copy, 0, count);
            copies[i] = copy;
          }
        });
    task(
        tasks,
        "copy back",
        () -> {
          for (int i = 0; i < columns.length; i++) {
            System.arraycopy(copies[i], 0, columns[i], 0, count);
          }
        });
    return tasks;
  }

  private static void task(JSObject target, String name, Runnable task) {
    BenchLauncher.<JSObject>put(
        target,
        name,
        ignored -> {
          task.run();
          return null;
        });
  }

  @JSBody(
      params = {"target", "name", "call"},
      script = "target[name] = call;")
  private static native <T extends JSObject> void put(JSObject target, String name, Call<T> call);

  @JSBody(
      params = {"sink", "a", "b"},
      script = "sink(a, b);")
  private static native void visit(JSObject sink, int a, int b);

  @JSBody(params = "api", script = "window.pekoeBench = api;")
  private static native void publish(JSObject api);

  @JSBody(script = "return location.search.includes('game=');")
  private static native boolean wantsGame();
}
