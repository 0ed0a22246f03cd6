package dev.pekoe.testing;

import dev.pekoe.app.internal.shell.lobby.Network;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.DoubleSupplier;

/** Behaves as the npm package {@code peer} does, on a clock that the test moves. */
public final class FakeRoomServer {
  private static final double QUEUED_MS = 5000;
  private static final double ALIVE_MS = 60_000;

  private record Mail(Client from, String to, Map<String, Object> message, double sentMs) {}

  /** Whether it refuses everyone, as one that is full does. */
  public boolean full;

  private final DoubleSupplier clock;
  private final Map<String, Client> clients = new HashMap<>();
  private final List<Client> arriving = new ArrayList<>();
  private final List<Mail> mail = new ArrayList<>();
  private boolean up = true;

  FakeRoomServer(DoubleSupplier clock) {
    this.clock = clock;
  }

  public void stop() {
    up = false;
    clients.values().forEach(client -> client.closed = true);
    clients.clear();
    mail.clear();
  }

  public void start() {
    up = true;
  }

  public List<String> ids() {
    return List.copyOf(clients.keySet());
  }

  Client connect(FakeNetwork device, String id, String token, Consumer<Map<?, ?>> receiver) {
    Client client = new Client(device, id, token, receiver);
    arriving.add(client);
    return client;
  }

  void pass() {
    double now = clock.getAsDouble();
    while (!arriving.isEmpty()) {
      admit(arriving.remove(0));
    }
    for (Client client : List.copyOf(clients.values())) {
      if (now - client.beatMs > ALIVE_MS) {
        clients.remove(client.id);
        client.closed = client.isReachable();
      }
    }
    for (Mail item : List.copyOf(mail)) {
      Client to = clients.get(item.to);
      if (to != null) {
        mail.remove(item);
        to.deliver(item.message);
      } else if (now - item.sentMs > QUEUED_MS) {
        mail.remove(item);
        item.from.deliver(Map.of("type", "EXPIRE", "src", item.to));
      }
    }
  }

  private void admit(Client client) {
    Client holder = clients.get(client.id);
    if (!up || !client.isReachable() || client.closed) {
      client.closed = true;
    } else if (full || (holder != null && !holder.token.equals(client.token))) {
      client.deliver(Map.of("type", full ? "ERROR" : "ID-TAKEN"));
      client.closed = true;
    } else {
      client.open = true;
      clients.put(client.id, client);
      if (holder == null) {
        client.deliver(Map.of("type", "OPEN"));
      }
    }
  }

  final class Client implements Network.Socket {
    private final FakeNetwork device;
    private final int address;
    private final String id;
    private final String token;
    private final Consumer<Map<?, ?>> receiver;
    private double beatMs = clock.getAsDouble();
    private boolean open;
    private boolean closed;

    Client(FakeNetwork device, String id, String token, Consumer<Map<?, ?>> receiver) {
      this.device = device;
      this.id = id;
      this.token = token;
      this.receiver = receiver;
      address = device.address;
    }

    /** Otherwise the socket carries nothing, and neither end is told. */
    private boolean isReachable() {
      return !device.cut && device.address == address;
    }

    private void deliver(Map<String, Object> message) {
      if (isReachable() && !closed) {
        device.run(() -> receiver.accept(message));
      }
    }

    @Override
    public void send(Map<String, Object> message) {
      if (!isReachable() || !isOpen()) {
        return;
      } else if (message.get("dst") instanceof String to) {
        Map<String, Object> relayed = new HashMap<>(message);
        relayed.put("src", id);
        mail.add(new Mail(this, to, relayed, clock.getAsDouble()));
      } else {
        beatMs = clock.getAsDouble();
      }
    }

    @Override
    public boolean isOpen() {
      return open && !closed;
    }

    @Override
    public boolean isClosed() {
      return closed;
    }

    @Override
    public void close() {
      closed = true;
      if (isReachable()) {
        clients.remove(id, this);
      }
    }
  }
}
