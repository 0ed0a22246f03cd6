package dev.pekoe.web;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.pekoe.arcade.pong.PongGame;
import dev.pekoe.replay.Replay;
import dev.pekoe.testing.Browsers;
import dev.pekoe.testing.Namespace;
import dev.pekoe.testing.Page;
import dev.pekoe.testing.Sites;
import dev.pekoe.testing.TwoBrowsers;
import dev.pekoe.tools.project.OnlineServers;
import java.io.IOException;
import java.net.InetAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.openqa.selenium.Keys;

/** What {@link OnlineTest} runs inside its namespace. The arguments name the scenes. */
public final class OnlineScenes {
  static final Path PEERJS = Path.of("node_modules/.bin/peerjs");

  private static final String STATE = "pekoe.online.status().state";
  private static final String HEADING = "document.querySelector('.screen h1')?.textContent";

  private final TwoBrowsers two;
  private final Page host;
  private final Page guest;

  private OnlineScenes(TwoBrowsers two) {
    this.two = two;
    host = two.host;
    guest = two.guest;
  }

  public static void main(String[] args) throws IOException, InterruptedException {
    List<String> names = new ArrayList<>(List.of(args));
    Browsers second = names.remove("firefox") ? Browsers.FIREFOX : Browsers.CHROMIUM;
    try (TwoBrowsers two = new TwoBrowsers(Browsers.CHROMIUM, second)) {
      OnlineScenes scenes = new OnlineScenes(two);
      for (String name : names) {
        scenes.play(name);
      }
    }
  }

  private void play(String name) throws IOException, InterruptedException {
    try {
      switch (name) {
        case "games" -> games();
        case "evening" -> evening();
        case "servers" -> servers();
        default -> cut();
      }
      System.out.println(name + ": passed");
    } catch (AssertionError | RuntimeException e) {
      host.screenshot("online-failed-host");
      guest.screenshot("online-failed-guest");
      System.out.println(host.console() + "\n" + host.text("body") + "\n" + guest.text("body"));
      throw e;
    }
  }

  private void games() {
    for (String game : List.of("pong", "shardstorm")) {
      two.open("seed=3");
      two.worsen(40, 0.05);
      two.connect(game);
      two.assertAgreeOn(240);
      two.assertAgreeAfterARollback();
      assertThat(guest.number("pekoe.online.status().seat")).isEqualTo(1);
      host.screenshot("online-" + game);
    }
  }

  private static String valueOf(Page page, String label) {
    String field = "document.querySelector('input[aria-label=\"" + label + "\"]')";
    page.await(field);
    return (String) page.eval(field + ".value");
  }

  private void hostPong() {
    host.open(two.server.url(""));
    host.clickButton("Play online");
    host.find("[aria-label='Your name']").clear();
    host.find("[aria-label='Your name']").sendKeys("<b>Al</b>");
    host.screenshot("online-lobby");
    host.clickButton("Host Pong");
  }

  private void evening() {
    hostPong();
    String link = valueOf(host, "Your invite");
    assertThat(host.text(".card")).contains("must both be on one network");
    host.find("[aria-label='Their reply']").sendKeys("PKO", Keys.ENTER);
    assertThat(host.text(".card")).contains("This reply is damaged");
    host.screenshot("online-invite");
    guest.visit("about:blank");
    guest.open(link);
    String nameless = valueOf(guest, "Your reply");
    guest.find("[aria-label='Your name']").sendKeys(Keys.chord(Keys.CONTROL, "a"), "Bo");
    guest.awaitFrames(1);
    String reply = valueOf(guest, "Your reply");
    assertThat(reply).isNotEqualTo(nameless);
    assertThat(guest.text(".card")).contains("back to <b>Al</b>.");
    host.find("[aria-label='Their reply']").sendKeys(reply);
    host.clickButton("Connect");
    guest.await(STATE + " === 'playing'");
    assertThat(guest.text("#match")).startsWith("<b>Al</b> · Bo (you) · Ping ");
    assertThat(host.text("#match")).startsWith("<b>Al</b> (you) · Bo · Ping ");

    guest.hold("w");
    host.await("pekoe.entities().filter(e => e.Paddle)[1].Position.y < 200");
    guest.release("w");
    assertThat(host.number("pekoe.entities().filter(e => e.Paddle)[0].Position.y")).isEqualTo(360);
    host.press(Keys.ESCAPE);
    guest.await("document.querySelector('#holdup').textContent === '<b>Al</b> has paused.'");
    guest.screenshot("online-paused");
    host.clickButton("Resume");
    two.assertAgreeOn(120);
    Replay replay = Replay.read((String) guest.eval("pekoe.replay()"));
    assertThat(replay.verify(new PongGame()).problem()).isEmpty();

    guest.visit("about:blank");
    host.await(HEADING + " === 'The match has ended'");
    host.screenshot("online-left");
    host.clickButton("Menu");
    host.await(STATE + " === 'idle'");
  }

