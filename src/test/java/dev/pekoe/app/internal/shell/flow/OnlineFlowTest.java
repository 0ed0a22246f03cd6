package dev.pekoe.app.internal.shell.flow;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.pekoe.app.GameOver;
import dev.pekoe.app.Session;
import dev.pekoe.app.internal.shell.flow.OnlinePlayers.Player;
import dev.pekoe.arcade.pong.PongGame;
import dev.pekoe.arcade.shardstorm.ShardstormGame;
import dev.pekoe.replay.Replay;
import dev.pekoe.replay.ReplayPolicy;
import dev.pekoe.testing.FakeNetwork;
import dev.pekoe.testing.TugGame;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** Two tabs, on one network, from the lobby to the rematch. */
class OnlineFlowTest {
  private final OnlinePlayers net = new OnlinePlayers();
  private final Player al = net.add("Al", "seed=4&length=2", new TugGame(1));
  private Player bo = net.add("Bo <b>", "", new TugGame(1));

  private void pass(double seconds) {
    net.pass(seconds);
  }

  private String invite() {
    al.host("tug", false);
    pass(0.1);
    return al.controller.lobby().text();
  }

  private String replyTo(String invite) {
    bo.controller.join(invite, false);
    pass(0.1);
    return bo.controller.lobby().text();
  }

  private void connect() {
    al.controller.accept(replyTo(invite()));
    pass(1.5);
    assertThat(List.of(al.state(), bo.state())).containsOnly("playing");
  }

