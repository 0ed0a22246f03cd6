package dev.pekoe.arcade.encore.model;

import dev.pekoe.ecs.State;
import dev.pekoe.ecs.World;

/**
 * The visit to a room. It is set in every {@link Place}, and outside a room is about the last one.
 *
 * @param number the room's, from 1
 * @param phase where the visit stands
 * @param phaseTicks how long it has been in that phase
 * @param tick how many ticks of the takes have been played, which is the place on the timeline
 */
public record Stage(int number, Phase phase, int phaseTicks, int tick) implements State {
  public static Stage of(World world) {
    return world.state(Stage.class);
  }

  public Room room() {
    return Rooms.numbered(number);
  }

  public Stage in(Phase next) {
    return new Stage(number, next, 0, tick);
  }

  /** Whether the takes are playing. */
  public boolean isRolling() {
    return phase == Phase.PLAYING || phase == Phase.REPLAY;
  }
}
