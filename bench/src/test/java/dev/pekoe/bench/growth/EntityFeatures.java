package dev.pekoe.bench.growth;

import static dev.pekoe.bench.growth.Feature.constant;
import static dev.pekoe.bench.growth.Feature.linear;

import dev.pekoe.app.Mark;
import dev.pekoe.collision.Fast;
import dev.pekoe.collision.Solid;
import dev.pekoe.ecs.Component;
import dev.pekoe.ecs.Entity;
import dev.pekoe.ecs.World;
import dev.pekoe.graphics.Animation;
import dev.pekoe.graphics.Tint;
import dev.pekoe.input.Player;
import dev.pekoe.motion.Lifetime;
import dev.pekoe.motion.Position;
import dev.pekoe.motion.Rotation;
import dev.pekoe.motion.Spin;
import dev.pekoe.motion.Timer;
import dev.pekoe.motion.Velocity;
import dev.pekoe.physics.Sensor;
import dev.pekoe.scenes.Lasting;
import java.util.ArrayList;
import java.util.List;

/** Entities, components, queries and events. */
final class EntityFeatures {
  private static final List<Component> TAGS =
      List.of(
          new Solid(),
          new Fast(),
          new Lasting(),
          new Sensor(),
          new Spin(1),
          new Rotation(0),
          new Tint(0),
          new Timer(1),
          new Lifetime(1),
          new Animation(0));

  private EntityFeatures() {}

  static List<Feature> all() {
    return List.of(
        linear("ecs.forEach", 1000, "entities", EntityFeatures::forEach),
        linear("ecs.getAndSet", 1000, "entities", EntityFeatures::getAndSet),
        linear("ecs.spawn", 300, "spawns and despawns", EntityFeatures::spawn),
        linear("ecs.spawnMany", 1000, "spawns and despawns", EntityFeatures::spawnMany),
        linear("ecs.addAndRemove", 300, "entities", EntityFeatures::addAndRemove),
        linear("ecs.events", 300, "events", EntityFeatures::events),
        linear("ecs.eventsBetweenReads", 30, "events", EntityFeatures::eventsBetweenReads),
        linear("ecs.systems", 20, "systems", EntityFeatures::systems),
        constant("ecs.fewAmongMany", 1000, "idle entities", EntityFeatures::fewAmongMany),
        constant("ecs.tables", 10, "sets of components", EntityFeatures::tables));
  }

  static List<Entity> crowd(Workload load) {
    return load.spawn(i -> List.of(load.place(), load.velocity(100)));
  }

  private static void forEach(Workload load) {
    crowd(load);
    load.run(
        world ->
            world
                .query(Position.class, Velocity.class)
                .forEach((entity, at, velocity) -> load.sum += at.x() + velocity.dx()));
  }

  private static void getAndSet(Workload load) {
    crowd(load);
    load.run(
        world -> {
          for (Entity entity : world.query(Position.class).entities()) {
            world.set(entity, new Position(world.get(entity, Position.class).y(), world.tick()));
          }
        });
  }

  private static void spawn(Workload load) {
    load.run(
        world -> world.query(Position.class).entities().forEach(world::despawn),
        world -> crowd(load));
  }

  private static void spawnMany(Workload load) {
    load.run(
        world -> world.despawnAll(world.query(Position.class)),
        world -> world.spawnMany(load.n, table -> {}, new Position(0, 0), new Velocity(1, 1)));
  }

  private static void addAndRemove(Workload load) {
    List<Entity> crowd = crowd(load);
    load.run(
        world -> crowd.forEach(entity -> world.add(entity, new Spin(1))),
        world -> crowd.forEach(entity -> world.remove(entity, Spin.class)));
  }

  private static void events(Workload load) {
    List<Entity> crowd = crowd(load);
    load.run(
        world -> crowd.forEach(entity -> world.emit(new Timer.Rang(entity))),
        world ->
            world
                .events(Timer.Rang.class)
                .forEach(rang -> world.despawn(world.spawn(load.place()))));
  }

  /** Each entity emits an event, and asks for the events of another type. */
  private static void eventsBetweenReads(Workload load) {
    List<Entity> crowd = crowd(load);
    load.run(
        world -> crowd.forEach(entity -> world.emit(new Timer.Rang(entity))),
        world -> crowd.forEach(entity -> load.sum += world.events(Mark.class).size()));
  }

  private static void systems(Workload load) {
    Entity player = load.world().spawn(load.place());
    for (int i = 0; i < load.n; i++) {
      load.run(world -> load.sum += world.get(player, Position.class).x());
    }
  }

  private static void fewAmongMany(Workload load) {
    crowd(load);
    changeOne(load);
  }

  private static void tables(Workload load) {
    load.spawn(
        i -> {
          List<Component> components = new ArrayList<>(List.of(load.place()));
          for (int bit = 0; bit < TAGS.size(); bit++) {
            if ((i >> bit & 1) == 1) {
              components.add(TAGS.get(bit));
            }
          }
          return components;
        });
    changeOne(load);
  }

  private static void changeOne(Workload load) {
    World world = load.world();
    world.spawn(new Player());
    load.repeat(
        20,
        () -> {
          load.sum += world.single(Player.class).index();
          world.despawn(world.spawn(load.place(), load.velocity(100)));
        });
  }
}