  @Test
  void eachPlaysTheirOwnSeatToTheEndAndThenAgain() {
    connect();
    al.press("Space");
    assertThat(bo.tab.world().state(TugGame.Rope.class).at()).isEqualTo(-1);
    for (int i = 0; i < 3; i++) {
      bo.press("Space");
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
    assertThat(List.of(al.state(), bo.state())).containsOnly("playing");
    assertThat(al.controller.report().hashAt(0)).isEqualTo(bo.controller.report().hashAt(0));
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
    assertThat(List.of(al.state(), bo.state())).containsOnly("playing");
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
    bo.press("KeyQ");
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
    assertThat(bo.state()).isEqualTo("playing");
    al.press("Escape");
    assertThat(bo.controller.banner()).isEqualTo("Al has paused.");
    assertThat(bo.state()).isEqualTo("waiting");
    assertThatThrownBy(al.tab.flow.play()::requireMovable).hasMessageContaining("online match");
  }

  @Test
  void goingToTheMenuTellsTheOtherSide() {
    connect();
    bo.press("KeyQ");
    al.tab.navigation.toMenu();
    pass(2);
    assertThat(al.state()).isEqualTo("idle");
    assertThat(bo.tab.screen()).isEqualTo(Screen.Kind.ONLINE);
    assertThat(bo.controller.report().status())
        .containsEntry("state", "ended")
        .containsEntry("message", "Al has left.");
    bo.press("Escape");
    assertThat(bo.tab.screen()).isEqualTo(Screen.Kind.FRONT);
  }

  @Test
  void otherRulesAndOtherBuildsAreRefusedBeforePlay() {
    String invite = invite();
    bo.network.build = "two";
    assertThatThrownBy(() -> bo.controller.join(invite, false))
        .hasMessageContaining("another build");
    bo = net.add("Bo", "", new TugGame(2));
    assertThatThrownBy(() -> bo.controller.join(invite, false))
        .hasMessageContaining("version 1 of the rules, and yours has 2");
    assertThat(bo.state()).isEqualTo("idle");
  }

  @Test
  void aWrongReplyIsNamedAndTheRightOneStillWorksMinutesLater() {
    String invite = invite();
    String reply = replyTo(invite);
    assertThatThrownBy(() -> al.controller.accept(invite))
        .hasMessageStartingWith("That is an invite");
    assertThatThrownBy(() -> al.controller.accept(reply.substring(0, 60)))
        .hasMessageContaining("cut short");
    pass(300);
    al.controller.accept("Bo says:\n> " + reply.replaceAll("(.{40})", "$1\n> ") + ".");
    pass(1.5);
    assertThat(bo.state()).isEqualTo("playing");
  }

  @Test
  void aReplyToAnEarlierInviteIsRefused() {
    String reply = replyTo(invite());
    al.host("pong", false);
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
    net.between.hasPath = false;
    al.controller.accept(replyTo(invite()));
    pass(19);
    assertThat(al.state()).isEqualTo("ended");
    assertThat(List.of(al.controller.lobby().problem(), bo.controller.lobby().problem()))
        .allMatch(
            problem -> problem.contains("different networks") && problem.contains("permission"));
  }

  @Test
  void aBrowserWithNoAddressSaysSo() {
    al.network.description = FakeNetwork.DESCRIPTION.replace("a=candidate", "a=other");
    invite();
    assertThat(al.controller.lobby().problem()).contains("found no network");
  }

  @Test
  void noServerIsContactedThoughTheSiteNamesSome() {
    connect();
    assertThat(al.network.contacts + bo.network.contacts).isZero();
  }

  @Test
  void anInviteCannotHaveTheGuestWriteToTheInternetOrStartDtls() {
    al.network.description +=
        FakeNetwork.FROM_STUN
            + "a=candidate:5 1 udp 1 203.0.113.5 1 typ host\r\n"
            + "a=candidate:6 1 udp 1 2001:db8::1 1 typ host\r\n"
            + "a=candidate:7 1 udp 1 192.168.1.5 1 typ host\r\n";
    replyTo(invite());
    assertThat(bo.network.descriptionsTaken.get(0))
        .contains(".local", "192.168.1.5", "a=setup:active")
        .doesNotContain("192.0.2.9", "203.0.113.5", "2001:db8");
  }

  @Test
  void ofTwoPagesThatOpenAnInviteOnePlaysAndTheOtherIsToldWhy() {
    String invite = invite();
    Player cy = net.add("Cy", "", new TugGame(1));
    cy.controller.join(invite, false);
    al.controller.accept(replyTo(invite));
    pass(16);
    net.assertPlaying(al, bo);
    assertThat(cy.message()).contains("it came from another page").doesNotContain("network");
  }

  @Test
  void aGuestIsToldWhenTheInviteIsClosed() {
    replyTo(invite());
    al.controller.leave();
    pass(17);
    assertThat(bo.state()).isEqualTo("ended");
    assertThat(bo.message()).startsWith("Al's page has closed this invite");
  }

  @Test
  void withNoRoomTheCountdownEndsBeforeTheBrowserGivesUp() {
    connect();
    bo.network.cut = true;
    pass(14);
    assertThat(al.message()).isEqualTo("No word from Bo <b>. Waiting for 1 s more…");
    bo.network.cut = false;
    pass(2);
    net.assertPlaying(al, bo);
    bo.network.cut = true;
    pass(15.2);
    assertThat(List.of(al.message(), bo.message())).allMatch(said -> said.contains("for 15 s"));
  }

  @Test
  void aPageThatIsSilentThoughItsDeviceAnswersIsWaitedForLongerAndNamed() {
    connect();
    bo.network.freeze(true);
    pass(20);
    assertThat(al.message()).contains("device answers").endsWith("Waiting for 15 s more…");
    bo.network.freeze(false);
    pass(2);
    net.assertPlaying(al, bo);
    bo.network.freeze(true);
    pass(36);
    assertThat(al.message()).contains("their page has stopped");
  }

  @Test
  void shardstormsEndCardNamesBoth() {
    Session session = new Session(new ShardstormGame(), 1, Map.of("players", 2, "wave", 14));
    session.step(100_000);
    assertThat(session.game().headline(session.world(), List.of("Al", "Bo")))
        .isEqualTo("Al and Bo were lost in the storm");
  }

  @Test
  void pongsEndCardNamesTheWinner() {
    Session session = new Session(new PongGame(), 1, Map.of("players", 2)).autoplay();
    session.step(1_000_000);
    boolean left = session.world().state(GameOver.class).headline().startsWith("Left");
    assertThat(session.game().headline(session.world(), List.of("Al", "Bo")))
        .isEqualTo(left ? "Al wins!" : "Bo wins!");
  }
}
