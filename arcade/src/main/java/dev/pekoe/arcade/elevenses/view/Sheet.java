package dev.pekoe.arcade.elevenses.view;

import dev.pekoe.arcade.elevenses.model.Pose;
import dev.pekoe.assets.AssetManager;
import dev.pekoe.graphics.Graphics;

/** A sprite sheet, whose frames are drawn at their own size and by their own pivots. */
enum Sheet {
  CAST("assets/elevenses/cast.json#"),
  THINGS("assets/elevenses/things.json#"),
  PLATES("assets/elevenses/plates.json#"),
  GARDEN("assets/elevenses/garden.json#"),
  MANOR("assets/elevenses/manor.json#"),
  WILLOW("assets/elevenses/willow.json#");

  /** The frame of a body reaches this far past its box, to make room for handles and spouts. */
  private static final double MARGIN = 16;

  private final String prefix;

  Sheet(String prefix) {
    this.prefix = prefix;
  }

  String key(String frame) {
    return prefix + frame;
  }

  void draw(Graphics graphics, String frame, double x, double y) {
    draw(graphics, frame, x, y, 1, 0);
  }

  void draw(Graphics graphics, String frame, double x, double y, double scale, double angle) {
    String key = key(frame);
    AssetManager.Size size = graphics.sizeOf(key);
    graphics.image(key, x, y, scale * size.width(), scale * size.height(), angle);
  }

  /** Stretches the frame of a body to fill a pose's box. */
  void fit(Graphics graphics, String frame, Pose pose) {
    String key = key(frame);
    AssetManager.Size size = graphics.sizeOf(key);
    double width = pose.width() * size.width() / Math.max(1, size.width() - 2 * MARGIN);
    double height = pose.height() * size.height() / Math.max(1, size.height() - 2 * MARGIN);
    graphics.image(key, pose.x(), pose.y(), width, height, pose.angle());
  }
}
