package dev.pekoe.arcade.toybox;

import dev.pekoe.arcade.toybox.scenes.Room;
import dev.pekoe.arcade.toybox.scenes.Truck;
import dev.pekoe.ecs.Component;
import dev.pekoe.ecs.Entity;
import dev.pekoe.ecs.World;
import dev.pekoe.graphics.Graphics;
import dev.pekoe.math.Maths;
import dev.pekoe.motion.Position;
import dev.pekoe.motion.Velocity;
import java.util.List;

/**
 * Where the room lies on the screen. The game has no camera, so that the pointer stays in screen
 * units while the road goes by.
 *
 * @param left the room's x at the screen's left edge
 */
record Framing(double left, double zoom) {
  /** Marks the entity whose x is that left edge. */
  record Edge() implements Component {}

  static final double WIDTH = 1280;
  static final double HEIGHT = 720;
  static final double FLOOR = WIDTH / Room.ASPECT;

  private static final double FASTEST_PAN = 900; // room units a second
  private static final double PAN_RATE = 4; // of the distance left, a second

  static Framing of(World world) {
    return new Framing(world.get(world.single(Edge.class), Position.class).x(), zoomOf(world));
  }

  /** The same, between two ticks. */
  static Framing drawn(World world, Graphics graphics) {
    return new Framing(graphics.at(world.single(Edge.class)).x(), zoomOf(world));
  }

  static void reset(World world) {
    world.spawn(new Edge(), new Position(0, 0));
  }

  /** Keeps the first truck in view, if there is one. */
  static void follow(World world) {
    List<Entity> trucks = world.query(Truck.class).entities();
    if (!trucks.isEmpty()) {
      Framing view = of(world);
      double across = WIDTH / view.zoom;
      double x =
          world.get(trucks.get(0), Position.class).x()
              + 0.5 * world.get(trucks.get(0), Velocity.class).dx();
      double goal = Maths.clamp(x - across / 2, 0, world.state(Room.class).width() - across);
      double speed = Maths.clamp((goal - view.left) * PAN_RATE, -FASTEST_PAN, FASTEST_PAN);
      world.set(world.single(Edge.class), new Position(view.left + speed * world.dt(), 0));
    }
  }

  Position toRoom(Position onScreen) {
    return new Position(left + onScreen.x() / zoom, (onScreen.y() - FLOOR) / zoom);
  }

  Position toScreen(Position inRoom) {
    return new Position((inRoom.x() - left) * zoom, FLOOR + inRoom.y() * zoom);
  }

  /** Has what follows drawn in the room's units. */
  void apply(Graphics graphics) {
    graphics.translate(-left * zoom, FLOOR);
    graphics.scale(zoom);
  }

  private static double zoomOf(World world) {
    return FLOOR / world.state(Room.class).height();
  }
}
