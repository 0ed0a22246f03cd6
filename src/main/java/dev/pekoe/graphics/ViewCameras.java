package dev.pekoe.graphics;

import dev.pekoe.ecs.State;
import dev.pekoe.ecs.World;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The cameras of a world's views. Only a world that has set one has this state. */
record ViewCameras(List<Entry> views) implements State {
  /** A view's camera, the tick on which it was set, and what it was before that tick. */
  record Entry(int id, Camera camera, int tick, Camera before) {}

  static @Nullable Entry find(World world, int id) {
    for (Entry entry : entries(world)) {
      if (entry.id() == id) {
        return entry;
      }
    }
    return null;
  }

  static void set(World world, int id, Camera camera, boolean cut) {
    List<Entry> next = new ArrayList<>(entries(world));
    Entry old = find(world, id);
    Camera before =
        old == null || cut ? camera : old.tick() == world.tick() ? old.before() : old.camera();
    Entry entry = new Entry(id, camera, world.tick(), before);
    if (old == null) {
      next.add(entry);
    } else {
      next.set(next.indexOf(old), entry);
    }
    world.setState(new ViewCameras(next));
  }

  /** A view's camera at a share of the way through the last tick. */
  static Camera between(World world, View view, double progress) {
    Entry entry = find(world, view.id());
    return entry != null && entry.tick() == world.tick()
        ? entry.camera().towards(entry.before(), 1 - progress)
        : view.camera(world);
  }

  private static List<Entry> entries(World world) {
    return world.hasState(ViewCameras.class) ? world.state(ViewCameras.class).views() : List.of();
  }
}
