package dev.pekoe.arcade.encore.rules;

import dev.pekoe.arcade.encore.model.Cue;
import dev.pekoe.arcade.encore.model.Feel;
import dev.pekoe.arcade.encore.model.Layers;
import dev.pekoe.arcade.encore.model.Room;
import dev.pekoe.arcade.encore.model.Stage;
import dev.pekoe.arcade.encore.model.things.Crate;
import dev.pekoe.arcade.encore.model.things.Crumble;
import dev.pekoe.arcade.encore.model.things.Door;
import dev.pekoe.arcade.encore.model.things.Exit;
import dev.pekoe.arcade.encore.model.things.Gem;
import dev.pekoe.arcade.encore.model.things.Key;
import dev.pekoe.arcade.encore.model.things.Lift;
import dev.pekoe.arcade.encore.model.things.Lock;
import dev.pekoe.arcade.encore.model.things.Spikes;
import dev.pekoe.arcade.encore.model.things.Spring;
import dev.pekoe.arcade.encore.model.things.Switch;
import dev.pekoe.arcade.encore.model.things.Turret;
import dev.pekoe.collision.Collider;
import dev.pekoe.collision.CollisionLayers;
import dev.pekoe.collision.Collisions;
import dev.pekoe.collision.Confined;
import dev.pekoe.collision.OneWay;
import dev.pekoe.collision.Solid;
import dev.pekoe.ecs.Component;
import dev.pekoe.ecs.Entity;
import dev.pekoe.ecs.World;
import dev.pekoe.maps.LayerShapes;
import dev.pekoe.maps.MapObject;
import dev.pekoe.maps.MapProperties;
import dev.pekoe.maps.Terrain;
import dev.pekoe.maps.TileMap;
import dev.pekoe.math.Maths;
import dev.pekoe.motion.Position;
import dev.pekoe.motion.Velocity;
import dev.pekoe.platformer.Platformer;
import dev.pekoe.scenes.Lasting;
import java.util.List;

/** Makes a room's entities from its map. */
final class Scenery {
  private static final CollisionLayers PROP = Layers.fixture(Layers.PROP);
  private static final CollisionLayers LEDGE = Layers.fixture(Layers.LEDGE);

  /** A key or a gem is easier to reach than its picture is large. */
  private static final Collider PICK_UP = new Collider(12, 12);

  private Scenery() {}

  /** Adds the tiles, which follow the terrain from room to room. */
  static void install(World world) {
    Terrain.install(world, Stage.of(world).room().map());
    LayerShapes ground = LayerShapes.of(world, "ground");
    LayerShapes solid = ground.withFlag("solid");
    LayerShapes walls = solid.where(cell -> !cell.properties().flag("oneWay"));
    Collisions.addTiles(world, walls, new Solid(), Layers.fixture(Layers.WALL), new Lasting());
    Collisions.addTiles(world, solid.withFlag("oneWay"), new Solid(), LEDGE, new Lasting());
    Collisions.addTiles(world, ground.withFlag("deadly"), new Spikes(), PROP, new Lasting());
  }

  /** Clears away the last take, and sets everything at its start. */
  static void build(World world, Room room) {
    clear(world);
    TileMap map = room.map();
    Terrain.of(world).enter(map);
    world.setState(map.bounds());
    for (MapObject object : map.objects()) {
      List<Component> parts = partsOf(object, room);
      if (object.type().equals("crate")) {
        spawnCrate(world, object);
      } else if (!parts.isEmpty()) {
        Entity thing =
            world.spawn(object.position(), new Collider(object.width(), object.height()), PROP);
        parts.forEach(part -> world.add(thing, part));
      }
    }
  }

  /**
   * Ties in collisions go by index, so every take needs its indexes in one order. A spawn gets the
   * one freed last: this takes up those that are free already, and frees all from the top down.
   */
  private static void clear(World world) {
    for (int free = world.indexLimit() - world.entityCount(); free > 0; free--) {
      world.spawn();
    }
    for (int index = world.indexLimit() - 1; index >= 0; index--) {
      Entity entity = world.entityAt(index);
      if (entity != null && !world.has(entity, Lasting.class)) {
        world.despawn(entity);
      }
    }
  }

  private static List<Component> partsOf(MapObject object, Room room) {
    MapProperties properties = object.properties();
    int channel = properties.integer("channel", 0);
    return switch (object.type()) {
      case "exit" -> List.of(new Exit());
      case "gem" -> List.of(new Gem(false), PICK_UP);
      case "key" -> List.of(new Key(null, false), PICK_UP);
      case "lock" -> List.of(new Lock(channel, false));
      case "spring" -> List.of(new Spring(Cue.NEVER));
      case "crumble" -> List.of(new Crumble(0), new Solid(), new OneWay(), LEDGE);
      case "switch" -> List.of(new Switch(channel, ticksOf(object, 0, Switch.LEAST_LINGER), 0));
      case "door" -> door(channel, properties.flag("inverted"));
      case "lift" -> List.of(lift(object), new Velocity(0, 0), new Solid(), new OneWay(), LEDGE);
      case "turret" -> List.of(new Turret(null, 0, object.position(), Cue.NEVER));
      case "", "start", "hint", "crate" -> List.of();
      default ->
          throw new IllegalArgumentException(
              room.id() + ".tmx has an object of the unknown type \"" + object.type() + "\"");
    };
  }

  private static List<Component> door(int channel, boolean inverted) {
    return inverted
        ? List.of(new Door(channel, true, true, 1))
        : List.of(new Door(channel, false, false, 0), new Solid(), Layers.fixture(Layers.WALL));
  }

  private static Lift lift(MapObject object) {
    MapProperties properties = object.properties();
    Position from = object.position();
    Position to =
        new Position(
            from.x() + properties.integer("dx", 0), from.y() + properties.integer("dy", 0));
    return new Lift(from, to, ticksOf(object, 2, 1), properties.integer("channel", Lift.FREE), 0);
  }

  private static void spawnCrate(World world, MapObject object) {
    Platformer.spawn(
        world,
        object.position(),
        object.width(),
        object.height(),
        new Crate(),
        new Solid(),
        new Confined(0),
        new CollisionLayers(Layers.CRATE, CollisionLayers.ALL),
        Feel.CRATE,
        Feel.GRAVITY);
  }

  private static int ticksOf(MapObject object, double presetSeconds, int least) {
    return Math.max(least, Maths.round(60 * object.properties().number("seconds", presetSeconds)));
  }
}
