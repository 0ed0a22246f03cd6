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
 * Switches between the scenes of a game, such as a map, a level and a shop. Name them in an enum,
 * and keep one of these as a constant. The current scene is stored in the world.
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

  /** Creates the scenes from the {@code values()} of an enum. */
  public Scenes(S[] all) {
    this.all = List.of(all);
  }

  /**
   * Sets the first scene, and adds the system that changes scenes. Call it during set-up. Systems
   * that you add after it are paused while the screen fades out.
   */
  public void install(World world, Schedule systems, S first) {
    world.setState(new Scene(placeOf(first), Scene.NONE, -1, 0, 0));
    Overlays.of(world).addInFront(Scenes::drawFade);
    int position = systems.names().size();
    Pauses.add(world, systems, "scenes", now -> advance(now, position));
  }

  /**
   * Returns the current scene. During a change, this is the old scene until the screen has faded
   * out.
   */
  public S current(World world) {
    return all.get(stateOf(world).current());
  }

  /** Whether {@link #go} has been called and the new scene has not yet begun. */
  public boolean isChanging(World world) {
    return stateOf(world).next() != Scene.NONE;
  }

  /** Returns the number of ticks since the current scene began, which is 0 on its first tick. */
  public int age(World world) {
    return Math.max(0, stateOf(world).age());
  }

  /** Wraps a system so that it runs only in one scene. */
  public GameSystem only(S scene, GameSystem system) {
    return world -> {
      if (current(world) == scene) {
        system.run(world);
      }
    };
  }

  /**
   * Wraps a system so that it runs once each time a scene begins, typically to spawn its entities.
   * If the game is paused at that moment, the system runs as soon as play resumes.
   */
  public GameSystem onEnter(S scene, GameSystem system) {
    return world -> {
      if (current(world) == scene && Pauses.of(world).isEntering()) {
        system.run(world);
      }
    };
  }

  /**
   * Changes scene over half a second: fades out, despawns every entity that is not {@link Lasting},
   * and fades in. Going to the current scene restarts it. State records are kept. If a {@link
   * Speech} box is open, the fade waits until it has closed.
   */
  public void go(World world, S scene) {
    go(world, scene, FADE_SECONDS);
  }

  /**
   * Changes scene, with the total length of the fade out and in, from 0 to 60 seconds. With 0, the
   * new scene begins on the next tick.
   */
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
