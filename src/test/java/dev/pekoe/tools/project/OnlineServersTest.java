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
        .isEqualTo("{build=b, rooms=, rtc={iceServers=[], iceTransportPolicy=all}}");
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
            "iceTransportPolicy=relay");
  }

  @Test
  void aSettingThatCannotWorkIsNamed() {
    Map.of(
            "online.stun = example.org", "such as stun:example.org:3478",
            "online.peer = example.org", "such as wss://",
            "online.turn = turn:example.org", "needs online.turnUsername",
            "online.relayOnly = true", "needs online.turn")
        .forEach(
            (line, cause) ->
                assertThatThrownBy(() -> manifestOf(line)).hasMessageContaining(cause));
  }
}
