package dev.pekoe.graphics;

import dev.pekoe.ecs.Component;
import dev.pekoe.ecs.Entity;
import dev.pekoe.ecs.EntityEvent;
import dev.pekoe.ecs.World;
import java.util.ArrayList;
import java.util.List;

/**
 * The {@link Timeline}s that an entity is playing. {@link #run} advances them, and removes this
 * component when the last one ends. If two change the same value, the later one in the list wins.
 *
 * @param playing the timelines, each with its progress
 */
public record Tweens(List<Playing> playing) implements Component {
  /** More than this on one entity is nearly always a {@link #play} on every tick. */
  private static final int MOST_PLAYING = 1000;

  /**
   * A timeline in play.
   *
   * @param timeline with the starts that it has read from the entity so far
   * @param ticks how many it has run for
   */
  public record Playing(Timeline timeline, int ticks) {}

  /**
   * An event for a timeline that has played to its end.
   *
   * @param entity the entity that played it
   * @param name the timeline's name, or an empty string
   */
  public record Finished(Entity entity, String name) implements EntityEvent {}

  /** Creates the component with some timelines, for an entity that is being spawned. */
  public static Tweens of(Timeline... timelines) {
    List<Playing> all = new ArrayList<>();
    for (Timeline timeline : timelines) {
      all.add(new Playing(timeline, 0));
    }
    return new Tweens(all);
  }

  /**
   * Starts a timeline alongside the entity's others. A named timeline replaces any other with the
   * same name.
   */
  public static void play(World world, Entity entity, Timeline timeline) {
    List<Playing> all = playingOn(world, entity);
    if (!timeline.name().isEmpty()) {
      all.removeIf(other -> other.timeline.name().equals(timeline.name()));
    }
    if (all.size() >= MOST_PLAYING) {
      throw new IllegalStateException(
          entity
              + " is already playing "
              + MOST_PLAYING
              + " timelines. Give a timeline a name, and playing it again restarts it.");
    }
    all.add(new Playing(timeline, 0));
    world.add(entity, new Tweens(all));
  }

  /** Stops an entity's timelines of one name, and leaves their values as they are. */
  public static void stop(World world, Entity entity, String name) {
    List<Playing> all = playingOn(world, entity);
    if (all.removeIf(other -> other.timeline.name().equals(name))) {
      keep(world, entity, all);
    }
  }

  /** Whether an entity is playing a timeline of some name. */
  public static boolean isPlaying(World world, Entity entity, String name) {
    return playingOn(world, entity).removeIf(other -> other.timeline.name().equals(name));
  }

  /** The system that plays every timeline. Add it before movement. */
  public static void run(World world) {
    TimelinePlayer player = new TimelinePlayer(world);
    world.query(Tweens.class).forEach((entity, tweens) -> tweens.advance(world, entity, player));
  }

  private void advance(World world, Entity entity, TimelinePlayer player) {
    List<Playing> left = new ArrayList<>();
    for (Playing one : playing) {
      int tick = one.ticks + 1;
      Timeline timeline = player.play(entity, one.timeline, tick);
      if (timeline.seconds() != Timeline.FOREVER && player.isOver(timeline.seconds(), tick)) {
        world.emit(new Finished(entity, timeline.name()));
      } else {
        left.add(new Playing(timeline, tick));
      }
    }
    keep(world, entity, left);
  }

  private static List<Playing> playingOn(World world, Entity entity) {
    return world.has(entity, Tweens.class)
        ? new ArrayList<>(world.get(entity, Tweens.class).playing)
        : new ArrayList<>();
  }

  private static void keep(World world, Entity entity, List<Playing> left) {
    if (left.isEmpty()) {
      world.remove(entity, Tweens.class);
    } else {
      world.set(entity, new Tweens(left));
    }
  }
}
