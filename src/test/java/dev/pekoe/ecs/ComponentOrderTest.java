package dev.pekoe.ecs;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pekoe.app.Rewind;
import dev.pekoe.ecs.internal.state.MemoryTally;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.Consumer;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

/** What the order of tables, components and states follows, and what the hash tells apart. */
class ComponentOrderTest {
  enum Size {
    SMALL,
    LARGE
  }

  record Red() implements Component {}

  record Green() implements Component {}

  record Blue() implements Component {}

  record MemoryTally(int grams) implements Component {}

  record Parcel(int grams, double value, boolean open, Size size, String note, Entity owner)
      implements Component {}

  record Paused() implements State {}

  record Won() implements State {}

  record Meter(int left) implements State {}

  record Ping() {}

  record Pong() {}

  private static final List<Component> COMPONENTS =
      List.of(new Red(), new Green(), new Blue(), new MemoryTally(1));
  private static final List<State> STATES = List.of(new Paused(), new Won(), new Meter(1));

  private static String hashOf(Consumer<World> setUp) {
    World world = new World(1, 60);
    setUp.accept(world);
    return world.hash();
  }

  @Test
  void tablesComponentsAndStatesComeInTheOrderOfFirstUse() {
    World world = new World(1, 60);
    Entity plain = world.spawn(new MemoryTally(1));
    Entity red = world.spawn(new Red(), new MemoryTally(1));
    Entity both = world.spawn(new Blue(), new Red(), new MemoryTally(1));
    Entity blue = world.spawn(new Blue(), new MemoryTally(1));
    world.setState(new Won());
    world.setState(new Paused());
    assertThat(world.query(MemoryTally.class).entities()).containsExactly(plain, red, blue, both);
    assertThat(world.componentsOf(both)).containsExactly(new MemoryTally(1), new Red(), new Blue());
    assertThat(world.states()).containsExactly(new Won(), new Paused());
  }

  @Test
  void queriesLeaveOutTablesThatWereEmptied() {
    World world = new World(1, 60);
    Entity entity = world.spawn(new MemoryTally(1));
    world.add(entity, new Red());
    assertThat(world.query(MemoryTally.class).tables()).extracting(Table::size).containsExactly(1);
    world.despawn(entity);
    assertThat(world.query(MemoryTally.class).tables()).isEmpty();
  }

  @Test
  void theHashTellsWhichTagOrStateIsPresent() {
    List<String> hashes = new ArrayList<>();
    for (int present = 0; present < 1 << 5; present++) {
      World world = new World(1, 60);
      Entity entity = world.spawn(new Red(), new Green(), new Blue());
      world.setState(new Paused());
      world.setState(new Won());
      List<Runnable> removals =
          List.of(
              () -> world.remove(entity, Red.class),
              () -> world.remove(entity, Green.class),
              () -> world.remove(entity, Blue.class),
              () -> world.removeState(Paused.class),
              () -> world.removeState(Won.class));
      for (int bit = 0; bit < removals.size(); bit++) {
        if ((present >> bit & 1) == 0) {
          removals.get(bit).run();
        }
      }
      hashes.add(world.hash());
    }
    hashes.add(hashOf(world -> world.spawn()));
    hashes.add(hashOf(world -> world.spawn(new Red())));
    hashes.add(hashOf(world -> world.spawn(new MemoryTally(0))));
    hashes.add(hashOf(world -> world.setState(new Paused())));
    hashes.add(hashOf(world -> world.setState(new Meter(0))));
    assertThat(hashes).doesNotHaveDuplicates();
  }

  @Test
  void fieldsAddedAtTheEndChangeNoHashUntilTheyAreUsed() {
    String before = hashOf(world -> world.spawn(new MemoryTally(5), new Red()));
    List<String> after = new ArrayList<>();
    for (Parcel parcel :
        List.of(
            new Parcel(5, 0, false, Size.SMALL, null, null),
            new Parcel(5, -0.0, false, Size.SMALL, null, null),
            new Parcel(5, 0, true, Size.SMALL, null, null),
            new Parcel(5, 0, false, Size.LARGE, null, null),
            new Parcel(5, 0, false, null, null, null),
            new Parcel(5, 0, false, Size.SMALL, "", null),
            new Parcel(5, 0, false, Size.SMALL, null, new Entity(0, 0)))) {
      after.add(hashOf(world -> world.spawn(parcel, new Red())));
    }
    assertThat(after).startsWith(before).doesNotHaveDuplicates();
  }

