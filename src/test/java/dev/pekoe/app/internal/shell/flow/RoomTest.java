package dev.pekoe.app.internal.shell.flow;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.pekoe.app.internal.shell.flow.OnlinePlayers.Player;
import dev.pekoe.app.internal.shell.lobby.Lobby;
import dev.pekoe.app.internal.shell.lobby.OnlineController;
import dev.pekoe.app.internal.shell.lobby.Servers;
import dev.pekoe.testing.FakeNetwork;
import dev.pekoe.testing.TugGame;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** Finding each other through a room server, whatever goes wrong on the way. */
class RoomTest {
  private final OnlinePlayers net = new OnlinePlayers();
  private final Player al = net.add("Al", "", new TugGame(1));
  private final Player bo = net.add("Bo", "", new TugGame(1));

  private String openRoom() {
    al.host("tug", true);
    net.pass(0.1);
    return al.controller.lobby().text();
  }

  private void assertTheyMeet(double seconds) {
    net.pass(seconds);
    net.assertPlaying(al, bo);
  }

  @Test
  void nothingIsContactedUntilEachPlayerAgrees() {
    al.controller.proposeHosting(al.controller.runOf("tug"));
    net.pass(30);
    assertThat(al.controller.proposal().run().game()).isInstanceOf(TugGame.class);
    assertThat(al.network.contacts).isZero();
    String code = openRoom();
    bo.rejoiner.arrive(OnlineController.FRAGMENT + code);
    net.pass(30);
    assertThat(bo.controller.proposal().code()).isEqualTo(code);
    assertThatThrownBy(() -> bo.controller.join(code, false))
        .hasMessageContaining("internet: true");
    bo.reload();
    net.pass(30);
    assertThat(bo.network.contacts).isZero();
    bo.controller.join(code, true);
    assertTheyMeet(2);
  }

  @Test
  void aDoubleClickOnHostDoesNotAgreeToTheServers() {
    al.controller.open();
    assertThat(al.tab.guard.clicks.down(1, false, 9, 9, ClickGuard.Target.CARD)).isTrue();
    al.controller.proposeHosting(al.controller.runOf("tug"));
    net.pass(0.2);
    assertThat(al.tab.guard.clicks.down(1, false, 9, 9, ClickGuard.Target.CARD)).isFalse();
  }

  @Test
  void aCodeIsEnoughHoweverItIsTyped() {
    String code = openRoom();
    for (String typed :
        List.of(
            " " + code.substring(0, 3).toLowerCase(Locale.ROOT) + "-" + code.substring(3),
            "Come! (https://example.org/?rooms=ws://x#pekoe-join=" + code + "). See you")) {
      bo.controller.proposeJoining(typed);
      assertThat(bo.controller.proposal().code()).isEqualTo(code);
    }
  }

  @Test
  void aSiteOffersOnlyTheWaysThatItHas() {
    al.network.servers = new Servers("", "", "", false);
    assertThatThrownBy(() -> al.controller.proposeJoining("BCDFGH"))
        .hasMessageContaining("no room server");
    assertThatThrownBy(this::openRoom).hasMessageContaining("no room server");
    al.controller.proposeHosting(al.controller.runOf("tug"));
    net.pass(0.1);
    bo.network.servers = new Servers("rooms.test", "", "turn.test", true);
    assertThatThrownBy(() -> bo.controller.proposeJoining(al.controller.lobby().text()))
        .hasMessageContaining("only through its relay");
  }

  @Test
  void aHiddenHostIsFoundAfterTenMinutes() {
    String code = openRoom();
    al.hidden = true;
    net.pass(600);
    bo.controller.join(code, true);
    net.pass(5);
    assertThat(bo.message()).startsWith("Al's tab is hidden");
    al.hidden = false;
    assertTheyMeet(2);
  }

  @Test
  void aGuestKeepsKnockingWhileThePhoneHasFrozenTheHost() {
    String code = openRoom();
    al.network.freeze(true);
    net.pass(20);
    bo.controller.join(code, true);
    net.pass(580);
    assertThat(bo.state()).isEqualTo("connecting");
    assertThat(bo.message()).startsWith("Nobody is in room " + code).endsWith("Still trying…");
    al.network.freeze(false);
    assertTheyMeet(6);
  }

  @Test
  void aHostWhoseTabWasDiscardedComesBackToTheSameCode() {
    String code = openRoom();
    al.hidden = true;
    net.pass(2);
    al.discard();
    bo.controller.join(code, true);
    net.pass(60);
    bo.close();
    bo.load(OnlineController.FRAGMENT + code);
    al.load("");
    assertTheyMeet(4);
  }

  @Test
  void aRoomFromLongAgoOrAnotherAddressIsNotOpenedAgain() {
    openRoom();
    al.close();
    al.network.query = "?game=pong";
    al.load("");
    assertThat(al.state()).isEqualTo("idle");
    openRoom();
    al.close();
    net.between.pass(31 * 60_000);
    al.load("");
    assertThat(al.state()).isEqualTo("idle");
  }

  @Test
  void theCodeOutlastsARestartOfTheServerAndAChangeOfNetwork() {
    String code = openRoom();
    net.between.server.stop();
    bo.controller.join(code, true);
    net.pass(40);
    assertThat(List.of(al.message(), bo.message()))
        .allMatch(message -> message.startsWith("The room server, rooms.test, cannot be reached"));
    bo.controller.leave();
    net.between.server.start();
    net.pass(6);
    al.network.address++;
    net.pass(1);
    assertThat(al.controller.lobby().text() + al.message()).isEqualTo(code);
    bo.controller.join(code, true);
    assertTheyMeet(20);
  }

