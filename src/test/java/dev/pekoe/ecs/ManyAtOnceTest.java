package dev.pekoe.ecs;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.pekoe.input.Player;
import dev.pekoe.motion.Position;
import dev.pekoe.motion.PositionColumns;
import dev.pekoe.motion.Velocity;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class ManyAtOnceTest {
  record Route(List<Integer> stops) implements Component {}

  private static Component anyValue(Random random) {
    return List.<Component>of(
            new Position(random.nextInt(9), 0),
            new Velocity(random.nextInt(9), 0),
            new Player(),
            new Route(List.of(random.nextInt(9))))
        .get(random.nextInt(4));
  }

  private static void spawn(World world, boolean atOnce, Random random) {
    int count = random.nextInt(20);
    Component other = anyValue(random);
    Component second = other instanceof Position ? new Player() : other;
    if (atOnce) {
      world.spawnMany(
          count,
          table -> {
            for (int row = 0; row < table.size(); row++) {
              PositionColumns.of(table).y[row] = row;
            }
          },
          new Position(1, 0),
          second);
    } else {
      for (int i = 0; i < count; i++) {
        world.spawn(new Position(1, i), second);
      }
    }
  }

  private static void operate(World world, boolean atOnce, Random random, List<Object> seen) {
    for (int i = random.nextInt(4); i >= 0; i--) {
      Query query = world.query(anyValue(random).getClass());
      Component value = anyValue(random);
      Entity one = world.entityAt(random.nextInt(30));
      int operation = random.nextInt(9);
      if (operation < 2) {
        spawn(world, atOnce, random);
      } else if (operation == 2 && atOnce) {
        world.despawnAll(query);
      } else if (operation == 2) {
        query.entities().forEach(world::despawn);
      } else if (operation == 3 && atOnce) {
        world.addAll(query, value);
      } else if (operation == 3) {
        query.entities().forEach(entity -> world.add(entity, value));
      } else if (operation == 4 && atOnce) {
        world.removeAll(query, value.getClass());
      } else if (operation == 4) {
        query.entities().forEach(entity -> world.remove(entity, value.getClass()));
      } else if (operation == 5) {
        seen.add(world.spawn(value));
      } else if (operation == 6 && one != null) {
        world.despawn(one);
      } else if (operation == 7 && one != null) {
        world.add(one, value);
      } else if (one != null) {
        seen.add(world.componentsOf(one));
        world.query(Position.class).forEach((entity, at) -> seen.add(at));
      }
      seen.add(world.entityCount());
    }
  }

  private static List<Object> play(long seed, boolean atOnce) {
    Random random = new Random(seed);
    World world = new World(0, 60);
    List<Object> seen = new ArrayList<>();
    for (int round = 0; round < 25; round++) {
      Snapshot before = world.snapshot();
      new Schedule().add("random", w -> operate(w, atOnce, random, seen)).tick(world);
      if (random.nextInt(8) == 0) {
        world.restore(before);
      }
      seen.add(world.query(Position.class).entities());
      seen.add(world.hash());
    }
    return seen;
  }

  @Property(seed = "21", tries = 400)
  void eachCallGivesWhatItsLoopWould(@ForAll long seed) {
    assertThat(play(seed, true)).isEqualTo(play(seed, false));
  }

  @Test
  void outsideASystemTheyTakeEffectAtOnce() {
    World world = new World(0, 60);
    world.spawnMany(3, table -> world.add(table.entity(1), new Player()), new Position(4, 5));
    assertThat(world.get(world.single(Player.class), Position.class)).isEqualTo(new Position(4, 5));
    world.addAll(world.query(Position.class).without(Player.class), new Velocity(1, 2));
    assertThat(world.query(Velocity.class).count()).isEqualTo(2);
    world.removeAll(world.query(Velocity.class), Position.class);
    world.despawnAll(world.query(Position.class));
    assertThat(world.entityCount()).isEqualTo(2);
    assertThat(world.query(Player.class).count()).isZero();
  }

  @Test
  void aCountThatCannotBeMetIsNamedAndSpawnsNothing() {
    World world = new World(0, 60);
    assertThatThrownBy(() -> world.spawnMany(-1, table -> {})).hasMessageContaining("-1");
    assertThatThrownBy(() -> world.spawnMany(Integer.MAX_VALUE, table -> {}, new Player()))
        .hasMessageContaining("at most 2000000 entities");
    assertThatThrownBy(() -> world.despawnAll(new World(0, 60).query(Player.class)))
        .hasMessageContaining("another world");
    assertThat(world.entityCount()).isZero();
  }
}
