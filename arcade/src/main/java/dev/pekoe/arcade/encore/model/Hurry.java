package dev.pekoe.arcade.encore.model;

import dev.pekoe.ecs.World;
import dev.pekoe.input.Player;
import dev.pekoe.platformer.Stance;

/**
 * Holding down on the spot speeds the game up while an echo acts, so no one waits for a slow one.
 */
public final class Hurry {
  public static final double SPEED = 4;

  /** Longer than it takes to press down and jump, to drop through a ledge. */
  private static final int HELD_TICKS = 15;

  private static final int WAITED_TICKS = 45;

  private Hurry() {}

  public static boolean isOn(World world) {
    Take live = Takes.of(world).live();
    return Button.DOWN.isIn(live.buttonsAt(live.length() - 1)) && hasWaited(world, HELD_TICKS);
  }

  /** Whether the player has waited for long enough to be told of it. */
  public static boolean isOffered(World world) {
    return isOn(world) || hasWaited(world, WAITED_TICKS);
  }

  private static boolean hasWaited(World world, int ticks) {
    Takes takes = Takes.of(world);
    int now = takes.live().length();
    if (Place.of(world) != Place.ROOM
        || world.hasState(Looking.class)
        || Stage.of(world).phase() != Phase.PLAYING
        || now - takes.live().lastChange() < ticks) {
      return false;
    }
    Stance stance = world.get(world.single(Player.class), Stance.class);
    boolean acting = false;
    for (Take echo : takes.echoes()) {
      acting |= echo.length() > now;
    }
    return acting && stance.pose() == Stance.Pose.STANDING;
  }
}
