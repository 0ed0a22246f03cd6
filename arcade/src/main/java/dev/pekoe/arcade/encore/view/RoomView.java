package dev.pekoe.arcade.encore.view;

import dev.pekoe.arcade.encore.model.Performer;
import dev.pekoe.arcade.encore.model.Result;
import dev.pekoe.arcade.encore.model.Room;
import dev.pekoe.arcade.encore.model.Stage;
import dev.pekoe.collision.Bounds;
import dev.pekoe.ecs.World;
import dev.pekoe.graphics.Blend;
import dev.pekoe.graphics.Camera;
import dev.pekoe.graphics.Graphics;
import dev.pekoe.graphics.View;
import dev.pekoe.maps.MapLayer;
import dev.pekoe.maps.Terrain;
import dev.pekoe.maps.TileMap;
import dev.pekoe.motion.Position;
import java.util.List;

/** Draws a room, from the back to the front. */
final class RoomView {
  private static final List<String> BACKDROP = List.of("sky", "far", "near");
  private static final List<String> DECORATION = List.of("scenery", "props");

  private static final View SURVEY = new View(0, 0, 0, Pen.WIDTH, Pen.HEIGHT).withoutPointer();

  private RoomView() {}

  /** Returns the labels that it drew. */
  static Labels draw(Pen pen) {
    Graphics graphics = pen.graphics();
    Camera survey = Survey.cameraFor(pen);
    Labels labels = new Labels(pen, survey);
    Bounds title = Hud.claimTitle(pen, labels);
    if (survey == null) {
      drawScene(pen, Framing.cameraOf(pen.world()), labels);
    } else {
      graphics.view(SURVEY, survey, () -> drawScene(pen, survey, labels));
    }
    graphics.effects();
    graphics.onScreen();
    if (graphics.display().behindMenu()) {
      return labels;
    } else if (pen.world().hasState(Result.class)) {
      CurtainCall.draw(pen);
    } else {
      Hud.draw(pen, labels, title);
    }
    return labels;
  }

  private static void drawScene(Pen pen, Camera camera, Labels labels) {
    World world = pen.world();
    boolean cleared = world.hasState(Result.class);
    if (pen.isPlain()) {
      pen.graphics().fill(0x000000);
    } else {
      drawBehind(pen, camera);
    }
    if (cleared) {
      CurtainCall.drawLights(pen);
    }
    drawWalls(pen);
    Wiring.draw(pen);
    MachineryView.draw(pen);
    PropsView.draw(pen);
    if (!cleared && pen.hasPlayer()) {
      Hints.draw(pen, labels);
      DropTip.draw(pen, labels);
    }
    Race race = cleared ? null : Race.of(world);
    if (race != null) {
      race.draw(pen, labels);
    }
    CastView.draw(pen);
    TurretView.draw(pen);
    PropsView.drawPrizes(pen);
  }

  /** Only this is lit, so whatever can be stood on or can hurt keeps its full colours. */
  private static void drawBehind(Pen pen, Camera camera) {
    Graphics graphics = pen.graphics();
    Room room = Stage.of(pen.world()).room();
    TileMap map = room.map();
    Loft loft = Loft.of(room);
    Position middle = room.viewNear(new Position(camera.x(), camera.y()));
    boolean shrunk = camera.zoom() < 1;
    graphics.push();
    if (shrunk) {
      graphics.clip(map.width() / 2, map.height() / 2, map.width(), map.height());
    }
    if (loft != null) {
      graphics.onScreen();
      loft.drawWall(pen, middle);
    } else {
      if (shrunk && map.height() > Pen.HEIGHT + Room.HIDDEN_BELOW) {
        // Shrunk with a tall room, it would not cover it.
        graphics.onScreen();
        graphics.translate(Pen.MIDDLE - middle.x(), Pen.HEIGHT / 2.0 - middle.y());
      } else if (pen.isCalm() && !shrunk) {
        // The backdrop then stays still as the room scrolls.
        graphics.onScreen();
      }
      drawLayers(pen, BACKDROP);
    }
    graphics.onScreen();
    Weather.draw(pen);
    graphics.inWorld();
    drawLayers(pen, DECORATION);
    if (loft != null) {
      loft.light(pen, middle);
    } else if (!pen.isCalm() && !pen.world().hasState(Result.class)) {
      drawFollowSpots(pen);
    }
    graphics.pop();
  }

  /** These only add light, since Backstage and the Roof are painted dark already. */
  private static void drawFollowSpots(Pen pen) {
    Graphics graphics = pen.graphics();
    graphics.blend(Blend.ADD);
    pen.world()
        .query(Performer.class)
        .forEach(
            (body, performer) -> {
              if (performer.condition() != Performer.Condition.DEAD) {
                Position at = graphics.at(body);
                graphics.alpha(performer.isLive() ? 1 : 0.5);
                Theatre.drawSpot(pen, at.x(), at.y() + Performer.HEIGHT / 2);
              }
            });
  }

  private static void drawLayers(Pen pen, List<String> names) {
    Terrain terrain = Terrain.of(pen.world());
    for (MapLayer layer : terrain.map().layers()) {
      if (names.contains(layer.name())) {
        terrain.drawLayer(pen.graphics(), layer);
      }
    }
  }

  /** The ground, and any layer that a room's maker has added. */
  private static void drawWalls(Pen pen) {
    Terrain terrain = Terrain.of(pen.world());
    for (MapLayer layer : terrain.map().layers()) {
      if (!BACKDROP.contains(layer.name()) && !DECORATION.contains(layer.name())) {
        terrain.drawLayer(pen.graphics(), layer);
      }
    }
  }
}
