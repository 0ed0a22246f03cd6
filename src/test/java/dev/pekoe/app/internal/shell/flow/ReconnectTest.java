package dev.pekoe.app.internal.shell.flow;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.pekoe.app.internal.shell.flow.OnlinePlayers.Player;
import dev.pekoe.math.Rng;
import dev.pekoe.replay.Replay;
import dev.pekoe.replay.ReplayPolicy;
import dev.pekoe.testing.Cable;
import dev.pekoe.testing.TugGame;
import java.util.List;
import org.junit.jupiter.api.Test;

/** A match through a room goes on after a cut, a change of network and a reload. */
class ReconnectTest {
  private OnlinePlayers net;
  private Player al;
  private Player bo;

  private void play(String query, Cable.Weather weather) {
    net = new OnlinePlayers();
    net.between.weather = weather;
    al = net.add("Al", query, new TugGame(1));
    bo = net.add("Bo", query, new TugGame(1));
    al.host("tug", true);
    net.pass(0.1);
    bo.controller.join(al.controller.lobby().text(), true);
    net.pass(3);
    net.assertPlaying(al, bo);
  }

  private void play() {
    play("autoplay", new Cable.Weather(70, 10, 0.05, 0));
  }

  private void assertGoesOnWithin(double seconds) {
    net.pass(seconds);
    net.assertPlaying(al, bo);
  }

  @Test
  void aCutOfAnyLengthWithinTheCountdownIsSurvived() {
    for (int seconds : List.of(2, 5, 14, 18, 45)) {
      play();
      bo.network.cut = true;
      net.pass(seconds);
      assertThat(List.of(al.message(), bo.message()))
          .allMatch(said -> said.endsWith("Waiting for " + (60 - seconds) + " s more…"));
      bo.network.cut = false;
      assertGoesOnWithin(12);
    }
  }

  @Test
  void aLongerCutEndsItAndEachSideSaysWhoIsCutOff() {
    play();
    bo.network.cut = true;
    net.pass(61);
    assertThat(List.of(al.state(), bo.state())).containsOnly("ended");
    assertThat(al.message()).contains("could not be made again. Bo is not in the room");
    assertThat(bo.message())
        .contains("could not be made again. The room server, rooms.test, cannot");
  }

  @Test
  void aNewNetworkWithNoPathIsNamedOnBothSides() {
    play();
    bo.network.address++;
    net.between.hasPath = false;
    net.pass(61);
    assertThat(List.of(al.message(), bo.message()))
        .allMatch(said -> said.contains("could not be made again. A router allows no direct path"));
  }

  @Test
  void theMatchDoesNotNeedTheServerWhileItsConnectionLasts() {
    play();
    net.between.server.stop();
    assertGoesOnWithin(90);
  }

  @Test
  void aReloadGoesOnFromTheSameTickAndItsReplayIsWhole() {
    play();
    for (Player player : List.of(al, bo)) {
      int tick = player.confirmed();
      player.reload();
      net.pass(0.2);
      assertThat(player.confirmed()).isGreaterThanOrEqualTo(tick);
      assertGoesOnWithin(6);
      Replay replay = Replay.read(player.tab.controller.present().toText());
      assertThat(replay.verify(new TugGame(1), ReplayPolicy.ANY_RUN).problem()).isEmpty();
    }
  }

  @Test
  void aClosedPageIsNamed() {
    play("", Cable.Weather.steady(30));
    bo.close();
    net.pass(10);
    assertThat(al.message())
        .isEqualTo("Bo's page has closed, or is loading again. Waiting for 50 s more…");
    net.pass(51);
    assertThat(al.message()).isEqualTo("Bo closed the page, and did not come back.");
  }

  @Test
  void aPhoneMayFreezeOrDiscardAHiddenPageForTenMinutes() {
    play();
    al.hidden = true;
    net.pass(3);
    al.network.freeze(true);
    al.network.cut = true;
    net.pass(600);
    assertThat(bo.message()).endsWith("hidden, and does not answer. Waiting for 5 min more…");
    al.network.cut = false;
    al.network.freeze(false);
    al.hidden = false;
    assertGoesOnWithin(12);
    bo.hidden = true;
    net.pass(3);
    bo.discard();
    net.pass(120);
    bo.load("");
    assertGoesOnWithin(6);
  }

  @Test
  void aReloadAtTheEndCardKeepsTheResultAndTheWishForARematch() {
    play("length=1", Cable.Weather.steady(30));
    bo.press("Space");
    String hash = al.tab.world().hash();
    al.controller.playAgain();
    al.reload();
    net.pass(6);
    assertThat(al.tab.screen()).isEqualTo(Screen.Kind.END);
    assertThat(al.tab.world().hash()).isEqualTo(hash);
    bo.controller.playAgain();
    assertGoesOnWithin(2);
    bo.reload();
    assertGoesOnWithin(6);
  }

  @Test
  void aReloadOntoAnotherBuildSaysSo() {
    play();
    bo.close();
    bo.network.build = "two";
    assertThatThrownBy(() -> bo.load("")).hasMessageStartingWith("The site has been updated");
  }

  @Test
  void aMatchThatWasLeftIsNotRejoined() {
    play();
    bo.tab.navigation.toMenu();
    net.pass(2);
    assertThat(al.message()).isEqualTo("Bo has left.");
    for (Player player : List.of(al, bo)) {
      player.reload();
      assertThat(player.state()).isEqualTo("idle");
    }
    net.pass(1);
    assertThat(net.between.server.ids()).isEmpty();
  }

  /** Mishaps overlap: one may begin while the match is still getting over the last. */
  @Test
  void anyMixOfMishapsLeavesBothSidesInStep() {
    for (int seed = 1; seed <= Integer.getInteger("soak.seeds", 12); seed++) {
      Rng random = new Rng(seed);
      play("autoplay", new Cable.Weather(20 + 80 * random.nextDouble(), 30, 0.1, 0.1));
      for (int turn = 0; turn < 4; turn++) {
        for (int mishaps = 0; mishaps < 3; mishaps++) {
          befall(random.chance(0.5) ? al : bo, random);
          net.pass(3 * random.nextDouble() * random.nextDouble());
        }
        net.settle(al, bo);
        assertThat(List.of(al.state(), bo.state())).as("seed %d", seed).containsOnly("playing");
        net.assertPlaying(al, bo);
      }
    }
  }

  private void befall(Player player, Rng random) {
    switch (random.nextInt(5)) {
      case 0 -> player.network.address++;
      case 1 -> {
        player.network.cut = true;
        net.pass(8 * random.nextDouble());
        player.network.cut = false;
      }
      case 2 -> {
        net.between.server.stop();
        net.pass(3 * random.nextDouble());
        net.between.server.start();
      }
      default -> player.reload();
    }
  }
}
