package dev.pekoe.testing;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/**
 * A small internet inside a {@link Namespace}: a site, a {@code peer} server, {@code coturn}, and
 * two {@link Home}s. All its addresses are from ranges that are kept for examples and tests.
 */
public final class Internet implements AutoCloseable {
  public static final Path PEERJS = Path.of("node_modules/.bin/peerjs");
  public static final String SITE = "198.51.100.1";
  public static final String SERVERS = "198.51.100.2";

  /** Lines of {@code pekoe.properties}. */
  public static final String ROOMS_AND_STUN =
      "online.peer = ws://" + SERVERS + ":9000\nonline.stun = stun:" + SERVERS + ":3478\n";

  public static final String RELAY =
      "online.turnUsername = al\nonline.turnPassword = word\nonline.turn = turn:" + SERVERS + "\n";

  public final Home first;
  public final Home second;

  final Path folder = Files.createTempDirectory("pekoe-internet");

  private final List<Process> processes = new ArrayList<>();
  private Process rooms;

  public Internet() throws IOException {
    if (!run("ip -br address show dev va").contains(Namespace.ADDRESS)) {
      throw new IllegalStateException("This would change the machine's own network");
    }
    run("ip link add name net type bridge && ip link set net up");
    run("ip addr add " + SITE + "/24 dev net && ip addr add " + SERVERS + "/24 dev net");
    start(
        ("exec turnserver -n --no-cli --no-tls --no-dtls --lt-cred-mech --user=al:word"
                + " --realm=pekoe.test --log-file=stdout --listening-ip=%1$s --relay-ip=%1$s"
                + " --pidfile=%2$s/pid --db=%2$s/db")
            .formatted(SERVERS, folder));
    startRooms();
    awaitPort(SERVERS, 3478);
    first = new Home(this, 1);
    second = new Home(this, 2);
  }

  public void startRooms() throws IOException {
    rooms = start("exec " + PEERJS + " --host " + SERVERS + " --port 9000");
    awaitPort(SERVERS, 9000);
  }

  public void stopRooms() {
    rooms.destroyForcibly().onExit().join();
  }

  static void awaitPort(String address, int port) throws IOException {
    InetAddress host = InetAddress.getByName(address);
    Page.until(address + ":" + port, () -> Browsers.accepts(host, port));
  }

  /** Starts a command that lasts until this is closed. */
  Process start(String command) throws IOException {
    Process process =
        shell(command)
            .redirectOutput(ProcessBuilder.Redirect.appendTo(folder.resolve("log").toFile()))
            .start();
    processes.add(process);
    return process;
  }

  /** Makes a namespace, and returns the id of the process that holds it. */
  long newNamespace() throws IOException {
    Process holder = shell("exec unshare -n sh -c 'ip link set lo up; echo; exec cat'").start();
    processes.add(holder);
    if (holder.getInputStream().read() != '\n') {
      throw new IOException("No namespace could be made");
    }
    return holder.pid();
  }

  /** Returns what a command printed. Fails with that, unless it ends well. */
  static String run(String command) {
    try {
      Process process = shell(command).start();
      String printed = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
      if (process.onExit().join().exitValue() != 0) {
        throw new AssertionError(command + ": " + printed);
      }
      return printed;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static ProcessBuilder shell(String command) {
    return new ProcessBuilder("sh", "-c", command).redirectErrorStream(true);
  }

  @Override
  public void close() throws IOException {
    for (Process process : processes) {
      process.descendants().forEach(ProcessHandle::destroyForcibly);
      process.destroyForcibly().onExit().join();
    }
    run("rm -r " + folder);
  }
}
