package dev.pekoe.scenes;

import dev.pekoe.app.internal.runtime.sim.Overlays;
import dev.pekoe.ecs.Entity;
import dev.pekoe.ecs.GameSystem;
import dev.pekoe.ecs.Schedule;
import dev.pekoe.ecs.World;
import dev.pekoe.graphics.Effects;
import dev.pekoe.graphics.Graphics;
import dev.pekoe.math.Maths;
import java.util.List;

/**
 * The parts of a game that take turns, such as a map, a level and a shop. Name them in an enum, and
 * keep one of these as a constant. Which is on is state of the world.
 *
 * <pre>{@code
 * static final Scenes<Place> SCENES = new Scenes<>(Place.values());
 *
 * SCENES.install(world, systems, Place.MAP);
 * systems.add("build", SCENES.onEnter(Place.LEVEL, MyGame::build));
 * systems.add("walk", SCENES.only(Place.LEVEL, MyGame::walk));
 * }</pre>
 *
 * @param <S> the game's enum of scenes
 */
public final class Scenes<S extends Enum<S>> {
  private static final double FADE_SECONDS = 0.5;
  private static final double LONGEST_FADE_SECONDS = 60;

  private final List<S> all;

  /** Scenes that are the constants of an enum. */
  public Scenes(S[] all) {
    this.all = List.of(all);
  }

  /**
   * Starts in a scene, and adds the system that changes it. Call it in set-up, before adding the
   * systems that should stand still while the picture fades out.
   */
  public void install(World world, Schedule systems, S first) {
    world.setState(new Scene(placeOf(first), Scene.NONE, -1, 0, 0));
    Overlays.of(world).addInFront(Scenes::drawFade);
    int position = systems.names().size();
    Pauses.add(world, systems, "scenes", now -> advance(now, position));
  }

  /** The scene that is on. It stays the old one until the picture has faded out. */
  public S current(World world) {
    return all.get(stateOf(world).current());
  }

  /** Whether another scene is coming, or the same one anew. */
  public boolean isChanging(World world) {
    return stateOf(world).next() != Scene.NONE;
  }

  /** How many ticks ago the present scene began: 0 on its first. */
  public int age(World world) {
    return Math.max(0, stateOf(world).age());
  }

  /** A system that runs only in one scene. */
  public GameSystem only(S scene, GameSystem system) {
    return world -> {
      if (current(world) == scene) {
        system.run(world);
      }
    };
  }

  /**
   * A system that runs once each time that a scene begins, to spawn what is in it. If the game is
   * paused then, it runs as soon as play goes on.
   */
  public GameSystem onEnter(S scene, GameSystem system) {
    return world -> {
      if (current(world) == scene && Pauses.of(world).isEntering()) {
        system.run(world);
      }
    };
  }

  /**
   * Fades out, ends every entity that is not {@link Lasting}, and fades in on a scene. It may be
   * the same one, to start it over. State records stay. If someone is speaking, the fade waits
   * until the box has closed.
   */
  public void go(World world, S scene) {
    go(world, scene, FADE_SECONDS);
  }

  /** The same, with the length of the whole fade. With 0, the scene begins on the next tick. */
  public void go(World world, S scene, double seconds) {
    if (!(seconds >= 0 && seconds <= LONGEST_FADE_SECONDS)) {
      throw new IllegalArgumentException("A fade must take from 0 to 60 s, not " + seconds);
    }
    Scene now = stateOf(world);
    int fadeTicks = Maths.round(seconds / 2 / world.dt());
    world.setState(
        new Scene(
            now.current(), placeOf(scene), now.age(), fadeTicks, Math.min(now.veil(), fadeTicks)));
  }

  private int placeOf(S scene) {
    int place = all.indexOf(scene);
    if (place < 0) {
      throw new IllegalArgumentException(scene + " is not one of the scenes " + all);
    }
    return place;
  }

  private static Scene stateOf(World world) {
    if (!world.hasState(Scene.class)) {
      throw new IllegalStateException("Call install on the scenes first, in the game's setUp");
    }
    return world.state(Scene.class);
  }

  private static boolean advance(World world, int position) {
    Pauses pauses = Pauses.of(world);
    Scene before = stateOf(world);
    Scene now = before.later(pauses.reading.getAsBoolean());
    world.setState(now);
    if (before.next() != Scene.NONE && now.next() == Scene.NONE) {
      endEntities(world);
      Effects.of(world).clear();
    }
    if (now.age() == 0) {
      pauses.beginScene(position);
    }
    return now.next() != Scene.NONE;
  }

  private static void endEntities(World world) {
    for (int index = 0; index < world.indexLimit(); index++) {
      Entity entity = world.entityAt(index);
      if (entity != null && !world.has(entity, Lasting.class)) {
        world.despawn(entity);
      }
    }
  }

  private static void drawFade(World world, Graphics graphics, double width, double height) {
    Scene scene = stateOf(world);
    if (scene.veil() > 0) {
      graphics.alpha((double) scene.veil() / scene.fadeTicks());
      graphics.fill(0x000000);
    }
  }
}
