package dev.pekoe.app.internal.shell.flow;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pekoe.app.Game;
import dev.pekoe.app.GameInfo;
import dev.pekoe.app.StartingData;
import dev.pekoe.app.internal.runtime.RunConfig;
import dev.pekoe.app.internal.shell.flow.OnlinePlayers.Player;
import dev.pekoe.ecs.Schedule;
import dev.pekoe.ecs.World;
import dev.pekoe.math.Rng;
import dev.pekoe.replay.Replay;
import dev.pekoe.testing.Cable;
import dev.pekoe.testing.TugGame;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** A run's starting data travels in the opening of a match. */
class MatchDataTest {
  private final OnlinePlayers net = new OnlinePlayers();
  private final Player al = net.add("Al", "", new Levelled(StartingData.MOST_BYTES));

  private static final class Levelled implements Game {
    private final StartingData<Integer> level;

    Levelled(int mostBytes) {
      level = new StartingData<>(mostBytes, Arrays::hashCode);
    }

    @Override
    public GameInfo info() {
      return new TugGame(1).info().startingData(level);
    }

    @Override
    public void setUp(World world, Schedule systems) {
      new TugGame(1).setUp(world, systems);
      world.setState(new TugGame.Rope(0, 0, level.in(world) == null ? 0 : level.in(world)));
    }
  }

  private byte[] offer(int length, boolean internet) {
    Rng random = new Rng(length);
    byte[] data = new byte[length];
    for (int i = 0; i < length; i++) {
      data[i] = (byte) random.nextInt(256);
    }
    RunConfig own = new RunConfig(al.tab.games.get(0), 1, Map.of("length", 1), "");
    al.tab.flow.start(own, false, false);
    assertThat(al.controller.runWithDataOnShow()).isNull();
    al.tab.flow.start(own.withData(data), false, false);
    al.controller.host(al.controller.runWithDataOnShow(), internet);
    net.pass(0.1);
    return data;
  }

  @Test
  void dataOfAnyLengthArrivesWholeOverALossyLineAndTheInviteStaysShort() {
    net.between.weather = new Cable.Weather(75, 30, 0.05, 0.1);
    Player bo = net.add("Bo", "", new Levelled(StartingData.MOST_BYTES));
    for (int length : List.of(1, 900, 901, 32_000, StartingData.MOST_BYTES)) {
      byte[] data = offer(length, false);
      assertThat(al.controller.lobby().text()).hasSizeLessThan(300);
      bo.controller.join(al.controller.lobby().text(), false);
      net.pass(0.1);
      al.controller.accept(bo.controller.lobby().text());
      net.pass(length > 32_000 ? 12 : 3);
      net.assertPlaying(al, bo);
      assertThat(
              Replay.read(bo.tab.controller.present().toText()).startingData(bo.tab.games.get(0)))
          .isEqualTo(data);
    }
  }

  @Test
  void itOutlastsAReloadOfEitherPageAndARematch() {
    Player bo = net.add("Bo", "", new Levelled(5000));
    byte[] data = offer(5000, true);
    al.reload();
    net.pass(2);
    bo.controller.join(al.controller.lobby().text(), true);
    for (Player player : List.of(bo, al)) {
      net.settle(al, bo);
      player.reload();
    }
    net.settle(al, bo);
    bo.press("Space");
    al.controller.playAgain();
    bo.controller.playAgain();
    net.settle(al, bo);
    net.assertPlaying(al, bo);
    assertThat(bo.tab.flow.play().keeper.run.data()).isEqualTo(data);
  }

  @Test
  void dataThatTheGuestsReaderRefusesEndsItOnBothSides() {
    Player bo = net.add("Bo", "", new Levelled(10));
    offer(11, true);
    bo.controller.join(al.controller.lobby().text(), true);
    net.pass(3);
    assertThat(bo.controller.lobby().problem()).contains("was refused", "the limit is 10");
    assertThat(al.message()).isEqualTo("Bo's page could not read what yours sent.");
  }
}
