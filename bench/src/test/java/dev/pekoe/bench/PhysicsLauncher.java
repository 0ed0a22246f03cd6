package dev.pekoe.bench;

import dev.pekoe.arcade.toybox.scenes.Scene;
import dev.pekoe.ecs.Entity;
import dev.pekoe.ecs.World;
import dev.pekoe.motion.Position;
import dev.pekoe.motion.Rotation;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSFunctor;
import org.teavm.jso.JSObject;

/** Gives a page {@code startScene(number, n, sleep)}, which makes a {@link PhysicsScene}. */
public final class PhysicsLauncher {
  @JSFunctor
  interface Maker extends JSObject {
    JSObject make(int number, int n, boolean sleep);
  }

  @JSFunctor
  interface Task extends JSObject {
    void run();
  }

  @JSFunctor
  interface Repeat extends JSObject {
    void run(int times);
  }

  @JSFunctor
  interface Text extends JSObject {
    String get();
  }

  @JSFunctor
  interface Finder extends JSObject {
    JSObject pose(double id);
  }

  private PhysicsLauncher() {}

  public static void main(String[] args) {
    publish(
        (number, n, sleep) -> {
          PhysicsScene scene = new PhysicsScene(Scene.values()[number - 1], n, sleep, world -> {});
          return run(
              scene::tick,
              scene::keep,
              scene::rollBack,
              scene.world::hash,
              id -> poseOf(scene.world, Entity.withId(id)));
        });
  }

  private static JSObject poseOf(World world, Entity entity) {
    Position at = world.get(entity, Position.class);
    return pose(
        at.x() / Scene.BOX,
        at.y() / Scene.BOX,
        world.has(entity, Rotation.class) ? world.get(entity, Rotation.class).angle() : 0);
  }

  @JSBody(
      params = {"x", "y", "angle"},
      script = "return {x: x, y: y, angle: angle};")
  private static native JSObject pose(double x, double y, double angle);

  @JSBody(
      params = {"tick", "keep", "rollBack", "hash", "pose"},
      script = "return {tick: tick, keep: keep, rollBack: rollBack, hash: hash, pose: pose};")
  private static native JSObject run(Task tick, Task keep, Repeat rollBack, Text hash, Finder pose);

  @JSBody(params = "make", script = "window.startScene = make;")
  private static native void publish(Maker make);
}