  @Test
  void aCodeThatAnotherPageTookMeanwhileIsWaitedFor() {
    String code = openRoom();
    net.between.server.stop();
    net.between.server.start();
    var squatter = bo.network.register("pekoe-" + code, "other", message -> {});
    net.pass(10);
    assertThat(al.controller.lobby().text()).isEqualTo(code);
    assertThat(al.message()).contains("to another page");
    squatter.send(Map.of("dst", "pekoe-" + code, "payload", Map.of("metadata", "?")));
    squatter.close();
    bo.controller.join(code, true);
    assertTheyMeet(10);
  }

  @Test
  void aServerThatIsDownOrFullIsNamed() {
    net.between.server.full = true;
    openRoom();
    assertThat(al.message()).contains("has refused the page");
    net.between.server.stop();
    net.pass(16);
    assertThat(al.state()).isEqualTo("ended");
    assertThat(al.message()).startsWith("The room server, rooms.test, cannot be reached");
  }

  @Test
  void aWrongCodeIsGivenUpInTheEnd() {
    bo.controller.join("BBBBBB", true);
    bo.hidden = true;
    net.pass(21 * 60);
    assertThat(bo.message()).startsWith("Nobody has been in room BBBBBB for 20 minutes");
    assertThat(net.between.server.ids()).isEmpty();
  }

  @Test
  void aLinkThatIsOpenInTwoPagesLetsOneInAndTellsTheOther() {
    Player cy = net.add("Cy", "", new TugGame(1));
    String code = openRoom();
    net.between.hasPath = false;
    bo.controller.join(code, true);
    cy.controller.join(code, true);
    net.pass(2);
    assertThat(cy.message()).startsWith("Another page is joining Al");
    net.between.hasPath = true;
    assertTheyMeet(4);
    assertThat(cy.state()).isEqualTo("ended");
    assertThat(cy.message()).startsWith("Al is already playing");
  }

  @Test
  void anotherBuildIsTurnedAwayAndTheRoomStaysOpen() {
    String code = openRoom();
    bo.network.build = "two";
    bo.controller.join(code, true);
    net.pass(1);
    assertThat(List.of(al.message(), bo.message()))
        .allMatch(said -> said.contains("another build"));
    bo.network.build = "one";
    bo.controller.tryAgain();
    assertTheyMeet(2);
  }

  private List<String> failWith(String relay, String alFinds, String boFinds) {
    net.between.hasPath = false;
    al.network.servers = new Servers("rooms.test", "stun.test", relay, false);
    bo.network.servers = al.network.servers;
    al.network.fromServers = alFinds;
    bo.network.fromServers = boFinds;
    String code = openRoom();
    bo.controller.join(code, true);
    net.pass(17);
    assertThat(bo.state()).isEqualTo("ended");
    assertThat(al.controller.lobby().step()).isEqualTo(Lobby.Step.INVITING);
    assertThat(al.controller.lobby().text()).isEqualTo(code);
    assertThat(al.message()).startsWith("Bo could not join. ");
    return List.of(al.message(), bo.message());
  }

  @Test
  void eachClosedPathIsNamedOnBothSides() {
    String stun = FakeNetwork.FROM_STUN;
    assertThat(failWith("", stun, stun))
        .allMatch(
            said -> said.contains("no direct path between you, and this site names no relay"));
    assertThat(failWith("turn.test", stun, stun))
        .allMatch(said -> said.contains("The relay, turn.test, did not answer"));
    assertThat(failWith("turn.test", stun + FakeNetwork.FROM_TURN, stun))
        .allMatch(said -> said.contains("Even the relay"));
    assertThat(failWith("", "", ""))
        .allMatch(said -> said.contains("did not answer either of you"));
    List<String> oneBlocked = failWith("", stun, "");
    assertThat(oneBlocked.get(0)).contains("stun.test, did not answer Bo");
    assertThat(oneBlocked.get(1)).contains("did not answer this device");
    net.between.hasPath = true;
    bo.controller.tryAgain();
    assertTheyMeet(2);
  }

  @Test
  void aSideThatGoesWhileConnectingIsNotTakenForARouter() {
    net.between.hasPath = false;
    String code = openRoom();
    bo.controller.join(code, true);
    net.pass(1);
    bo.controller.leave();
    net.pass(16);
    assertThat(al.message()).isEqualTo("Bo came, but left before the connection was made.");
    bo.controller.join(code, true);
    net.pass(1);
    al.network.freeze(true);
    net.pass(30);
    assertThat(bo.message()).startsWith("Nobody is in room");
    al.network.freeze(false);
    net.between.hasPath = true;
    assertTheyMeet(5);
  }

  @Test
  void aBrowserWithNoAddressIsNamedOnBothSides() {
    for (Player blocked : List.of(al, bo)) {
      blocked.network.description = FakeNetwork.DESCRIPTION.replace("a=candidate", "a=other");
      blocked.network.fromServers = "";
      bo.controller.join(openRoom(), true);
      net.pass(1);
      assertThat(blocked.message()).startsWith("This browser found no network");
      assertThat((blocked.equals(al) ? bo : al).message()).contains("'s browser found no network");
    }
  }
}
