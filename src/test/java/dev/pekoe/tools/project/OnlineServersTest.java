package dev.pekoe.tools.project;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class OnlineServersTest {
  @TempDir Path root;

  private String manifestOf(String lines) throws IOException {
    Files.writeString(root.resolve("pekoe.properties"), "name = a\nmain = Main\n" + lines);
    assertThat(Project.read(root).name()).isEqualTo("a");
    return OnlineServers.read(root).forManifest("b").toString();
  }

  @Test
  void aProjectNamesNoServerUnlessItsOwnerDoes() throws IOException {
    assertThat(manifestOf(""))
        .isEqualTo(
            "{build=b, names={relay=, rooms=, stun=}, rooms=, rtc={iceServers=[],"
                + " iceTransportPolicy=all}}");
    assertThat(
            manifestOf(
                """
                online.peer = https://example.org/rooms/
                online.stun = stun:example.org, stun:[::1]:3478
                online.turn = turn:example.org:3478?transport=udp
                online.turnUsername = u
                online.turnPassword = p
                online.relayOnly = true
                """))
        .contains(
            "rooms=wss://example.org/rooms/peerjs?key=peerjs",
            "{urls=[stun:example.org, stun:[::1]:3478]}",
            "{credential=p, urls=[turn:example.org:3478?transport=udp], username=u}",
            "names={relay=example.org, rooms=example.org, stun=example.org, [::1]}",
            "iceTransportPolicy=relay");
  }

  @Test
  void stunWithNoRoomServerIsWarnedOf() throws IOException {
    manifestOf("online.stun = stun:example.org");
    assertThat(OnlineServers.read(root).warnings().toString()).contains("needs online.peer");
  }

  @Test
  void theArcadeAndNewProjectsNameTheSameServers() throws IOException {
    OnlineServers arcade = OnlineServers.read(Path.of(""));
    assertThat(arcade.peer()).startsWith("wss://");
    assertThat(arcade.stun()).isNotEmpty();
    assertThat(OnlineServers.read(Path.of("maven-plugin/src/main/templates/common")))
        .isEqualTo(arcade);
  }

  @Test
  void aSettingThatCannotWorkIsNamed() {
    Map.of(
            "online.stun = example.org",
            "such as stun:example.org:3478",
            "online.peer = example.org",
            "such as wss://",
            "online.turn = turn:example.org",
            "needs online.turnUsername",
            "online.relayOnly = true",
            "needs online.turn",
            """
            online.relayOnly = true
            online.turn = turn:example.org
            online.turnUsername = u
            online.turnPassword = p
            """,
            "needs online.peer")
        .forEach(
            (line, cause) ->
                assertThatThrownBy(() -> manifestOf(line)).hasMessageContaining(cause));
  }
}
