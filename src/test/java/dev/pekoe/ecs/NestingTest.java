package dev.pekoe.ecs;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Lists and records in components and state. */
class NestingTest {
  enum Metal {
    TIN,
    GOLD
  }

  record Coin(Metal metal, double tally) {}

  record Pouch(String label, List<Coin> coins) {}

  record Pack(Pouch pouch, List<List<Integer>> map, List<Entity> pets) implements Component {}

  record Vault(List<Pouch> pouches) implements State {}

  enum Fruit {
    FIG,
    PLUM
  }

  record Piece(Fruit fruit, double ripeness, int bruises) {}

  record Basket(String owner, List<Piece> pieces, List<Boolean> eaten) {}

  record Larder(List<Basket> baskets, Piece best, List<String> notes) implements State {}

  record Guarded(List<Integer> values) implements Component {
    Guarded {
      values = List.copyOf(values);
    }
  }

  record Leaky(List<Integer> values) implements Component {
    Leaky {
      values = new ArrayList<>(values);
    }
  }

  private static final Coin GOLD = new Coin(Metal.GOLD, 0.5);

  private final World world = new World(0, 60);

  private static Pack pack(List<Coin> coins, List<Integer> row) {
    return new Pack(new Pouch("a", coins), List.of(row), List.of());
  }

  private void inASystem(Runnable work) {
    new Schedule().add("work", w -> work.run()).tick(world);
  }

  @Test
  void aListThatChangesAfterItIsStoredChangesNothingHoweverItGotThere() {
    List<Coin> coins = new ArrayList<>(List.of(GOLD));
    List<Integer> row = new ArrayList<>(List.of(1, 2));
    Pack given = pack(coins, row);
    Pack other = pack(List.of(), List.of());
    Runnable everyWay =
        () -> {
          world.set(world.spawn(other), given);
          world.add(world.spawn(), given);
          Entity added = world.spawn();
          world.add(added, other);
          world.set(added, given);
          // Enough to go past the table's spare rows.
          Stream.generate(() -> given).limit(20).forEach(world::spawn);
          PackColumns.of(world.query(Pack.class).tables().get(0)).set(0, given);
          world.setState(new Vault(Arrays.asList(given.pouch())));
        };
    everyWay.run();
    inASystem(
        () -> {
          everyWay.run();
          coins.clear();
          row.set(0, 9);
        });
    Snapshot snapshot = world.snapshot();
    String hash = world.hash();
    coins.add(null);
    row.clear();
    world.restore(snapshot);

    assertThat(world.hash()).isEqualTo(hash);
    assertThat(world.query(Pack.class).entities())
        .hasSize(46)
        .allMatch(e -> world.get(e, Pack.class).equals(pack(List.of(GOLD), List.of(1, 2))));
    assertThat(world.state(Vault.class).pouches()).containsExactly(new Pouch("a", List.of(GOLD)));
  }

  @Test
  void aListThatIsReadRefusesToChangeAndIsNotCopiedAgain() {
    Entity entity = world.spawn(pack(List.of(GOLD), List.of(1)));
    Pack read = world.get(entity, Pack.class);
    List<Consumer<List<Integer>>> changes =
        List.of(
            list -> list.add(1),
            list -> list.set(0, 1),
            list -> list.remove(0),
            list -> list.sort(null),
            List::clear);
    for (Consumer<List<Integer>> change : changes) {
      assertThatThrownBy(() -> change.accept(read.map().get(0)))
          .hasMessageContaining("Copy it with new ArrayList<>(list)");
    }
    world.set(entity, new Pack(read.pouch(), read.map(), List.of(entity)));
    assertThat(world.get(entity, Pack.class).map()).isSameAs(read.map());
    assertThat(world.get(entity, Pack.class).pouch()).isSameAs(read.pouch());
  }

  @Test
  void whatCannotBeKeptIsNamedAndChangesNothing() {
    String hash = world.hash();
    assertThatThrownBy(() -> world.spawn(pack(Arrays.asList(GOLD, null), List.of())))
        .hasMessageContaining("Pack.pouch.coins has null at index 1");
    assertThatThrownBy(() -> world.setState(new Vault(Arrays.asList((Pouch) null))))
        .hasMessageContaining("Vault.pouches has null at index 0");
    assertThatThrownBy(() -> world.spawn(new Leaky(List.of(1))))
        .hasMessageContaining("Leaky.values could change")
        .hasMessageContaining("Use List.copyOf");
    assertThat(world.hash()).isEqualTo(hash);
    assertThat(world.get(world.spawn(new Guarded(List.of(1))), Guarded.class).values())
        .containsExactly(1);
  }

  @Test
  void theDumpHasALineForEachPart() {
    world.spawn(new Pack(new Pouch(null, List.of(GOLD)), null, List.of(new Entity(0, 1))));
    assertThat(world.dump())
        .containsSequence(
            "entity 1 Pack.pouch.present = true",
            "entity 1 Pack.pouch.label = null",
            "entity 1 Pack.pouch.coins.size = 1",
            "entity 1 Pack.pouch.coins[0].present = true",
            "entity 1 Pack.pouch.coins[0].metal = GOLD",
            "entity 1 Pack.pouch.coins[0].tally = 0x3fe0000000000000",
            "entity 1 Pack.map.size = -1",
            "entity 1 Pack.pets.size = 1",
            "entity 1 Pack.pets[0] = entity 1");
  }

  private static String hashOf(Record record) {
    World fresh = new World(0, 60);
    if (record instanceof State state) {
      fresh.setState(state);
    } else {
      fresh.spawn((Component) record);
    }
    return fresh.hash();
  }

  @Test
  void theHashTellsEveryShapeApart() {
    List<String> hashes = new ArrayList<>();
    List<List<Integer>> rows =
        List.of(List.of(), List.of(0), List.of(1), List.of(0, 0), List.of(0, 1), List.of(1, 0));
    List<List<List<Integer>>> maps = new ArrayList<>(Arrays.asList(null, List.of()));
    for (List<Integer> first : rows) {
      maps.add(List.of(first));
      rows.forEach(second -> maps.add(List.of(first, second)));
    }
    for (Pouch pouch :
        Arrays.asList(
            null,
            new Pouch(null, null),
            new Pouch(null, List.of()),
            new Pouch("", List.of()),
            new Pouch(null, List.of(new Coin(null, 0))),
            new Pouch(null, List.of(new Coin(Metal.TIN, 0))),
            new Pouch(null, List.of(new Coin(Metal.TIN, -0.0))))) {
      maps.forEach(map -> hashes.add(hashOf(new Pack(pouch, map, List.of()))));
    }
    assertThat(hashes).doesNotHaveDuplicates();
  }

  @Test
  void namesAndEmptyFieldsAtTheEndOfAnyRecordChangeNoHash() {
    Piece plum = new Piece(Fruit.PLUM, 0.5, 0);
    Basket basket = new Basket("a", List.of(plum, plum), List.of());
    Pouch pouch = new Pouch("a", List.of(GOLD, GOLD));
    assertThat(hashOf(new Larder(List.of(basket, basket), null, List.of())))
        .isEqualTo(hashOf(new Vault(List.of(pouch, pouch))))
        // Players keep hashes, so the form must never change.
        .isEqualTo("445a9d7a2e3f387b");
  }
}
