package dev.pekoe.testing;

import dev.pekoe.app.internal.shell.lobby.PeerConnection;
import java.util.function.Consumer;

/** One WebRTC connection of a {@link FakeNetwork}. Like Chromium's, it fails for good in a cut. */
final class FakePeer implements PeerConnection {
  private static final double FAILS_MS = 15_500;

  final FakeNetwork device;
  final String user;

  private final FakeNetwork.Between between;
  private final boolean internet;
  private final int address;
  private String remote = "";
  private FakePeer other;
  private Cable cable;
  private Cable.End end;
  private Consumer<byte[]> receiver = packet -> {};
  private boolean described;
  private boolean closed;
  private double aliveMs = Double.NaN;

  FakePeer(FakeNetwork device, FakeNetwork.Between between, boolean internet) {
    this.device = device;
    this.between = between;
    this.internet = internet;
    address = device.address;
    user = "u" + between.peers.size() + "x";
    between.peers.add(this);
  }

  /** The other end, if this one has a description of it. */
  private FakePeer named() {
    return between.peers.stream()
        .filter(peer -> remote.contains("ufrag:" + peer.user))
        .findFirst()
        .orElse(null);
  }

  private boolean isUp() {
    return !closed && !device.cut && device.address == address;
  }

  @Override
  public boolean hasPath() {
    FakePeer to = other != null ? other : named();
    return to != null && isUp() && to.isUp() && between.hasPath;
  }

  void pass() {
    if (closed || remote.isEmpty()) {
      return;
    }
    if (other == null && hasPath() && equals(named().named())) {
      cable = new Cable(between.weather, between.peers.size());
      cable.passUntil(between.nowMs);
      join(named(), cable.ends.get(0));
      other.join(this, cable.ends.get(1));
    }
    aliveMs = hasPath() ? between.nowMs : aliveMs;
    closed = between.nowMs - aliveMs > FAILS_MS;
  }

  void carry() {
    if (cable != null) {
      cable.passUntil(between.nowMs);
    }
  }

  private void join(FakePeer to, Cable.End own) {
    other = to;
    end = own;
    own.listen(
        packet -> {
          if (isUp()) {
            device.run(() -> receiver.accept(packet));
          }
        });
  }

  @Override
  public void keepSearching() {}

  @Override
  public void offer() {
    described = true;
  }

  @Override
  public void answer(String offer) {
    described = true;
    accept(offer);
  }

  @Override
  public void accept(String answer) {
    remote = answer;
    device.descriptionsTaken.add(answer);
  }

  @Override
  public String description() {
    if (!described) {
      return "";
    }
    String own = device.description.replace("a+/Z", user);
    return internet && !device.cut ? own + device.fromServers : own;
  }

  @Override
  public boolean hasGathered() {
    return described && device.gathers;
  }

  @Override
  public boolean isOpen() {
    return other != null && !closed;
  }

  @Override
  public String refusal() {
    return "";
  }

  @Override
  public void send(byte[] packet) {
    if (other != null && hasPath()) {
      end.send(packet);
    }
  }

  @Override
  public void listen(Consumer<byte[]> next) {
    receiver = next;
  }

  @Override
  public boolean isClosed() {
    return closed;
  }

  @Override
  public void close() {
    closed = true;
  }
}
