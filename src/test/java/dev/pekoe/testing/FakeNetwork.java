package dev.pekoe.testing;

import dev.pekoe.app.internal.runtime.net.Transport;
import dev.pekoe.app.internal.shell.lobby.Network;
import dev.pekoe.app.internal.shell.lobby.PeerConnection;
import java.net.Socket;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/** Stands in for one browser's WebRTC and for a room server. Two that share a cable can connect. */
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

  /** What two browsers share. */
  public static final class Between {
    public final Cable cable = new Cable(Cable.Weather.steady(30), 1);
    public final Map<String, Consumer<Map<?, ?>>> registered = new HashMap<>();
    public final List<Runnable> mail = new ArrayList<>();
    public boolean reachable = true;
    public boolean serverUp = true;
    private boolean accepted;

    public void pass(double ms) {
      cable.passUntil(cable.nowMs() + ms);
      while (!mail.isEmpty()) {
        mail.remove(0).run();
      }
    }
  }

  public String build = "one";
  public String description = DESCRIPTION;
  public boolean gathers = true;
  public boolean rooms;

  private final Between between;
  private final Transport end;

  public FakeNetwork(Between between, int side) {
    this.between = between;
    end = between.cable.ends.get(side);
  }

  @Override
  public String build() {
    return build;
  }

  @Override
  public boolean crossesRouters() {
    return false;
  }

  @Override
  public boolean hasRooms() {
    return rooms;
  }

  @Override
  public PeerConnection newPeer() {
    return new FakePeer();
  }

  @Override
  public Socket register(String id, Consumer<Map<?, ?>> receiver) {
    if (between.serverUp) {
      String type = between.registered.putIfAbsent(id, receiver) == null ? "OPEN" : "ID-TAKEN";
      between.mail.add(() -> receiver.accept(Map.of("type", type)));
    }
    return new Socket() {
      @Override
      public void send(Map<String, Object> message) {
        Map<String, Object> relayed = new HashMap<>(message);
        relayed.put("src", id);
        if (message.get("dst") instanceof String to) {
          Consumer<Map<?, ?>> expire = lost -> receiver.accept(Map.of("type", "EXPIRE"));
          between.mail.add(() -> between.registered.getOrDefault(to, expire).accept(relayed));
        }
      }

      @Override
      public boolean isClosed() {
        return !between.serverUp;
      }

      @Override
      public void close() {
        between.registered.remove(id, receiver);
      }
    };
  }

  private final class FakePeer implements PeerConnection {
    private boolean described;

    @Override
    public void offer() {
      described = true;
    }

    @Override
    public void answer(String offer) {
      described = true;
    }

    @Override
    public void accept(String answer) {
      between.accepted = true;
    }

    @Override
    public String description() {
      return described ? description : "";
    }

    @Override
    public boolean hasGathered() {
      return described && gathers;
    }

    @Override
    public boolean isOpen() {
      return between.accepted && between.reachable;
    }

    @Override
    public String refusal() {
      return "";
    }

    @Override
    public void send(byte[] packet) {
      end.send(packet);
    }

    @Override
    public void listen(Consumer<byte[]> receiver) {
      end.listen(receiver);
    }

    @Override
    public boolean isClosed() {
      return end.isClosed();
    }

    @Override
    public void close() {
      if (isOpen()) {
        end.close();
      }
    }
  }
}
