package dev.pekoe.arcade.encore.view;

import dev.pekoe.arcade.encore.model.Performer;
import dev.pekoe.arcade.encore.model.Room;
import dev.pekoe.arcade.encore.model.things.Exit;
import dev.pekoe.assets.AssetManager;
import dev.pekoe.ecs.World;
import dev.pekoe.lights.Light;
import dev.pekoe.lights.Lighting;
import dev.pekoe.math.Maths;
import dev.pekoe.motion.Position;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The painted wall and the lighting of a room in the Rafters.
 *
 * @param room the room's id, which also names the wall's picture
 * @param ambient the light where no lamp shines
 * @param lampColor that of the one large lamp, such as a window
 * @param lampX where that lamp is across the wall's picture
 * @param lampY and how far down
 */
record Loft(String room, int ambient, int lampColor, int lampX, int lampY) {
  private static final List<Loft> ALL =
      List.of(
          new Loft("dry-rot", 0x7078a8, 0xb8d0ff, 130, 44),
          new Loft("counterweight", 0x80688c, 0xffc878, 150, 84),
          new Loft("stagehand", 0x806078, 0xffb890, 170, 80),
          new Loft("heavy-props", 0x708088, 0xfff0a8, 100, 84),
          new Loft("leg-up", 0x8c74a4, 0xffc0a0, 165, 96),
          new Loft("freeze-frame", 0x6078a8, 0xc0e8ff, 160, 70),
          new Loft("one-night-only", 0x9080c0, 0xffa8e0, 180, 70),
          new Loft("fly-tower", 0x7078a8, 0xffe8b0, 112, 76));

  private static final int LAMP_RADIUS = 150;

  /** How far a wall moves for each pixel that the room scrolls, across and down. */
  private static final double DRIFT_ACROSS = 0.25;

  private static final double DRIFT_DOWN = 0.12;

  private static final int FOLLOW_SPOT = 0xfff4dc;
  private static final Light BEAM =
      Light.cone(420, FOLLOW_SPOT, 0.13).withStrength(1.4).withoutShadows();
  private static final Light POOL = Light.point(44, FOLLOW_SPOT).withStrength(1.2).withoutShadows();
  private static final Light DOORWAY = Light.point(60, 0xffc070).withFlicker(0.5).withoutShadows();

  /** Null for a room that shows its map's own backdrop. */
  static @Nullable Loft of(Room room) {
    for (Loft loft : ALL) {
      if (loft.room.equals(room.id())) {
        return loft;
      }
    }
    return null;
  }

  /** Draws the wall on the screen, for a camera with its middle at a place in the room. */
  void drawWall(Pen pen, Position middle) {
    Position corner = cornerFor(pen, middle);
    String wall = Pen.FOLDER + "lofts/" + room + ".png";
    AssetManager.Size size = AssetManager.of(pen.world()).size(wall);
    pen.picture(wall, corner.x() + size.width() / 2.0, corner.y() + size.height() / 2.0);
  }

  /** Lights what has been drawn. A follow spot finds the player, and each echo has a glow. */
  void light(Pen pen, Position middle) {
    World world = pen.world();
    Position corner = cornerFor(pen, middle);
    double left = middle.x() - Pen.MIDDLE;
    double top = middle.y() - Pen.HEIGHT / 2.0;
    Light lamp = Light.point(LAMP_RADIUS, lampColor).withoutShadows();
    new Lighting(ambient)
        .draw(
            world,
            pen.graphics(),
            lamps -> {
              lamps.add(lamp, left + corner.x() + lampX, top + corner.y() + lampY);
              world
                  .query(Exit.class, Position.class)
                  .forEach((entity, exit, at) -> lamps.add(DOORWAY, at.x(), at.y()));
              world
                  .query(Performer.class)
                  .forEach(
                      (body, performer) -> {
                        Position at = pen.graphics().at(body);
                        lamps.add(POOL, at.x(), at.y());
                        if (performer.isLive() && !pen.isCalm()) {
                          double aim = Maths.atan2(at.y() - (top - 60), at.x() - middle.x());
                          lamps.add(BEAM.withDirection(aim), middle.x(), top - 60);
                        }
                      });
            });
  }

  private static Position cornerFor(Pen pen, Position middle) {
    return pen.isCalm()
        ? new Position(0, 0)
        : new Position(
            DRIFT_ACROSS * (Pen.MIDDLE - middle.x()), DRIFT_DOWN * (Pen.HEIGHT / 2.0 - middle.y()));
  }
}
