package dev.pekoe.arcade.elevenses.model;

import dev.pekoe.ecs.World;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One seat's try at a track. No rewind takes it back.
 *
 * @param clock ticks since the start. It runs on in a rewind, and stops at the table
 * @param rewinding whether the last tick went back, by the key or after a wreck
 * @param owed how many more ticks go back by themselves, after a wreck
 * @param sinceArrival ticks since it met the table, or 0
 * @param result null until the pieces have been counted
 */
public record Attempt(
    int clock, boolean rewinding, int owed, int sinceArrival, @Nullable Result result) {
  public static final Attempt FRESH = new Attempt(0, false, 0, 0, null);

  public static Attempt of(World world, int seat) {
    return world.state(Attempts.class).bySeat().get(seat);
  }

  public void store(World world, int seat) {
    Attempts before = world.state(Attempts.class);
    List<Attempt> all = new ArrayList<>(before.bySeat());
    all.set(seat, this);
    world.setState(new Attempts(all, before.totalBefore()));
  }
}
