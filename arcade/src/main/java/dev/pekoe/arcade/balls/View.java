package dev.pekoe.arcade.balls;

import dev.pekoe.ecs.State;
import dev.pekoe.ecs.World;
import dev.pekoe.graphics.Camera;
import dev.pekoe.input.Action;
import dev.pekoe.input.InputState;
import dev.pekoe.input.Pointer;
import dev.pekoe.math.Maths;

/** The part of the scene on screen, and the part that the view is gliding towards. */
record View(double x, double y, double zoom, double goalX, double goalY, double goalZoom)
    implements State {
  private static final double CLOSEST_ZOOM = 8;
  private static final double ZOOM_PER_PRESS = 1.5;
  private static final double ZOOM_PER_NOTCH = 1.25;
  private static final double PAN_PER_PRESS = 60; // screen units

  /** A held key adds this share of a press on each tick. */
  private static final double HELD = 0.04;

  /** The share of the way to its goal that the view goes on each tick. */
  private static final double GLIDE = 0.2;

  static View ofWhole(double side) {
    double zoom = Sandbox.SCREEN / side;
    return new View(side / 2, side / 2, zoom, side / 2, side / 2, zoom);
  }

  /** The same view moved at once, as far as the scene allows. */
  View shifted(double byX, double byY, double side) {
    double half = Math.min(side, Sandbox.SCREEN / zoom) / 2;
    double toX = Maths.clamp(x + byX, half, side - half);
    double toY = Maths.clamp(y + byY, half, side - half);
    return new View(toX, toY, zoom, toX, toY, goalZoom);
  }

  Camera camera() {
    return new Camera(x, y, zoom);
  }

  static void followInput(World world) {
    InputState input = InputState.of(world);
    View view = world.state(View.class);
    Pointer pointer = input.pointer();
    double side = Sandbox.side(world);
    double change =
        Maths.pow(ZOOM_PER_PRESS, amount(input, Sandbox.ZOOM_IN) - amount(input, Sandbox.ZOOM_OUT))
            * Maths.pow(ZOOM_PER_NOTCH, -pointer.wheel());
    double zoom = Maths.clamp(view.goalZoom * change, Sandbox.SCREEN / side, CLOSEST_ZOOM);
    // The wheel zooms about the pointer, and keys about the middle.
    double pull = pointer.wheel() == 0 ? 0 : 1 - view.goalZoom / zoom;
    double x =
        Maths.lerp(view.goalX, pointer.x(), pull)
            + pan(input, Sandbox.PAN_LEFT, Sandbox.PAN_RIGHT) / zoom;
    double y =
        Maths.lerp(view.goalY, pointer.y(), pull)
            + pan(input, Sandbox.PAN_UP, Sandbox.PAN_DOWN) / zoom;
    double half = Math.min(side, Sandbox.SCREEN / zoom) / 2;
    x = Maths.clamp(x, half, side - half);
    y = Maths.clamp(y, half, side - half);
    // Gliding the width, rather than the zoom, keeps the view inside the scene all the way.
    double glidedZoom = 1 / Maths.lerp(1 / view.zoom, 1 / zoom, GLIDE);
    world.setState(
        new View(
            Maths.lerp(view.x, x, GLIDE), Maths.lerp(view.y, y, GLIDE), glidedZoom, x, y, zoom));
  }

  private static double pan(InputState input, Action negative, Action positive) {
    return (amount(input, positive) - amount(input, negative)) * PAN_PER_PRESS
        + input.axis(negative, positive) * 3;
  }

  private static double amount(InputState input, Action action) {
    return input.pressed(action) ? 1 : input.held(action) ? HELD : 0;
  }
}
