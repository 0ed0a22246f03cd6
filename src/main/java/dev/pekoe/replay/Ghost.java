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
 * Another run, to draw beside the player's. It is a world of its own, so it cannot touch theirs.
 * Ask for it in {@code Game.draw}, on every frame. A system may not.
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
   * The replay that the player has chosen to race, through {@code GameInfo.race}, or null. It is
   * null too from when the replay is found not to play as it was recorded.
   */
  public static @Nullable Ghost rival(World world) {
    Ghosts ghosts = Ghosts.of(world);
    return ghosts == null ? null : of(ghosts, ghosts.rival());
  }

  /**
   * The player's best {@link Excerpt} with some options. Null if there is none, or it is loading.
   */
  public static @Nullable Ghost best(World world, Map<String, Integer> options) {
    Ghosts ghosts = Ghosts.of(world);
    return ghosts == null ? null : of(ghosts, ghosts.best(options));
  }

  /**
   * A run of the game's own, such as a gold medal's. It is played once, and then found by its name.
   * That takes a few milliseconds of each call, and it is null until then. It is also null if the
   * supplier gives null, and where there are no ghosts, as in the viewer.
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

  /** Its world on a tick, or on its last if it ends sooner. Only read it. */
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

  /** Where to draw one of its entities, between its last two ticks as the player's are. */
  public Position placeOf(Entity entity, Graphics graphics) {
    Position now = replayPlayer.session.world().get(entity, Position.class);
    Interpolation between = replayPlayer.session.simulation().interpolation;
    between.setProgress(graphics.interpolation().progress());
    between.locate(entity.index(), entity.generation(), now.x(), now.y());
    return new Position(between.x(), between.y());
  }

  /**
   * The tick of its last {@code Mark} with a label, no later than a tick, or -1. Finding the marks
   * takes playing all of it, so for a long ghost the first few calls give -1.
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

  /** Its player's name. */
  public String player() {
    return replayPlayer.replayBody.header.player();
  }

  /** The score that it ends with. */
  public int points() {
    return replayPlayer.replayBody.header.points();
  }

  /** Its length. */
  public int ticks() {
    return replayPlayer.length();
  }
}
