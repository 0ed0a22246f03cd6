package dev.pekoe.arcade.elevenses.model;

import dev.pekoe.ecs.Component;
import dev.pekoe.ecs.Entity;
import dev.pekoe.ecs.World;
import dev.pekoe.motion.Velocity;
import java.util.ArrayList;
import java.util.List;

/**
 * On each seat's {@link Look#TROLLEY}. A rewind takes all of it back.
 *
 * @param back its back wheel
 * @param front its front wheel
 * @param buttons the {@link Button}s that drove its last step
 * @param step how many ticks it has been driven for, less those that were rewound
 * @param airTicks for how long it has touched nothing
 * @param wreckTicks for how long it has lain overturned, or been down a gap
 * @param pace its velocity, smoothed over about a second, by which a camera can look ahead
 * @param peril how far its load is from sitting still, from 0 to 1, smoothed
 */
public record Trolley(
    Entity back,
    Entity front,
    int buttons,
    int step,
    int airTicks,
    int wreckTicks,
    Velocity pace,
    double peril)
    implements Component {
  /** A seat's trolley. There is one in every {@link Phase} but the menu and the ending. */
  public static Entity of(World world, int seat) {
    for (Entity trolley : world.query(Trolley.class).entities()) {
      if (world.get(trolley, Part.class).seat() == seat) {
        return trolley;
      }
    }
    throw new IllegalStateException("Seat " + seat + " has no trolley");
  }

  /** How many of a seat's pieces are not lost. */
  public static int piecesLeft(World world, int seat) {
    int left = 0;
    for (Entity piece : world.query(Piece.class).entities()) {
      boolean own = world.get(piece, Part.class).seat() == seat;
      left += own && !world.get(piece, Piece.class).isLost() ? 1 : 0;
    }
    return left;
  }

  /** The lost pieces that cost a seat time. One that breaks after the count, in a race, is free. */
  public static List<Entity> chargedFor(World world, int seat) {
    List<Entity> lost = new ArrayList<>();
    for (Entity piece : world.query(Piece.class).entities()) {
      if (world.get(piece, Part.class).seat() == seat && world.get(piece, Piece.class).isLost()) {
        lost.add(piece);
      }
    }
    Result result = Attempt.of(world, seat).result();
    if (result == null || lost.size() <= result.lost()) {
      return lost;
    }
    lost.sort((a, b) -> world.get(b, Piece.class).ticks() - world.get(a, Piece.class).ticks());
    return lost.subList(0, result.lost());
  }
}
