package dev.pekoe.arcade.elevenses.model;

import dev.pekoe.ecs.World;
import org.jspecify.annotations.Nullable;

/**
 * A track with its ground worked out.
 *
 * @param track the track
 * @param ground its ground
 */
public record Course(Track track, Ground ground) {
  /** A world's courses. Each follows from its number and from what the run started with. */
  private static final class Cache {
    final transient @Nullable Course[] byNumber = new Course[Tracks.COUNT + 1];
  }

  public static void install(World world) {
    world.addService(new Cache());
  }

  /** The one that is on. It is the same object on every call. */
  public static Course of(World world) {
    return of(world, Stage.of(world).number());
  }

  /** The same, by a {@link Stage}'s number. */
  public static Course of(World world, int number) {
    @Nullable Course[] known = world.service(Cache.class).byNumber;
    Course course = known[number];
    if (course == null) {
      Track track = number > 0 ? Tracks.get(number) : Options.OWN_TRACK.in(world);
      track = track == null ? DailyTrack.of(world.seed()) : track;
      course = new Course(track, new Ground(track));
      known[number] = course;
    }
    return course;
  }
}
