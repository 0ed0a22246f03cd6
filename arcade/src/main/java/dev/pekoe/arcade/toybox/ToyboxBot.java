package dev.pekoe.arcade.toybox;

import dev.pekoe.app.Bot;
import dev.pekoe.ecs.Entity;
import dev.pekoe.ecs.World;
import dev.pekoe.input.Controls;
import dev.pekoe.math.Maths;
import dev.pekoe.math.Rng;
import dev.pekoe.motion.Position;
import dev.pekoe.physics.RigidBody;
import java.util.List;

/**
 * Plays with each scene in turn, by the pointer: it throws a toy, adds one, blows up and rewinds.
 */
final class ToyboxBot implements Bot {
  private static final int ROUND = 400; // ticks
  private static final double EASING = 0.22; // of the way, a tick

  private final Rng random;
  private Position goal = Hand.AT_REST.at();

  ToyboxBot(Rng random) {
    this.random = random;
  }

  @Override
  public void play(World world, Controls controls) {
    int beat = world.tick() % ROUND;
    switch (beat) {
      case 0 -> goal = on(Button.GRAB);
      case 25, 50, 215, 240 -> goal = someToy(world);
      case 65 -> goal = new Position(random.between(200, 1080), random.between(60, 220));
      case 95 -> goal = on(Button.values()[1 + random.nextInt(3)]);
      case 120 -> goal = new Position(random.chance(0.5) ? 110 : 1170, random.between(120, 300));
      case 155 -> goal = new Position(Framing.WIDTH / 2, 340);
      case 185 -> goal = on(Button.BOMB);
      case 290 -> goal = on(Button.REWIND);
      case 372 -> goal = on(Button.NEXT);
      default -> {}
    }
    Position at = world.state(Hand.class).at();
    controls.point(Maths.lerp(at.x(), goal.x(), EASING), Maths.lerp(at.y(), goal.y(), EASING));
    boolean clicks = beat == 22 || beat == 117 || beat == 210 || beat == 255 || beat == ROUND - 1;
    controls.holdPointer(
        clicks
            || (beat >= 62 && beat < 74)
            || (beat >= 145 && beat < 161)
            || (beat >= 322 && beat < 362));
  }

  private static Position on(Button button) {
    return new Position(button.x, Button.Y);
  }

  /** A toy in view, which is near the last one if there is a choice. */
  private Position someToy(World world) {
    Framing view = Framing.of(world);
    List<Entity> toys = world.query(RigidBody.class).entities();
    Position best = new Position(Framing.WIDTH / 2, Framing.FLOOR - 100);
    double least = Double.MAX_VALUE;
    for (int i = 0; i < 12 && !toys.isEmpty(); i++) {
      Position at = view.toScreen(world.get(toys.get(random.nextInt(toys.size())), Position.class));
      double distance = Maths.length(at.x() - goal.x(), at.y() - goal.y());
      if (at.x() > 0 && at.x() < Framing.WIDTH && at.y() > 0 && distance < least) {
        best = at;
        least = distance;
      }
    }
    return best;
  }
}
