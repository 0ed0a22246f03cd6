package dev.pekoe.maps;

import dev.pekoe.diagnostics.internal.Spelling;
import dev.pekoe.diagnostics.internal.Warnings;
import dev.pekoe.ecs.Component;
import dev.pekoe.ecs.Entity;
import dev.pekoe.ecs.World;
import dev.pekoe.graphics.Appearance;
import dev.pekoe.graphics.Mirror;
import dev.pekoe.graphics.Sprite;
import dev.pekoe.maps.internal.MapData.Decal;
import dev.pekoe.motion.Rotation;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** Makes an entity for each object of a type, which looks as the object did. */
final class Spawner {
  private Spawner() {}

  static List<Entity> spawn(
      World world, TileMap map, String type, Function<MapObject, List<Component>> more) {
    List<Entity> entities = new ArrayList<>();
    for (MapLayer layer : map.layers()) {
      Map<Integer, Decal<Cell>> decals = new HashMap<>();
      layer.content.decals().forEach(decal -> decals.put(decal.object(), decal));
      for (int i = 0; i < layer.objects().size(); i++) {
        MapObject object = layer.objects().get(i);
        if (object.type().equals(type)) {
          Entity entity = world.spawn(object.position());
          if (object.angle() != 0) {
            world.add(entity, new Rotation(object.angle()));
          }
          Decal<Cell> decal = decals.get(i);
          if (decal != null) {
            dress(world, entity, decal);
          }
          more.apply(object).forEach(component -> world.add(entity, component));
          entities.add(entity);
        }
      }
    }
    if (entities.isEmpty()) {
      map.objects().forEach(object -> warnIfMeant(object, type));
    }
    return entities;
  }

  /** A map need not have every type, so only a near miss is worth a word. */
  private static void warnIfMeant(MapObject object, String type) {
    String missing = "The map has no object of the type " + type + ". ";
    if (Spelling.differsInCase(type, object.type())) {
      Warnings.once(missing + "Did you mean " + object.type() + "?");
    } else if (object.type().isEmpty() && object.name().equals(type)) {
      Warnings.once(missing + "One has that name: give it that class too.");
    }
  }

  private static void dress(World world, Entity entity, Decal<Cell> decal) {
    world.add(entity, new Sprite(decal.spriteKey(), decal.width(), decal.height()));
    if (decal.cell().flips != 0) {
      world.add(entity, new Mirror(decal.cell().isFlippedAcross(), decal.cell().isFlippedDown()));
    }
    if (decal.opacity() < 1) {
      world.add(entity, new Appearance(1, decal.opacity(), 0));
    }
  }
}
