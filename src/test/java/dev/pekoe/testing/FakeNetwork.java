package dev.pekoe.testing;

import dev.pekoe.app.internal.shell.lobby.Network;
import dev.pekoe.app.internal.shell.lobby.PeerConnection;
import dev.pekoe.app.internal.shell.lobby.Servers;
import dev.pekoe.math.Rng;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/**
 * Stands in for one device's WebRTC and WebSockets. Those that share a {@link Between} can meet.
 */
public final class FakeNetwork implements Network {
  /** As Chromium writes one. */
  public static final String DESCRIPTION =
      """
      v=0\r
      a=candidate:1 1 udp 2113937151 0f8fad5b-d9cb-469f-a165-70867728950e.local 50000 typ host generation 0\r
      a=candidate:2 1 tcp 1518280447 192.0.2.1 9 typ host tcptype active\r
      a=ice-ufrag:a+/Z\r
      a=ice-pwd:0123456789abcdefghijKLMN\r
      a=fingerprint:sha-256 %sAB\r
      a=setup:actpass\r
      """
          .formatted("0F:".repeat(31));

  public static final String FROM_STUN =
      "a=candidate:3 1 udp 1677729535 192.0.2.9 50000 typ srflx\r\n";
  public static final String FROM_TURN =
      "a=candidate:4 1 udp 33562367 192.0.2.2 50001 typ relay\r\n";

  /** What lies between the devices. */
  public static final class Between {
    public final FakeRoomServer server = new FakeRoomServer(() -> this.nowMs);
    public Cable.Weather weather = Cable.Weather.steady(30);

    /** Whether the routers let two devices reach each other. */
    public boolean hasPath = true;

    final List<FakePeer> peers = new ArrayList<>();
    double nowMs;

    private final Rng random = new Rng(1);

    public void pass(double ms) {
      nowMs += ms;
      server.pass();
      for (int i = 0; i < peers.size(); i++) {
        peers.get(i).pass();
        peers.get(i).carry();
      }
    }
  }

  public String build = "one";
  public Servers servers = new Servers("rooms.test", "stun.test", "", false);
  public String description = DESCRIPTION;

  /** What the STUN and TURN servers add to a description. */
  public String fromServers = FROM_STUN;

  public boolean gathers = true;
  public String query = "";

  /** While it is set, nothing comes or goes, and nobody is told. */
  public boolean cut;

  /** Another number is another network, on which no earlier socket or connection works. */
  public int address;

  /** How often it has opened a socket, or a connection that uses a server. */
  public int contacts;

  public final List<String> descriptionsTaken = new ArrayList<>();

  private final Between between;
  private final List<Socket> sockets = new ArrayList<>();
  private final List<Runnable> whileFrozen = new ArrayList<>();
  private boolean frozen;

  public FakeNetwork(Between between) {
    this.between = between;
  }

  /** A frozen page hears nothing until it runs again. */
  public void freeze(boolean on) {
    frozen = on;
    while (!frozen && !whileFrozen.isEmpty()) {
      whileFrozen.remove(0).run();
    }
  }

  public boolean isFrozen() {
    return frozen;
  }

  void run(Runnable event) {
    if (frozen) {
      whileFrozen.add(event);
    } else {
      event.run();
    }
  }

  /** The page has gone, and its sockets and connections with it. */
  public void unload() {
    whileFrozen.clear();
    frozen = false;
    sockets.forEach(Socket::close);
    between.peers.stream().filter(peer -> equals(peer.device)).forEach(FakePeer::close);
  }

  @Override
  public String build() {
    return build;
  }

  @Override
  public Servers servers() {
    return servers;
  }

  @Override
  public PeerConnection newPeer(boolean internet) {
    contacts += internet ? 1 : 0;
    return new FakePeer(this, between, internet);
  }

  @Override
  public Socket register(String id, String token, Consumer<Map<?, ?>> receiver) {
    contacts++;
    Socket socket = between.server.connect(this, id, token, receiver);
    sockets.add(socket);
    return socket;
  }

  @Override
  public boolean isOffline() {
    return false;
  }

  @Override
  public boolean isForbidden() {
    return false;
  }

  @Override
  public int randomBits() {
    return between.random.nextInt(1 << 30);
  }

  @Override
  public int minutes() {
    return (int) (between.nowMs / 60_000);
  }

  @Override
  public String query() {
    return query;
  }
}
