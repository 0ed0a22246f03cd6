package dev.pekoe.app.internal.shell.lobby;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.pekoe.app.Game;
import dev.pekoe.app.internal.runtime.RunConfig;
import dev.pekoe.assets.AssetManager;
import dev.pekoe.internal.bytes.ByteWriter;
import dev.pekoe.math.Rng;
import dev.pekoe.testing.FakeNetwork;
import dev.pekoe.testing.TugGame;
import java.util.List;
import org.junit.jupiter.api.Test;

class SignallingMessageTest {
  private static final List<Game> GAMES = List.of(new TugGame(1));
  private static final ConnectionInfo ROUTE = ConnectionInfo.of(FakeNetwork.DESCRIPTION);
  private static final MatchSettings TERMS = new MatchSettings("one", "tug", 1, -5, "length=7,", 0);

  private static SignallingMessage invite(String name, ConnectionInfo route) {
    return new SignallingMessage(true, name, TERMS, route, "", SignallingMessage.Refusal.NONE);
  }

  @Test
  void aDescriptionKeepsItsFactsThroughALink() {
    String text = invite("Zoë 🎈", ROUTE).toText();
    SignallingMessage read =
        SignallingMessage.read("(https://example.org/PKO/#pekoe-join=" + text + ").", true);
    assertThat(read).isEqualTo(invite("Zoë 🎈", ROUTE));
    assertThat(ConnectionInfo.of(read.connectionInfo().toDescription())).isEqualTo(ROUTE);
    assertThat(ROUTE.places()).hasSize(1);
    assertThat(read.connectionInfo().toDescription()).contains("a=ice-ufrag:a+/Z\r\n", "0F:AB\r\n");
  }

  @Test
  void aStrangerCannotAddALineOrHaveANameLookedUp() {
    for (String address : List.of("tracker.example", "192.0.2.1\r\na=x", "")) {
      ConnectionInfo connectionInfo =
          new ConnectionInfo(
              0,
              "user",
              "word",
              ROUTE.fingerprint(),
              List.of(new ConnectionInfo.Place(0, address, 1)));
      assertThatThrownBy(() -> SignallingMessage.read(invite("", connectionInfo).toText(), true))
          .hasMessageContaining("an invalid address");
    }
    assertThat(invite("a\n" + (char) 0x202e + "<b>", ROUTE).name()).isEqualTo("a<b>");
    assertThatThrownBy(() -> SignallingMessage.read("x".repeat(8001), true))
        .hasMessageContaining("too long");
    assertThatThrownBy(
            () -> new MatchSettings("one", "tug", 1, 0, "length=0,", 0).accept("one", GAMES))
        .hasMessageContaining("length");
  }

  @Test
  void aChangedLetterIsRefusedOrReadsTheSame() {
    SignallingMessage letter = invite("Al", ROUTE);
    String text = letter.toText();
    for (int at = 0; at < text.length(); at++) {
      for (String damaged :
          List.of(text.substring(0, at), text.substring(0, at) + "x" + text.substring(at + 1))) {
        try {
          assertThat(SignallingMessage.read(damaged, true)).isEqualTo(letter);
        } catch (IllegalArgumentException e) {
          assertThat(e.getMessage()).endsWith(".");
        }
      }
    }
  }

  @Test
  void aMadeUpLetterIsRefusedOrIsHarmless() {
    ByteWriter sound = new ByteWriter().number(1).text("Al");
    TERMS.write(sound);
    ROUTE.write(sound);
    sound.text("").number(0);
    int accepted = 0;
    for (int seed = 0; seed < Integer.getInteger("fuzz.tries", 3000); seed++) {
      Rng random = new Rng(seed);
      byte[] body = sound.toBytes();
      for (int changes = random.nextInt(3); changes >= 0; changes--) {
        body[random.nextInt(body.length)] = (byte) random.nextInt(256);
      }
      try {
        SignallingMessage letter = SignallingMessage.read(SignallingMessage.seal(body), true);
        RunConfig run = letter.matchSettings().accept("one", GAMES);
        MatchSettings.again(run, 1, run.data()).begin(new AssetManager(warning -> {}));
        assertThat(letter.connectionInfo().toDescription().lines())
            .hasSize(13 + letter.connectionInfo().places().size());
        accepted++;
      } catch (IllegalArgumentException e) {
        assertThat(e.getMessage()).isNotBlank();
      }
    }
    assertThat(accepted).isPositive();
  }
}
