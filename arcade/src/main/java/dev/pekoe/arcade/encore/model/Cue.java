package dev.pekoe.arcade.encore.model;

import dev.pekoe.ecs.Entity;
import dev.pekoe.ecs.World;
import dev.pekoe.motion.Position;

/**
 * The event of something that the player should see or hear. Jumps, dashes and landings are the
 * engine's {@code Moved}.
 *
 * @param kind what happened
 * @param at where, in the room
 */
public record Cue(Kind kind, Position at) {
  /** The tick of something that has not happened. */
  public static final int NEVER = -1_000_000;

  /** What can happen. */
  public enum Kind {
    /** The room has been built afresh, for a take or the replay. It is at the start. */
    SET,
    ENCORE,
    UNDO,
    RETRY,
    /** An encore with no room for another echo, or a room on the map that is not open. */
    REFUSED,
    DEATH,
    ECHO_DEATH,
    /** The assist has thrown someone clear. */
    RESCUE,
    /** An echo's inputs have run out. */
    POSE,
    SPRING,
    CRACK,
    CRUMBLE,
    SWITCH_ON,
    SWITCH_OFF,
    DOOR_OPEN,
    DOOR_SHUT,
    KEY,
    UNLOCK,
    /** A turret has seen someone. */
    AIM,
    /** A turret's shot, at its target. */
    SHOT,
    GEM,
    CLEAR,
    /** The cursor has moved on the map. */
    CURSOR,
    /** A room has been chosen. */
    CHOOSE;

    public void emit(World world, Entity where) {
      world.emit(new Cue(this, world.get(where, Position.class)));
    }

    /** For what has no place. */
    public void emit(World world) {
      world.emit(new Cue(this, new Position(0, 0)));
    }
  }
}
