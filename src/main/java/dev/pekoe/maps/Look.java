package dev.pekoe.maps;

import dev.pekoe.motion.Position;
import java.util.List;

/**
 * How a layer is drawn, with what its groups pass down. Rules never see it.
 *
 * @param opacity 0 for a hidden layer
 * @param parallax on each axis, 1 to move with the world and 0 to stay on the screen
 * @param origin where the middle of the view is when parallax shifts nothing
 * @param scale below 1 for a layer that LDtk shrinks with distance
 * @param mask the far corner of the level that LDtk cuts a layer's tiles off at, or (0, 0)
 * @param leftwards whether a row's tiles are drawn from the right
 * @param upwards whether rows are drawn from the bottom
 * @param decals the pictures that lie off the grid, back to front
 */
record Look(
    double opacity,
    int tint,
    Position parallax,
    Position origin,
    double scale,
    Position mask,
    boolean leftwards,
    boolean upwards,
    boolean repeatsAcross,
    boolean repeatsDown,
    List<Decal> decals) {
  static final Look PLAIN =
      new Look(
          1,
          0xffffff,
          new Position(1, 1),
          new Position(0, 0),
          1,
          new Position(0, 0),
          false,
          false,
          false,
          false,
          List.of());

  /**
   * The picture of an image layer or of an object.
   *
   * @param object the object's place in its layer, or -1
   * @param spriteKey the same picture as an asset, for an entity that takes the object's place
   */
  record Decal(
      int object,
      Cell cell,
      Position middle,
      double width,
      double height,
      double angle,
      double opacity,
      String spriteKey) {}
}
