package dev.pekoe.ecs;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.pekoe.collision.Collider;
import dev.pekoe.collision.Collisions;
import dev.pekoe.input.InputState;
import dev.pekoe.input.Player;
import dev.pekoe.motion.Position;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class WorldTest {
  enum Mood {
    CALM,
    CROSS
  }

  record Health(int points) implements Component {}

  record Everything(double number, int count, boolean flag, Mood mood, String text, Entity friend)
      implements Component {}

  record Round(int number) implements State {}

  record Shout(String text) {}

  private final World world = new World(1, 60);

  private void inSystem(GameSystem system) {
    new Schedule().add("test", system).tick(world);
  }

  @Test
  void everyKindOfFieldSurvivesGrowthAndAChangeOfTable() {
    Everything value = new Everything(0.1, 7, true, Mood.CROSS, "naïve", world.spawn());
    Entity entity = world.spawn(value);
    IntStream.range(0, 100)
        .forEach(i -> world.spawn(new Everything(i, i, false, Mood.CALM, "", null)));
    world.add(entity, new Health(1));
    assertThat(world.get(entity, Everything.class)).isEqualTo(value);
  }

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void entitiesThatLeaveWhileBeingVisitedAreEachVisitedOnce(boolean despawn) {
    IntStream.range(0, 100).forEach(i -> world.spawn(new Health(i)));
    List<Integer> visited = new ArrayList<>();
    world
        .query(Health.class)
        .forEach(
            (entity, health) -> {
              visited.add(health.points());
              if (despawn) {
                world.despawn(entity);
              } else {
                world.remove(entity, Health.class);
              }
            });
    assertThat(visited).hasSize(100).doesNotHaveDuplicates();
    assertThat(world.query(Health.class).count()).isZero();
  }

  @Test
  void aStaleHandleNeverReachesTheEntityInItsSlot() {
    Entity a = world.spawn(new Health(1), new Position(1, 1));
    world.despawn(a);
    Entity b = world.spawn(new Health(2));
    world.despawn(a);
    assertThat(b.index()).isEqualTo(a.index());
    assertThat(b).isNotEqualTo(a);
    assertThat(world.isAlive(a)).isFalse();
    assertThatThrownBy(() -> world.set(a, new Health(9)))
        .hasMessage("Cannot write Health: entity 1 is not alive");
    assertThatThrownBy(() -> world.add(a, new Player())).hasMessageContaining("not alive");
    assertThatThrownBy(() -> world.remove(a, Health.class)).hasMessageContaining("not alive");
    assertThat(world.componentsOf(b)).containsExactly(new Health(2));
  }

  @Test
  void anIndexIsRetiredBeforeItsGenerationsRepeat() {
    Entity last = world.spawn();
    for (int i = 1; i < Entity.GENERATIONS; i++) {
      world.despawn(last);
      last = world.spawn();
    }
    assertThat(last).isEqualTo(new Entity(1, 1));
    assertThat(Entity.withId(last.id())).isEqualTo(last);
  }

  @Test
  void despawningTwiceHarmsNothingElse() {
    Entity doomed = world.spawn(new Health(1));
    Entity other = world.spawn(new Health(2));
    inSystem(
        w -> {
          w.despawn(doomed);
          w.despawn(doomed);
        });
    assertThat(world.get(other, Health.class)).isEqualTo(new Health(2));
    assertThat(world.spawn().index()).isNotEqualTo(world.spawn().index());
  }

  @Test
  void structureWaitsForTheSystemToEndWhileReadsSeeIt() {
    Entity old = world.spawn(new Health(1));
    inSystem(
        w -> {
          Entity fresh = w.spawn(new Health(2));
          w.set(fresh, new Health(3));
          w.despawn(old);
          assertThat(w.get(fresh, Health.class)).isEqualTo(new Health(3));
          assertThat(w.query(Health.class).count()).isZero();
          assertThat(w.query(Health.class).tables().get(0).entity(0)).isEqualTo(old);
        });
    assertThat(world.get(world.query(Health.class).single(), Health.class))
        .isEqualTo(new Health(3));
  }

  @Test
  void queriesAreCachedAndSeeNewTables() {
    Query1<Health> query = world.query(Health.class).without(Player.class);
    world.spawn(new Health(1), new Player());
    Entity plain = world.spawn(new Health(1), new Position(0, 0));
    assertThat(query.entities()).containsExactly(plain);
    assertThat(world.query(Health.class).without(Player.class).tables()).isSameAs(query.tables());
  }

  @Test
  void aSystemSeesOnlyThisTicksEventsFromSystemsBeforeIt() {
    List<Integer> seen = new ArrayList<>();
    Schedule systems =
        new Schedule()
            .add("early", w -> seen.add(w.events(Shout.class).size()))
            .add("shout", w -> w.emit(new Shout("hey")))
            .add("late", w -> seen.add(w.events(Shout.class).size()));
    systems.tick(world);
    systems.tick(world);
    assertThat(seen).containsExactly(0, 1, 0, 1);
  }

  @Test
  void aLoopOverEventsMayEmitMore() {
    inSystem(
        w -> {
          w.emit(new Shout("hey"));
          for (Shout shout : w.events(Shout.class)) {
            w.emit(new Shout(shout.text() + "!"));
          }
        });
    assertThat(world.events(Shout.class)).containsExactly(new Shout("hey"), new Shout("hey!"));
  }

  @Test
  void misuseNamesWhatIsInvolved() {
    Entity entity = world.spawn();
    assertThatThrownBy(() -> world.get(entity, Health.class))
        .hasMessage("Cannot read Health: entity 1 has none");
    assertThatThrownBy(() -> world.set(entity, new Health(1)))
        .hasMessage("Cannot write Health: entity 1 has none. Use world.add to give it one.");
    assertThatThrownBy(() -> world.state(Round.class)).hasMessageContaining("Round");
    assertThatThrownBy(() -> InputState.of(world)).hasMessageContaining("InputState");
    assertThatThrownBy(() -> world.spawn(new Health(1), new Health(2)))
        .hasMessageContaining("two of Health");
    assertThatThrownBy(() -> world.restore(new World(1, 30).snapshot()))
        .hasMessageContaining("another world");
    assertThatThrownBy(() -> inSystem(w -> w.state(Round.class)))
        .hasMessageStartingWith("The system \"test\" failed on tick 1");
  }

  @Test
  void aFullWorldSaysSo() {
    IntStream.range(0, World.MAX_ENTITIES).forEach(i -> world.spawn());
    assertThatThrownBy(world::spawn).hasMessageContaining("at most 2000000 entities");
  }

  @Test
  void theSmallestChangeToAnyKindOfStateChangesTheHash() {
    Collisions.install(world);
    Entity a = world.spawn(new Position(0, 0), new Collider(2, 2));
    Entity b = world.spawn(new Position(0, 0), new Collider(2, 2));
    Entity entity = world.spawn(new Everything(1, 1, false, Mood.CALM, "a", a));
    world.despawn(world.spawn());
    world.setState(new Round(1));
    Snapshot start = world.snapshot();
    List<Runnable> changes =
        List.of(
            () -> {},
            () -> world.set(entity, new Everything(Math.nextUp(1.0), 1, false, Mood.CALM, "a", a)),
            () -> world.set(entity, new Everything(1, 2, false, Mood.CALM, "a", a)),
            () -> world.set(entity, new Everything(1, 1, true, Mood.CALM, "a", a)),
            () -> world.set(entity, new Everything(1, 1, false, Mood.CROSS, "a", a)),
            () -> world.set(entity, new Everything(1, 1, false, Mood.CALM, "b", a)),
            () -> world.set(entity, new Everything(1, 1, false, Mood.CALM, "a", b)),
            () -> world.add(entity, new Player()),
            () -> world.despawn(world.spawn()),
            () -> world.random().nextInt(),
            () -> world.setState(new Round(2)),
            () -> world.removeState(Round.class),
            () -> Collisions.detect(world),
            () -> new Schedule().tick(world));
    List<String> hashes = new ArrayList<>();
    for (Runnable change : changes) {
      change.run();
      hashes.add(world.hash());
      world.restore(start);
      assertThat(world.hash()).isEqualTo(hashes.get(0));
    }
    assertThat(hashes).doesNotHaveDuplicates().allMatch(hash -> hash.matches("[0-9a-f]{16}"));
  }
}
