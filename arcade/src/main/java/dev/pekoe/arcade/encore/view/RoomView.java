package dev.pekoe.arcade.encore.view;

import dev.pekoe.arcade.encore.model.Result;
import dev.pekoe.ecs.World;
import dev.pekoe.graphics.Graphics;
import dev.pekoe.maps.MapLayer;
import dev.pekoe.maps.Terrain;
import java.util.List;

/** Draws a room, from the back to the front. */
final class RoomView {
  private static final List<String> BACKDROP = List.of("sky", "far", "near");
  private static final List<String> DECORATION = List.of("scenery", "props");

  private RoomView() {}

  static void draw(Pen pen) {
    World world = pen.world();
    Graphics graphics = pen.graphics();
    boolean cleared = world.hasState(Result.class);
    if (pen.isPlain()) {
      graphics.fill(0x000000);
    } else {
      drawBehind(pen);
    }
    if (cleared) {
      CurtainCall.drawLights(pen);
    }
    drawWalls(pen);
    Wiring.draw(pen);
    if (!cleared && !graphics.display().behindMenu()) {
      Hints.draw(pen);
    }
    MachineryView.draw(pen);
    PropsView.draw(pen);
    Race race = cleared ? null : Race.of(world);
    if (race != null) {
      race.draw(pen);
    }
    CastView.draw(pen);
    TurretView.draw(pen);
    PropsView.drawPrizes(pen);
    graphics.effects();
    graphics.onScreen();
    if (cleared) {
      CurtainCall.draw(pen);
    } else if (!graphics.display().behindMenu()) {
      Hud.draw(pen);
    }
  }

  private static void drawBehind(Pen pen) {
    if (pen.isCalm()) {
      // The backdrop then stays still as the room scrolls.
      pen.graphics().onScreen();
    }
    drawLayers(pen, BACKDROP);
    pen.graphics().onScreen();
    Weather.draw(pen);
    pen.graphics().inWorld();
    drawLayers(pen, DECORATION);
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
