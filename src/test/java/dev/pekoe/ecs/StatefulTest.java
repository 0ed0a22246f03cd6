package dev.pekoe.ecs;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.pekoe.app.Game;
import dev.pekoe.app.Rewind;
import dev.pekoe.app.Session;
import dev.pekoe.app.internal.runtime.sim.RecordedInput;
import dev.pekoe.app.internal.runtime.sim.TickMode;
import dev.pekoe.arcade.Arcade;
import dev.pekoe.ecs.internal.state.Held;
import dev.pekoe.input.internal.InputFrame;
import dev.pekoe.math.Rng;
import dev.pekoe.testing.CellarGame;
import dev.pekoe.testing.TortureGame;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class StatefulTest {
  private static final class Bank implements Stateful {
    int coins;
    double rate;
    boolean open;
    String motto = "";
    Entity owner = new Entity(0, 1);
    int[] vaults = new int[10_000];
    double[] prices = {};

    @Override
    public void save(StateWriter out) {
      out.writeInt("coins", coins);
      out.writeDouble("rate", rate);
      out.writeBoolean("open", open);
      out.writeString("motto", motto);
      out.writeEntity("owner", owner);
      out.writeInts("vaults", vaults);
      out.writeDoubles("prices", prices);
    }

    @Override
    public void restore(StateReader in) {
      coins = in.readInt();
      rate = in.readDouble();
      open = in.readBoolean();
      motto = in.readString();
      owner = in.readEntity();
      vaults = in.readInts();
      prices = in.readDoubles();
    }

    List<Object> values() {
      return List.of(
          coins, rate, open, motto, owner, Arrays.toString(vaults), Arrays.toString(prices));
    }

    void change(int kind) {
      switch (kind) {
        case 0 -> coins++;
        case 1 -> rate += 0.5;
        case 2 -> open = !open;
        case 3 -> motto += "é";
        case 4 -> owner = new Entity(owner.index() + 1, 1);
        case 5 -> vaults[coins]++;
        default -> prices = Arrays.copyOf(prices, prices.length + 1);
      }
    }
  }

  private record Careless(Consumer<StateReader> reading) implements Stateful {
    @Override
    public void save(StateWriter out) {
      out.writeInt("coins", 1);
    }

    @Override
    public void restore(StateReader in) {
      reading.accept(in);
    }
  }

  private final World world = new World(1, 60);
  private final Bank bank = new Bank();

  @Test
  void everyKindOfValueIsHashedAndRestored() {
    world.addService(bank);
    Rng random = new Rng(1);
    List<Snapshot> snapshots = new ArrayList<>();
    List<List<Object>> seen = new ArrayList<>();
    for (int step = 0; step < 100; step++) {
      String before = world.hash();
      bank.change(step % 7);
      assertThat(world.hash()).isNotEqualTo(before);
      snapshots.add(world.snapshot());
      seen.add(List.of(world.hash(), bank.values()));
      int back = random.chance(0.3) ? random.nextInt(step + 1) : step;
      world.restore(snapshots.get(back));
      assertThat(List.of(world.hash(), bank.values())).isEqualTo(seen.get(back));
    }
    assertThat(world.dump()).contains(Bank.class.getName() + " coins = " + bank.coins);
  }

  @Test
  void snapshotsShareWhatHasNotChangedOfALongArray() {
    world.addService(bank);
    Held first = world.snapshot().contents();
    bank.change(5);
    Held second = world.snapshot().contents();
    assertThat(second.bytes()).isLessThan(4000);
    assertThat(second.shared())
        .isEqualTo(first.shared())
        .singleElement()
        .matches(base -> base.bytes() >= 40_000);
  }

  @Test
  void aRewindTakesAServiceBack() {
    world.addService(bank);
    Rewind.install(world, 1, List.of());
    Rewind.of(world).record();
    bank.change(0);
    Rewind.of(world).stepBack();
    assertThat(bank.coins).isZero();
  }

  @Test
  void readingOtherThanWhatWasWrittenNamesTheValue() {
    assertThatThrownBy(() -> roundTrip(StateReader::readDouble))
        .hasMessageEndingWith("Careless.restore reads a double where save wrote an int, \"coins\"");
    assertThatThrownBy(() -> roundTrip(in -> {}))
        .hasMessageEndingWith("reads nothing more where save wrote an int, \"coins\"");
    assertThatThrownBy(() -> roundTrip(in -> bank.coins = in.readInt() + in.readInt()))
        .hasMessageEndingWith("reads an int where save wrote nothing more");
  }

  private static void roundTrip(Consumer<StateReader> reading) {
    World own = new World(1, 60);
    own.addService(new Careless(reading));
    own.restore(own.snapshot());
  }

  static List<Game> games() {
    List<Game> games = new ArrayList<>(Arcade.games());
    games.addAll(List.of(new TortureGame(), new CellarGame()));
    return games;
  }

  @ParameterizedTest
  @MethodSource("games")
  void aSnapshotFitsAnotherWorldOfTheSameGame(Game game) {
    Session source = new Session(game, 1).autoplay();
    Session target = new Session(game, 2).autoplay();
    List<List<InputFrame>> inputs = new ArrayList<>();
    source.simulation().onInput(inputs::add);
    for (int round = 0; round < 3; round++) {
      source.step(400);
      Snapshot snapshot = source.world().snapshot();
      inputs.clear();
      List<String> hashes = new ArrayList<>();
      while (hashes.size() < 10 && source.step(30) == 30) {
        hashes.add(source.world().hash());
      }
      // The source moves on, so that whatever still read its world would show.
      source.step(400);
      target.world().restore(snapshot);
      RecordedInput playback = new RecordedInput(inputs);
      for (String hash : hashes) {
        target.simulation().run(30, playback, TickMode.FAST_FORWARD);
        assertThat(target.world().hash()).isEqualTo(hash);
      }
    }
  }

  @Test
  void aSnapshotOfAWorldWithOtherServicesIsRefused() {
    world.addService(bank);
    assertThatThrownBy(() -> world.restore(new World(1, 60).snapshot()))
        .hasMessageContaining("other services");
  }
}
