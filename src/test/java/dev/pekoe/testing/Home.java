package dev.pekoe.testing;

import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;

/** A device behind a router of its own, each in a network namespace, on an {@link Internet}. */
public final class Home {
  private final Internet internet;
  private final int number;
  private final long router;
  private final long device;
  private int moves;

  Home(Internet internet, int number) throws IOException {
    this.internet = internet;
    this.number = number;
    router = internet.newNamespace();
    device = internet.newNamespace();
    Internet.run(
        ("ip link add name up%1$d type veth peer name wan netns %2$d"
                + " && ip link set up%1$d master net up")
            .formatted(number, router));
    in(router, "ip link add name lan type veth peer name eth netns " + device);
    in(router, "ip link set wan up && ip link set lan up && echo 1 >/proc/sys/net/ipv4/ip_forward");
    in(device, "ip link set eth up");
    takeAddresses();
    rules(
        "add table ip home; add chain ip home nat { type nat hook postrouting priority 100; };"
            + " add chain ip home line { type filter hook forward priority 0; };"
            + " add chain ip home in { type filter hook input priority 0; policy drop; };"
            + " add chain ip home count { type filter hook prerouting priority 0; };"
            + " add rule ip home count ip daddr "
            + Internet.SERVERS
            + " counter");
    setStrict(false);
  }

  private void takeAddresses() {
    int own = 4 * (2 * moves + number);
    in(router, "ip -4 addr flush dev wan && ip -4 addr flush dev lan");
    in(router, "ip addr add 198.51.100.%d/24 dev wan".formatted(10 + own));
    in(router, "ip addr add 203.0.113.%d/30 dev lan".formatted(own + 1));
    in(
        device,
        "ip -4 addr flush dev eth && ip addr add 203.0.113.%d/30 dev eth".formatted(own + 2));
    in(device, "ip route add default via 203.0.113.%d".formatted(own + 1));
  }

  /** The device and its router get other addresses, as when a phone leaves the Wi-Fi. */
  public void changeNetwork() {
    moves++;
    takeAddresses();
  }

  /**
   * Either kind of router lets in only replies. A strict one also picks a new port for each place
   * that is written to, so the one that STUN finds is of no use.
   */
  public void setStrict(boolean strict) {
    rules(
        "flush chain ip home nat; add rule ip home nat oifname wan masquerade"
            + (strict ? " fully-random" : ""));
  }

  /** Drops a share of the packets in each direction. At 100 the line is cut. */
  public void lose(int percent) {
    rules(
        "flush chain ip home line; add rule ip home line "
            + (percent < 100 ? "numgen random mod 100 lt " + percent + " drop" : "drop"));
  }

  /** Delays each direction from now on. It needs vde-switch and vde-wirefilter. */
  public void delay(int ms) throws IOException {
    Path hub = internet.folder.resolve("hub" + number);
    Internet.run(
        ("ip tuntap add name ta%1$d mode tap && ip tuntap add name tb%1$d mode tap"
                + " && ip link add name slow%1$d type bridge && ip link set slow%1$d up"
                + " && ip link set up%1$d master slow%1$d && ip link set ta%1$d master slow%1$d up"
                + " && ip link set tb%1$d master net up")
            .formatted(number));
    internet.start("exec vde_switch --hub --tap ta%d --sock %s".formatted(number, hub));
    Page.until("vde_switch", () -> Files.exists(hub.resolve("ctl")));
    internet.start("exec wirefilter -v %s:tap://tb%d -d %d".formatted(hub, number, ms));
  }

  /** How many packets the device has sent to the room, STUN and TURN servers. */
  public int packetsToServers() {
    String listed = in(router, "nft list chain ip home count");
    return Integer.parseInt(listed.replaceAll("(?s).*packets (\\d+).*", "$1"));
  }

  /** A browser on the device. */
  public Page open(Browsers kind) throws IOException {
    if (kind == Browsers.FIREFOX) {
      return openFirefox();
    }
    Path script = internet.folder.resolve("chromium" + number);
    Path binary = Browsers.find("chromium", "chromium-browser", "google-chrome").orElseThrow();
    Files.writeString(script, "#!/bin/sh\nexec " + enter(device) + binary + " \"$@\"\n");
    Files.setPosixFilePermissions(script, PosixFilePermissions.fromString("rwx------"));
    return Browsers.chromiumThrough(script);
  }

  /** Its driver must be beside it, so the test reaches that by a link that carries no UDP. */
  private Page openFirefox() throws IOException {
    String link = "198.18." + number + ".";
    Internet.run(
        ("ip link add name drive%1$d type veth peer name drive netns %2$d"
                + " && ip addr add %3$s1/30 dev drive%1$d && ip link set drive%1$d up")
            .formatted(number, device, link));
    in(device, "ip addr add " + link + "2/30 dev drive && ip link set drive up");
    in(
        device,
        "nft \"add table inet drive; add chain inet drive out { type filter hook output priority"
            + " 0; }; add rule inet drive out oifname drive meta l4proto udp drop\"");
    internet.start("exec " + enter(device) + "geckodriver --port 4444 --host " + link + 2);
    Internet.awaitPort(link + 2, 4444);
    return Browsers.firefoxAt(URI.create("http://" + link + "2:4444").toURL());
  }

  private void rules(String commands) {
    in(router, "nft \"" + commands + "\"");
  }

  private static String in(long namespace, String command) {
    return Internet.run(enter(namespace) + "sh -c '" + command + "'");
  }

  private static String enter(long namespace) {
    return "nsenter -n -t " + namespace + " ";
  }
}
