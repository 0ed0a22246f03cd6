package dev.pekoe.app.internal.shell.flow;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.pekoe.app.Game;
import dev.pekoe.app.GameOver;
import dev.pekoe.app.internal.shell.lobby.OnlineController;
import dev.pekoe.arcade.pong.PongGame;
import dev.pekoe.replay.Replay;
import dev.pekoe.replay.ReplayPolicy;
import dev.pekoe.testing.FakeNetwork;
import dev.pekoe.testing.MapStore;
import dev.pekoe.testing.TugGame;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** Two tabs, from the lobby to the rematch. */
class OnlineFlowTest {
  private final FakeNetwork.Between between = new FakeNetwork.Between();
  private final Player al = new Player(0, "Al", "seed=4&length=2", new TugGame(1));
  private Player bo = new Player(1, "Bo <b>", "", new TugGame(1));

  private final class Player {
    final Tab tab;
    final FakeNetwork network;
    final OnlineController controller;
    boolean loading;

    Player(int side, String name, String query, Game game) {
      tab = new Tab(new MapStore(), query, game, new PongGame());
      tab.data.settings().setName(name);
      network = new FakeNetwork(between, side);
      controller =
          new OnlineController(tab.flow, tab.navigation, tab, tab.games, tab.data, network);
    }
  }

  private void pass(double seconds) {
    for (int i = 0; i < seconds * 60; i++) {
      between.pass(1000.0 / 60);
      for (Player player : List.of(al, bo)) {
        player.tab.frames(1);
        player.controller.update(false, player.loading);
      }
    }
  }

  private String invite() {
    al.controller.host("tug");
    pass(0.1);
    return al.controller.lobby().text();
  }

  private String replyTo(String invite) {
    bo.controller.join(invite);
    pass(0.1);
    return bo.controller.lobby().text();
  }

  private void connect() {
    al.controller.accept(replyTo(invite()));
    pass(1.5);
    assertThat(List.of(al.controller.state(), bo.controller.state())).containsOnly("playing");
  }

  private void press(Player player, String code) {
    player.tab.down(code);
    pass(0.1);
    player.tab.router.keyUp(code);
    pass(0.3);
  }

  @Test
  void eachPlaysTheirOwnSeatToTheEndAndThenAgain() {
    connect();
    press(al, "Space");
    assertThat(bo.tab.world().state(TugGame.Rope.class).at()).isEqualTo(-1);
    for (int i = 0; i < 3; i++) {
      press(bo, "Space");
    }
    assertThat(List.of(al.tab.screen(), bo.tab.screen())).containsOnly(Screen.Kind.END);
    assertThat(al.tab.world().state(GameOver.class).headline()).isEqualTo("Second wins");
    Replay replay = Replay.read(bo.tab.controller.present().toText());
    assertThat(replay.verify(new TugGame(1), ReplayPolicy.ANY_RUN).hash())
        .isEqualTo(al.tab.world().hash());
    assertThat(replay.player()).isEqualTo("Al and Bo <b>");

    al.controller.playAgain();
    bo.tab.controller.open(bo.tab.controller.present(), false);
    pass(40);
    bo.tab.controller.close();
    bo.controller.playAgain();
    pass(1.5);
    assertThat(List.of(al.controller.state(), bo.controller.state())).containsOnly("playing");
    assertThat(al.controller.hashAt(0)).isEqualTo(bo.controller.hashAt(0));
    assertThat(al.tab.logged).isEmpty();
  }

  @Test
  void neitherGameStartsUntilBothHaveTheirArtAndSound() {
    bo.loading = true;
    al.controller.accept(replyTo(invite()));
    pass(60);
    assertThat(List.of(al.tab.world().tick(), bo.tab.world().tick())).containsOnly(0);
    assertThat(al.controller.banner()).isEqualTo("Waiting for Bo <b>'s game to load…");
    bo.loading = false;
    pass(1.5);
    assertThat(List.of(al.controller.state(), bo.controller.state())).containsOnly("playing");
    assertThat(List.of(al.tab.flow.play().ownSeat(), bo.tab.flow.play().ownSeat()))
        .containsExactly(0, 1);
  }

  @Test
  void playersWithNoNamesGoByTheirSeats() {
    al.tab.data.settings().setName("");
    bo.tab.data.settings().setName(" ");
    connect();
    for (Player player : List.of(al, bo)) {
      assertThat(List.of(player.controller.nameOf(0), player.controller.nameOf(1)))
          .containsExactly("Player 1", "Player 2");
    }
  }

  @Test
  void aDialogIsShownOnlyToItsSeat() {
    connect();
    press(bo, "KeyQ");
    assertThat(List.of(al.tab.screen(), bo.tab.screen()))
        .containsExactly(Screen.Kind.PLAY, Screen.Kind.DIALOG);
    assertThat(al.controller.banner()).isEqualTo("Bo <b> is choosing…");
    bo.tab.flow.answer(1);
    pass(0.5);
    assertThat(al.tab.world().state(TugGame.Rope.class).at()).isEqualTo(1);
    assertThat(bo.tab.screen()).isEqualTo(Screen.Kind.PLAY);
  }

