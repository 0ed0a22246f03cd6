package dev.pekoe.testing;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/**
 * Runs a class in a network namespace of its own. WebRTC needs an interface other than loopback,
 * and this gives it one that reaches nothing.
 */
public final class Namespace {
  /** The interface's address, from a range that is kept for examples. */
  public static final String ADDRESS = "192.0.2.1";

  private static final String SET_UP =
      "PATH=$PATH:/usr/sbin:/sbin && ip link set lo up && ip link add name va type veth peer name"
          + " vb && ip addr add "
          + ADDRESS
          + "/24 dev va && ip link set va up && ip link set vb up && ip route add default dev va"
          + " && exec \"$@\"";

  private Namespace() {}

  public static boolean canBeMade() throws InterruptedException {
    try {
      return around(List.of("true")).start().waitFor() == 0;
    } catch (IOException e) {
      return false;
    }
  }

  /** Returns what it printed. Fails with that, unless it ends well. */
  public static String run(Class<?> main, String... args) throws IOException, InterruptedException {
    List<String> command = new ArrayList<>();
    command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    command.addAll(
        List.of(
            "-XX:TieredStopAtLevel=1",
            "-XX:+UseSerialGC",
            "-Din.namespace=true",
            "-Dfile.encoding=UTF-8"));
    command.addAll(List.of("-cp", System.getProperty("java.class.path"), main.getName()));
    command.addAll(List.of(args));
    Process process = around(command).redirectErrorStream(true).start();
    String printed = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
    if (process.waitFor() != 0) {
      throw new AssertionError(printed);
    }
    return printed;
  }

  /** From inside, drops all UDP or lets it through again. */
  public static void cut(boolean on) {
    Internet.run(
        on
            ? "nft 'add table inet cut; add chain inet cut in { type filter hook input priority 0;"
                + " }; add rule inet cut in meta l4proto udp drop'"
            : "nft delete table inet cut");
  }

  private static ProcessBuilder around(List<String> command) {
    String flags = System.getProperty("user.name").equals("root") ? "-n" : "-rn";
    List<String> whole = new ArrayList<>(List.of("unshare", flags, "sh", "-c", SET_UP, "sh"));
    whole.addAll(command);
    return new ProcessBuilder(whole);
  }
}
