package dev.pekoe.arcade.encore.view;

import dev.pekoe.arcade.encore.model.Room;
import dev.pekoe.assets.AssetManager;
import dev.pekoe.collision.Bounds;
import dev.pekoe.collision.Collider;
import dev.pekoe.ecs.Entity;
import dev.pekoe.ecs.World;
import dev.pekoe.graphics.Align;
import dev.pekoe.graphics.Graphics;
import dev.pekoe.math.Maths;
import dev.pekoe.motion.Position;
import java.util.List;

/**
 * Draws on the grid of the art: boxes by their top left corners, and pictures at their own size.
 */
record Pen(World world, Graphics graphics) {
  static final int WIDTH = Room.VIEW_WIDTH;
  static final int HEIGHT = Room.VIEW_HEIGHT;
  static final int MIDDLE = WIDTH / 2;

  static final String FOLDER = "assets/encore/";
  static final String THINGS = FOLDER + "things.json#";
  static final String SIGNS = FOLDER + "signs.json#";
  static final String DUST = FOLDER + "dust.json#";

  /** Whether to leave out what moves only for show. */
  boolean isCalm() {
    return graphics.display().reducedMotion();
  }

  /** Whether to leave out what is behind the action. */
  boolean isPlain() {
    return graphics.display().highContrast();
  }

  /** Whether someone holds the keys, and so has a use for prompts. */
  boolean hasPlayer() {
    return !graphics.isWatched() && !graphics.display().behindMenu();
  }

  /** The time for what moves only for show, which stands still with reduced motion. */
  double showSeconds() {
    return isCalm() ? 0 : graphics.seconds();
  }

  /** The box of an entity. It glides while it moves, and comes to rest on the grid. */
  Bounds boxOf(Entity entity) {
    Position now = world.get(entity, Position.class);
    Position at = graphics.at(entity);
    Collider size = world.get(entity, Collider.class);
    double left = at.x() - size.width() / 2;
    double top = at.y() - size.height() / 2;
    left = at.x() == now.x() ? Maths.round(left) : left;
    top = at.y() == now.y() ? Maths.round(top) : top;
    return new Bounds(left, top, left + size.width(), top + size.height());
  }

  static double middleOf(Bounds box) {
    return (box.left() + box.right()) / 2;
  }

  static double waistOf(Bounds box) {
    return (box.top() + box.bottom()) / 2;
  }

  void box(double left, double top, double width, double height, int color) {
    if (width > 0 && height > 0) {
      graphics.box(left + width / 2, top + height / 2, width, height, color);
    }
  }

  /** A box with its corners nicked. */
  void panel(double left, double top, double width, double height, int edge, int inside) {
    box(left + 1, top, width - 2, height, edge);
    box(left, top + 1, width, height - 2, edge);
    box(left + 1, top + 1, width - 2, height - 2, inside);
  }

  /** Darkens what is behind some text. */
  void shade(double left, double top, double width, double height) {
    graphics.alpha(isPlain() ? 1 : 0.78);
    box(left, top, width, height, Palette.INK);
    graphics.alpha(1);
  }

  /** Dots from one place to another, so many pixels apart, and moved along by {@code phase}. */
  void dots(Position from, Position to, int apart, int phase, int size, int color) {
    double steps = Math.max(Math.abs(to.x() - from.x()), Math.abs(to.y() - from.y()));
    for (int step = Maths.floorMod(phase, apart); step < steps; step += apart) {
      double x = Maths.lerp(from.x(), to.x(), step / steps);
      double y = Maths.lerp(from.y(), to.y(), step / steps);
      box(Maths.floor(x - (size - 1) / 2.0), Maths.floor(y - (size - 1) / 2.0), size, size, color);
    }
  }

  /** A dotted line just inside a box, for what is not there now. */
  void ghost(Bounds box, int color) {
    double right = box.right() - 1;
    double bottom = box.bottom() - 1;
    List<Position> corners =
        List.of(
            new Position(box.left(), box.top()),
            new Position(right, box.top()),
            new Position(right, bottom),
            new Position(box.left(), bottom));
    for (int i = 0; i < corners.size(); i++) {
      dots(corners.get(i), corners.get(Maths.floorMod(i + 1, corners.size())), 2, 0, 1, color);
    }
  }

  /** Draws a picture by its middle. All have even sizes, so a whole place is on the grid. */
  void picture(String key, double x, double y) {
    AssetManager.Size size = AssetManager.of(world).size(key);
    graphics.image(key, x, y, size.width(), size.height(), 0);
  }

  /** The same, flipped if {@code facing} is below 0. */
  void picture(String key, double x, double y, int facing) {
    graphics.mirror(facing < 0, false);
    picture(key, x, y);
    graphics.mirror(false, false);
  }

  /** Draws a line of text, and returns its width. */
  int text(String text, double x, double top, Align align, int color) {
    Lettering.SMALL.draw(graphics, text, x, top, align, color);
    return Lettering.SMALL.width(text);
  }

  /** Draws large text by its middle, with a shadow. */
  void headline(String text, double x, double top, int color) {
    Lettering.LARGE.draw(graphics, text, x, top + 2, Align.CENTER, Palette.INK);
    Lettering.LARGE.draw(graphics, text, x, top, Align.CENTER, color);
  }
}
