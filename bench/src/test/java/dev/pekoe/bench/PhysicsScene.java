package dev.pekoe.bench;

import dev.pekoe.arcade.toybox.scenes.Scene;
import dev.pekoe.ecs.GameSystem;
import dev.pekoe.ecs.Schedule;
import dev.pekoe.ecs.Snapshot;
import dev.pekoe.ecs.World;
import dev.pekoe.physics.Physics;
import java.util.ArrayList;
import java.util.List;

/** A scene of Toybox in a bare world, under the gravity that the peers are tuned for. */
final class PhysicsScene {
  final World world = new World(0, 60);

  private final Schedule systems = new Schedule();
  private final List<Snapshot> kept = new ArrayList<>();

  /** The watcher is called on each tick, after the scene's own changes and before the step. */
  PhysicsScene(Scene scene, int n, boolean sleep, GameSystem watcher) {
    systems.add("scene", w -> scene.run(w, n, w.tick())).add("watch", watcher);
    Physics physics = Physics.install(world, systems);
    physics.setGravity(0, 10 * Scene.BOX).setSleep(sleep);
    scene.build(world, n);
  }

  void tick() {
    systems.tick(world);
  }

  void keep() {
    kept.add(world.snapshot());
  }

  /** Goes back to the first snapshot, and plays on with a new one after each tick. */
  void rollBack(int ticks) {
    world.restore(kept.get(0));
    kept.subList(1, kept.size()).clear();
    for (int i = 0; i < ticks; i++) {
      tick();
      keep();
    }
  }
}
