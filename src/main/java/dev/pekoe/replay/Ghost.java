package dev.pekoe.replay;

import dev.pekoe.app.Excerpt;
import dev.pekoe.app.internal.runtime.replay.Ghosts;
import dev.pekoe.app.internal.runtime.replay.ReplayChecker;
import dev.pekoe.app.internal.runtime.replay.ReplayPlayer;
import dev.pekoe.audio.AudioManager;
import dev.pekoe.ecs.Entity;
import dev.pekoe.ecs.World;
import dev.pekoe.graphics.Graphics;
import dev.pekoe.motion.Interpolation;
import dev.pekoe.motion.Position;
import java.util.Map;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Another run, to draw beside the player's. It has its own world, so it cannot affect theirs. Ask
 * for it in {@code Game.draw}, on every frame. Systems must not use it.
 *
 * <pre>{@code
 * Ghost ghost = Ghost.rival(world);
 * if (ghost != null) {
 *   World other = ghost.at(world.tick());
 *   Position at = ghost.placeOf(other.single(Player.class), graphics);
 *   graphics.alpha(0.4);
 *   graphics.image("assets/hero.png", at.x(), at.y(), 32, 32, 0);
 *   graphics.alpha(1);
 * }
 * }</pre>
 */
public final class Ghost {
  /** Further ahead than this, it jumps. */
  private static final int MOST_STEPS = 30;

  private static final int TICKS_A_CALL = 1200;

  /** So many ticks are played in a call however long they take, so that it can keep up. */
  private static final int LEAST_STEPS = 8;

  private final Ghosts ghosts;
  private final ReplayPlayer replayPlayer;

  private Ghost(Ghosts ghosts, ReplayPlayer replayPlayer) {
    this.ghosts = ghosts;
    this.replayPlayer = replayPlayer;
  }

  /**
   * Returns the ghost of the replay that the player chose to race through {@code GameInfo.race}.
   * Returns null if there is none, or once the replay turns out not to play as it was recorded.
   */
  public static @Nullable Ghost rival(World world) {
    Ghosts ghosts = Ghosts.of(world);
    return ghosts == null ? null : of(ghosts, ghosts.rival());
  }

  /**
   * Returns the ghost of the player's best {@link Excerpt} with these options, or null if there is
   * none or it is still loading.
   */
  public static @Nullable Ghost best(World world, Map<String, Integer> options) {
    Ghosts ghosts = Ghosts.of(world);
    return ghosts == null ? null : of(ghosts, ghosts.best(options));
  }

  /**
   * Returns the ghost of a run that the game supplies, such as a gold medal's. The supplier is
   * called once, and the result is cached under the name. Returns null if the supplier does, and
   * where ghosts are not available, as in the replay viewer.
   */
  public static @Nullable Ghost performed(
      World world, String name, Supplier<@Nullable Excerpt> run) {
    Ghosts ghosts = Ghosts.of(world);
    return ghosts == null ? null : of(ghosts, ghosts.performed(name, run));
  }

  private static @Nullable Ghost of(Ghosts ghosts, @Nullable ReplayPlayer replayPlayer) {
    return replayPlayer == null || !replayPlayer.checker.problem().isEmpty()
        ? null
        : new Ghost(ghosts, replayPlayer);
  }

  /**
   * Returns the ghost's world at a tick, or at its last tick if its run ends earlier. Do not change
   * that world.
   */
  public World at(int tick) {
    int ahead = tick - replayPlayer.tick();
    if (ahead < 0 || (ahead > MOST_STEPS && replayPlayer.tick() < replayPlayer.length())) {
      replayPlayer.seek(tick);
    } else if (replayPlayer.step(ahead) < ahead) {
      replayPlayer.session.simulation().interpolation.forget();
    }
    AudioManager.of(replayPlayer.session.world()).drain();
    return replayPlayer.session.world();
  }

  /**
   * Plays towards a tick for a few milliseconds, and returns whether {@link #at} can now give that
   * tick without holding up the frame. In a game whose ticks are costly, call it on every frame,
   * and draw the ghost only when it returns true.
   */
  public boolean catchUp(int tick) {
    int ahead = Math.min(tick, replayPlayer.length()) - replayPlayer.tick();
    if (ahead >= 0 && ahead <= LEAST_STEPS) {
      return true;
    }
    BooleanSupplier slice = ghosts.slice();
    int[] steps = {0};
    return replayPlayer.approach(tick, () -> steps[0]++ < LEAST_STEPS || slice.getAsBoolean());
  }

  /**
   * Returns the position at which to draw one of the ghost's entities. It is interpolated between
   * ticks, as the player's entities are.
   */
  public Position placeOf(Entity entity, Graphics graphics) {
    Position now = replayPlayer.session.world().get(entity, Position.class);
    Interpolation between = replayPlayer.session.simulation().interpolation;
    between.setProgress(graphics.interpolation().progress());
    between.locate(entity.index(), entity.generation(), now.x(), now.y());
    return new Position(between.x(), between.y());
  }

  /**
   * Returns the tick of the last {@code Mark} with this label at or before {@code noLaterThan}, or
   * -1 if there is none. The whole run must be played to find the marks, so for a long run the
   * first few calls return -1.
   */
  public int lastMark(String label, int noLaterThan) {
    if (!replayPlayer.checker.isDone()) {
      replayPlayer.check(replayPlayer.checker.checked() + TICKS_A_CALL, ghosts.slice());
    }
    if (!replayPlayer.checker.isDone()) {
      return -1;
    }
    int found = -1;
    for (ReplayChecker.Marked marked : replayPlayer.checker.marks) {
      if (marked.tick() <= noLaterThan && marked.mark().label().equals(label)) {
        found = marked.tick();
      }
    }
    return found;
  }

  /** The name of the player who recorded the run. */
  public String player() {
    return replayPlayer.replayBody.header.player();
  }

  /** The run's final score. */
  public int points() {
    return replayPlayer.replayBody.header.points();
  }

  /** The length of the run, in ticks. */
  public int ticks() {
    return replayPlayer.length();
  }
}