  @Test
  void pausingStopsBothButLosingTheFocusDoesNot() {
    connect();
    al.tab.router.interrupt();
    pass(0.5);
    assertThat(bo.controller.state()).isEqualTo("playing");
    press(al, "Escape");
    assertThat(bo.controller.banner()).isEqualTo("Al has paused.");
    assertThat(bo.controller.state()).isEqualTo("waiting");
    assertThatThrownBy(al.tab.flow.play()::requireMovable).hasMessageContaining("online match");
  }

  @Test
  void goingToTheMenuTellsTheOtherSide() {
    connect();
    press(bo, "KeyQ");
    al.tab.navigation.toMenu();
    pass(2);
    assertThat(al.controller.state()).isEqualTo("idle");
    assertThat(bo.tab.screen()).isEqualTo(Screen.Kind.ONLINE);
    assertThat(bo.controller.status())
        .containsEntry("state", "ended")
        .containsEntry("message", "Al has left.");
    press(bo, "Escape");
    assertThat(bo.tab.screen()).isEqualTo(Screen.Kind.FRONT);
  }

  @Test
  void otherRulesAndOtherBuildsAreRefusedBeforePlay() {
    String invite = invite();
    bo.network.build = "two";
    assertThatThrownBy(() -> bo.controller.join(invite)).hasMessageContaining("another build");
    bo = new Player(1, "Bo", "", new TugGame(2));
    assertThatThrownBy(() -> bo.controller.join(invite))
        .hasMessageContaining("version 1 of the rules, and yours has 2");
    assertThat(bo.controller.state()).isEqualTo("idle");
  }

  @Test
  void aWrongReplyIsNamedAndTheRightOneStillWorksMinutesLater() {
    String invite = invite();
    String reply = replyTo(invite);
    assertThatThrownBy(() -> al.controller.accept(invite))
        .hasMessageStartingWith("That is an invite");
    assertThatThrownBy(() -> al.controller.accept(reply.substring(0, 60)))
        .hasMessageContaining("cut short");
    pass(120);
    al.controller.accept("Bo says:\n> " + reply.replaceAll("(.{40})", "$1\n> ") + ".");
    pass(1.5);
    assertThat(bo.controller.state()).isEqualTo("playing");
  }

  @Test
  void aReplyToAnEarlierInviteIsRefused() {
    String reply = replyTo(invite());
    al.controller.host("pong");
    pass(0.1);
    assertThatThrownBy(() -> al.controller.accept(reply)).hasMessageContaining("has expired");
  }

  @Test
  void anInviteIsReadyThoughGatheringNeverEnds() {
    al.network.gathers = false;
    assertThat(invite()).isEmpty();
    pass(3);
    assertThat(al.controller.lobby().text()).matches("PKO[\\w-]{100,300}Z");
  }

  @Test
  void aFailedConnectionNamesItsCauseOnBothSidesWithinTwentySeconds() {
    between.reachable = false;
    al.controller.accept(replyTo(invite()));
    pass(19);
    assertThat(al.controller.state()).isEqualTo("ended");
    assertThat(List.of(al.controller.lobby().problem(), bo.controller.lobby().problem()))
        .allMatch(problem -> problem.contains("only within one network"));
  }

  @Test
  void aBrowserWithNoAddressSaysSo() {
    al.network.description = FakeNetwork.DESCRIPTION.replace("a=candidate", "a=other");
    invite();
    assertThat(al.controller.lobby().problem()).contains("found no network");
  }

  private String openRoom() {
    al.network.rooms = true;
    bo.network.rooms = true;
    return invite();
  }

  @Test
  void aRoomsCodeIsEnoughHoweverItIsTypedAndThoughAnotherWasTaken() {
    String first = openRoom();
    between.registered.put("pekoe-" + first, message -> {});
    String code = invite();
    assertThat(code).hasSize(6).isNotEqualTo(first);
    between
        .registered
        .get("pekoe-" + code)
        .accept(Map.of("src", "pekoe-X", "payload", Map.of("metadata", "?")));
    bo.controller.join(
        " " + code.substring(0, 3).toLowerCase(Locale.ROOT) + "-" + code.substring(3));
    pass(2);
    assertThat(List.of(al.controller.state(), bo.controller.state())).containsOnly("playing");
    assertThat(between.registered).hasSize(1);
  }

  @Test
  void aRoomTurnsAwayAnotherBuildAndStaysOpen() {
    String code = openRoom();
    bo.network.build = "two";
    replyTo(code);
    assertThat(bo.controller.lobby().problem()).contains("another build");
    assertThat(al.controller.lobby().text()).isEqualTo(code);
    replyTo("BBBBBB");
    assertThat(bo.controller.lobby().problem()).startsWith("Nobody is waiting in room BBBBBB");
  }

  @Test
  void withoutItsRoomServerAHostInvitesByHand() {
    between.serverUp = false;
    assertThat(openRoom()).startsWith("PKO");
    assertThat(al.controller.lobby().problem()).contains("cannot be reached");
    connect();
  }
}