  @Test
  void theDumpHasNames() {
    World world = new World(1, 60);
    world.spawn(new Parcel(5, 0, true, Size.LARGE, "hi", null), new Red());
    world.setState(new Paused());
    assertThat(world.dump())
        .contains(
            "table [Parcel, Red] rows = 1",
            "entity 1 Parcel.size = LARGE",
            "entity 1 Parcel.note = \"hi\"",
            "state Paused fields = 0");
  }

  @Test
  void aSparedStateThatCameAfterTheMomentSurvivesARewind() {
    World world = new World(1, 60);
    Rewind.install(world, 1, List.of(Meter.class));
    Rewind.of(world).record();
    world.setState(new Won());
    world.setState(new Meter(3));
    Rewind.of(world).stepBack();
    assertThat(world.states()).containsExactly(new Meter(3));
    assertThat(world.dump()).contains("state Meter left = 3", "records used = 1");
  }

  @Property(seed = "4", tries = 300)
  void readingLeavesNoTrace(@ForAll long seed) {
    Consumer<World> readAll =
        world -> {
          for (Component component : COMPONENTS) {
            world.query(component.getClass()).without(Green.class).count();
          }
          STATES.forEach(state -> world.hasState(state.getClass()));
          world.events(Pong.class);
          world.dump();
          world.snapshot();
        };
    assertThat(play(new World(1, 60), seed, 12, readAll))
        .isEqualTo(play(new World(1, 60), seed, 12, world -> {}));
  }

  @Property(seed = "5", tries = 300)
  void anUndoneFutureLeavesNoTrace(@ForAll long seed, @ForAll boolean byRewind) {
    // So short a past that the futures are the first to use some records.
    int past = Math.floorMod(seed, 4);
    List<List<Object>> futures = new ArrayList<>();
    for (long detour : new long[] {seed + 1, seed + 2}) {
      World world = new World(1, 60);
      Rewind.install(world, 1, List.of());
      play(world, seed, past, unread -> {});
      Rewind.of(world).record();
      Snapshot fork = world.snapshot();
      play(world, detour, 8, unread -> {});
      if (byRewind) {
        Rewind.of(world).show(0);
      } else {
        world.restore(fork);
      }
      futures.add(play(world, seed + 3, 12, unread -> {}));
    }
    assertThat(futures.get(0)).isEqualTo(futures.get(1));
  }

  @Property(seed = "6", tries = 300)
  void aSnapshotComesBackWholeFromAnotherFuture(@ForAll long seed) {
    World world = new World(1, 60);
    Snapshot start = world.snapshot();
    play(world, seed, 6, unread -> {});
    Snapshot later = world.snapshot();
    List<Object> expected = play(world, seed + 1, 6, unread -> {});
    world.restore(start);
    play(world, seed + 2, 6, unread -> {});
    world.restore(later);
    assertThat(play(world, seed + 1, 6, unread -> {})).isEqualTo(expected);
  }

  /** Returns all that rules could have seen. */
  private static List<Object> play(World world, long seed, int ticks, Consumer<World> onlooker) {
    Random random = new Random(seed);
    List<Object> seen = new ArrayList<>();
    for (int tick = 0; tick < ticks; tick++) {
      onlooker.accept(world);
      new Schedule().add("change", w -> change(w, random)).tick(world);
      for (Component component : COMPONENTS) {
        Query query = world.query(component.getClass());
        seen.add(query.tables().stream().map(Table::size).toList());
        query.entities().forEach(entity -> seen.add(List.of(entity, world.componentsOf(entity))));
      }
      seen.add(List.of(world.states(), world.allEvents(), world.hash()));
    }
    return seen;
  }

  private static void change(World world, Random random) {
    Component component = COMPONENTS.get(random.nextInt(COMPONENTS.size()));
    State state = STATES.get(random.nextInt(STATES.size()));
    Entity entity = world.entityAt(random.nextInt(3));
    switch (random.nextInt(entity == null ? 3 : 7)) {
      case 0 -> world.spawn(component);
      case 1 -> world.setState(state);
      case 2 -> world.removeState(state.getClass());
      case 3 -> world.despawn(entity);
      case 4 -> world.remove(entity, component.getClass());
      default -> world.add(entity, component);
    }
    world.emit(random.nextBoolean() ? new Ping() : new Pong());
    world.emit(new Ping());
  }
}
