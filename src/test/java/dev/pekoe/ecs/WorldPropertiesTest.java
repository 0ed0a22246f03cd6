package dev.pekoe.ecs;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.pekoe.collision.Collider;
import dev.pekoe.collision.CollisionEvents;
import dev.pekoe.collision.CollisionLayers;
import dev.pekoe.collision.Collisions;
import dev.pekoe.collision.Space;
import dev.pekoe.input.Player;
import dev.pekoe.motion.Position;
import dev.pekoe.motion.Velocity;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class WorldPropertiesTest {
  private static final List<Class<? extends Component>> TYPES =
      List.of(Position.class, Velocity.class, Collider.class, Player.class);

  private static Component value(Class<?> type, Random random) {
    if (type == Position.class) {
      return new Position(random.nextInt(50), random.nextInt(50));
    } else if (type == Velocity.class) {
      return new Velocity(random.nextInt(200), random.nextInt(200));
    }
    return type == Collider.class
        ? new Collider(random.nextInt(40), random.nextInt(40))
        : new Player();
  }

  /** Does random things to a world and to a map of maps, and checks that each read agrees. */
  private static void operate(
      World world,
      Map<Entity, Map<Class<?>, Component>> model,
      List<Entity> handles,
      Random random) {
    for (int i = random.nextInt(12); i > 0; i--) {
      Class<? extends Component> type = TYPES.get(random.nextInt(TYPES.size()));
      // Recent handles are favoured, so that one system often does several things to one entity.
      Entity entity =
          handles.isEmpty()
              ? null
              : handles.get(handles.size() - 1 - random.nextInt(Math.min(6, handles.size())));
      Map<Class<?>, Component> parts = model.get(entity);
      Component value = value(type, random);
      int operation = entity == null ? 0 : random.nextInt(6);
      if (operation == 0) {
        Map<Class<?>, Component> fresh = new LinkedHashMap<>();
        TYPES.stream()
            .filter(t -> random.nextInt(3) > 0)
            .forEach(t -> fresh.put(t, value(t, random)));
        Entity spawned = world.spawn(fresh.values().toArray(new Component[0]));
        assertThat(handles).doesNotContain(spawned);
        handles.add(spawned);
        model.put(spawned, fresh);
      } else if (operation == 1) {
        world.despawn(entity);
        model.remove(entity);
      } else if (parts == null || (operation == 2 && !parts.containsKey(type))) {
        assertThatThrownBy(() -> world.set(entity, value))
            .isInstanceOf(IllegalArgumentException.class);
      } else if (operation == 2) {
        world.set(entity, value);
        parts.put(type, value);
      } else if (operation == 3) {
        world.remove(entity, type);
        parts.remove(type);
      } else {
        world.add(entity, value);
        parts.put(type, value);
      }
      for (Entity handle : handles) {
        assertThat(world.isAlive(handle)).isEqualTo(model.containsKey(handle));
        assertThat(Set.copyOf(world.componentsOf(handle)))
            .isEqualTo(Set.copyOf(model.getOrDefault(handle, Map.of()).values()));
      }
    }
  }

  @Property(seed = "2", tries = 300)
  void aWorldBehavesLikeAMapOfMaps(@ForAll long seed) {
    Random random = new Random(seed);
    World world = new World(0, 60);
    Map<Entity, Map<Class<?>, Component>> model = new HashMap<>();
    List<Entity> handles = new ArrayList<>();
    for (int round = 0; round < 20; round++) {
      if (random.nextBoolean()) {
        operate(world, model, handles, random);
      } else {
        new Schedule().add("random", w -> operate(w, model, handles, random)).tick(world);
      }
      Map<Entity, Component> visited = new HashMap<>();
      world
          .query(Position.class)
          .without(Player.class)
          .forEach((entity, at) -> assertThat(visited.put(entity, at)).isNull());
      Map<Entity, Component> expected = new HashMap<>();
      model.forEach(
          (entity, parts) -> {
            if (parts.containsKey(Position.class) && !parts.containsKey(Player.class)) {
              expected.put(entity, parts.get(Position.class));
            }
          });
      assertThat(visited).isEqualTo(expected);
      assertThat(world.entityCount()).isEqualTo(model.size());
    }
  }

  @Property(seed = "3", tries = 200)
  void afterARestoreTheSameOperationsGiveTheSameFuture(@ForAll long seed) {
    World straight = played(seed);
    World detoured = played(seed);
    Snapshot snapshot = detoured.snapshot();
    // Another future makes other tables, in another order.
    play(detoured, seed + 1);
    detoured.restore(snapshot);
    assertThat(play(detoured, seed + 2)).isEqualTo(play(straight, seed + 2));
  }

  private static World played(long seed) {
    World world = new World(5, 60);
    Collisions.install(world);
    play(world, seed);
    return world;
  }

  private static List<Object> play(World world, long seed) {
    Random random = new Random(seed);
    Map<Entity, Map<Class<?>, Component>> model = new HashMap<>();
    List<Entity> handles = new ArrayList<>();
    List<Object> seen = new ArrayList<>();
    for (int tick = 0; tick < 12; tick++) {
      new Schedule()
          .add(
              "look",
              w -> w.service(Space.class).inCircle(25, 25, 10, CollisionLayers.ALL, seen::add))
          .add("random", w -> operate(w, model, handles, random))
          .add("collide", Collisions::detect)
          .tick(world);
      CollisionEvents events = CollisionEvents.of(world);
      IntStream.range(0, events.size())
          .forEach(i -> seen.add(List.of(events.get(i), events.began(i))));
      IntStream.range(0, events.endedCount()).forEach(i -> seen.add(events.ended(i)));
      seen.add(
          List.of(
              List.copyOf(handles),
              world.query(Position.class).entities(),
              world.random().nextInt(),
              world.hash()));
    }
    return seen;
  }
}