  private void servers() throws IOException {
    String turn = Namespace.ADDRESS + ":3478";
    Path folder = Files.createDirectories(Path.of("target/online-servers"));
    List<Process> servers = new ArrayList<>();
    try {
      servers.add(start(folder, PEERJS + " --host 127.0.0.1 --port 9000"));
      servers.add(
          start(
              folder,
              "turnserver -n --no-cli --no-tls --no-dtls --lt-cred-mech --user=al:word"
                  + " --realm=pekoe.test --log-file=stdout --listening-ip=%1$s --relay-ip=%1$s"
                      .formatted(Namespace.ADDRESS)
                  + " --pidfile=%1$s/pid --db=%1$s/db".formatted(folder)));
      InetAddress own = InetAddress.getByName(Namespace.ADDRESS);
      Page.until("coturn", () -> Browsers.accepts(own, 3478));
      Page.until("peer", () -> Browsers.accepts(InetAddress.getLoopbackAddress(), 9000));

      name(folder, "online.peer = ws://127.0.0.1:9000\nonline.stun = stun:" + turn);
      hostPong();
      String link = valueOf(host, "Your invite");
      assertThat(link).matches(".*#pekoe-join=\\w{6}");
      host.screenshot("online-room");
      guest.visit("about:blank");
      guest.open(link);
      two.assertAgreeOn(60);

      name(
          folder,
          "online.peer = ws://127.0.0.1:9000\nonline.relayOnly = true\nonline.turnUsername = al\n"
              + "online.turnPassword = word\nonline.turn = turn:"
              + turn);
      two.open("");
      host.eval(
          "void (RTCPeerConnection = class extends RTCPeerConnection {"
              + " constructor(c) { super(c); window.connection = this; } })");
      two.connect("pong");
      two.assertAgreeOn(60);
      assertThat(
              host.eval(
                  """
                  connection.getStats().then(stats => {
                    const pair = stats.get([...stats.values()].find(s => s.type === 'transport').selectedCandidatePairId);
                    return stats.get(pair.localCandidateId).candidateType;
                  })\
                  """))
          .isEqualTo("relay");
    } finally {
      servers.forEach(Process::destroyForcibly);
    }
  }

  private static Process start(Path folder, String command) throws IOException {
    return new ProcessBuilder(command.split(" ", -1))
        .redirectErrorStream(true)
        .redirectOutput(ProcessBuilder.Redirect.appendTo(folder.resolve("log").toFile()))
        .start();
  }

  /**
   * Serves the page as a build with these settings has it, which spares compiling the site again.
   */
  private void name(Path folder, String settings) throws IOException {
    Files.writeString(folder.resolve("pekoe.properties"), settings);
    String page = Files.readString(Sites.arcade().resolve("index.html"));
    String manifest = page.replaceAll("(?s).*application/json\">(.*?)</script>.*", "$1");
    ObjectMapper json = new ObjectMapper();
    ObjectNode changed = (ObjectNode) json.readTree(manifest);
    changed.set("online", json.valueToTree(OnlineServers.read(folder).forManifest("test")));
    two.server.add("index.html", page.replace(manifest, changed.toString()));
  }

  /** Drops all UDP in the namespace, until both pages have counted five seconds. */
  private void cut() throws IOException, InterruptedException {
    two.open("");
    two.connect("pong");
    two.assertAgreeOn(60);
    nft(
        "add table inet cut; add chain inet cut in { type filter hook input priority 0; };"
            + " add rule inet cut in meta l4proto udp drop");
    for (Page page : two.both()) {
      page.await("/for (1.|2[0-5]) s more/.test(pekoe.online.status().message)");
    }
    nft("delete table inet cut");
    two.assertAgreeOn(600);
  }

  private static void nft(String rules) throws IOException, InterruptedException {
    assertThat(new ProcessBuilder("nft", rules).inheritIO().start().waitFor()).isZero();
  }
}
