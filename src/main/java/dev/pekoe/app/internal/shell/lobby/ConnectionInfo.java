package dev.pekoe.app.internal.shell.lobby;

import dev.pekoe.internal.bytes.ByteReader;
import dev.pekoe.internal.bytes.ByteWriter;
import dev.pekoe.math.DeterminismExempt;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/**
 * How to reach one browser: the few facts of a WebRTC session description that differ between two.
 * The description is written anew from them, so no line of a stranger's reaches the browser.
 *
 * @param setup its part in the DTLS handshake, by its place in {@link #SETUPS}
 * @param user its ICE user fragment
 * @param password its ICE password
 * @param fingerprint its certificate's SHA-256, in small hex digits
 * @param places where it listens
 */
@DeterminismExempt("no game sees how a connection is made")
record ConnectionInfo(
    int setup, String user, String password, String fingerprint, List<Place> places) {
  static final int MOST_PLACES = 12;

  /** The kinds of place: on the local network, as STUN sees it, and on a relay. */
  static final int LOCAL = 0;

  static final int REFLEXIVE = 1;
  static final int RELAYED = 2;

  private static final List<String> SETUPS = List.of("actpass", "active", "passive");
  private static final List<String> KINDS = List.of("host", "srflx", "relay");
  private static final int FINGERPRINT_BYTES = 32;
  static final int LONGEST_WORD = 256;
  private static final String HEX = "0123456789abcdef";
  private static final String ICE_LETTERS = HEX + "ghijklmnopqrstuvwxyz+/";

  /** A UDP port. */
  record Place(int kind, String address, int port) {}

  /** From this browser's own description. */
  static ConnectionInfo of(String description) {
    List<Place> places = new ArrayList<>();
    for (String line : parts(description, '\n')) {
      List<String> words = parts(line.trim(), ' ');
      if (line.startsWith("a=candidate:")
          && words.get(2).equalsIgnoreCase("udp")
          && KINDS.contains(words.get(7))
          && isAddress(words.get(4))) {
        places.add(
            new Place(KINDS.indexOf(words.get(7)), words.get(4), Integer.parseInt(words.get(5))));
      }
    }
    // The local ones come first, and a machine with many can best spare those.
    places.subList(0, Math.max(0, places.size() - MOST_PLACES)).clear();
    return new ConnectionInfo(
        SETUPS.indexOf(valueIn(description, "a=setup:")),
        valueIn(description, "a=ice-ufrag:"),
        valueIn(description, "a=ice-pwd:"),
        valueIn(description, "a=fingerprint:sha-256 ").replace(":", "").toLowerCase(Locale.ROOT),
        places);
  }

  boolean has(int kind) {
    for (Place place : places) {
      if (place.kind() == kind) {
        return true;
      }
    }
    return false;
  }

  ConnectionInfo withoutPlaces() {
    return new ConnectionInfo(setup, user, password, fingerprint, List.of());
  }

  /**
   * With only the addresses that cannot be outside the local network. A browser writes to each as
   * soon as it has an offer, and opening a link must not make it contact the internet.
   */
  ConnectionInfo nearby() {
    List<Place> near = new ArrayList<>(places);
    near.removeIf(place -> place.kind() != LOCAL || !isPrivate(place.address()));
    return new ConnectionInfo(setup, user, password, fingerprint, near);
  }

  /**
   * As an offer whose sender starts the DTLS handshake. Left to choose, the other side would start
   * at once, before its answer has arrived: it then gives up after four minutes, and two pages that
   * open one offer spoil each other's handshake.
   */
  ConnectionInfo startingDtls() {
    return new ConnectionInfo(SETUPS.indexOf("active"), user, password, fingerprint, places);
  }

  private static boolean isPrivate(String address) {
    if (address.contains(":")) {
      String first = parts(address, ':').get(0).toLowerCase(Locale.ROOT);
      return first.equals("fe80") || (first.length() == 4 && first.startsWith("fd"));
    }
    List<String> numbers = parts(address, '.');
    boolean near = address.startsWith("10.") || address.startsWith("192.168.");
    for (int second = 16; second < 32; second++) {
      near |= address.startsWith("172." + second + ".");
    }
    return address.endsWith(".local") || (numbers.size() == 4 && near);
  }

  String toDescription() {
    StringBuilder pairs = new StringBuilder();
    for (int i = 0; i < fingerprint.length(); i += 2) {
      pairs.append(i > 0 ? ":" : "").append(fingerprint, i, i + 2);
    }
    List<String> lines =
        new ArrayList<>(
            List.of(
                "v=0",
                "o=- 1 1 IN IP4 0.0.0.0",
                "s=-",
                "t=0 0",
                "a=group:BUNDLE 0",
                "m=application 9 UDP/DTLS/SCTP webrtc-datachannel",
                "c=IN IP4 0.0.0.0",
                "a=mid:0",
                "a=sctp-port:5000"));
    lines.add("a=setup:" + SETUPS.get(setup));
    lines.add("a=ice-ufrag:" + user);
    lines.add("a=ice-pwd:" + password);
    lines.add("a=fingerprint:sha-256 " + pairs.toString().toUpperCase(Locale.ROOT));
    for (int i = 0; i < places.size(); i++) {
      Place place = places.get(i);
      int priority = (120 - 50 * place.kind()) << 24 | (MOST_PLACES - i) << 8 | 255;
      String at = place.address() + " " + place.port() + " typ " + KINDS.get(place.kind());
      String origin = place.kind() == LOCAL ? "" : " raddr 0.0.0.0 rport 0";
      lines.add("a=candidate:" + i + " 1 udp " + priority + " " + at + origin);
    }
    return String.join("\r\n", lines) + "\r\n";
  }

  void write(ByteWriter out) {
    out.number(setup).text(user).text(password).hex(fingerprint).number(places.size());
    places.forEach(place -> out.number(place.kind()).text(place.address()).number(place.port()));
  }

  static ConnectionInfo read(ByteReader in) {
    int setup = in.upTo(SETUPS.size() - 1, "roles");
    String user = in.text(LONGEST_WORD, "its user");
    String password = in.text(LONGEST_WORD, "its password");
    String fingerprint = in.hex(FINGERPRINT_BYTES);
    boolean sound = isOf(user, ICE_LETTERS) && isOf(password, ICE_LETTERS);
    List<Place> places = new ArrayList<>();
    for (int left = in.upTo(MOST_PLACES, "addresses"); left > 0; left--) {
      int kind = in.upTo(KINDS.size() - 1, "kinds of address");
      String address = in.text(LONGEST_WORD, "an address");
      sound &= isAddress(address);
      places.add(new Place(kind, address, in.upTo(0xffff, "ports")));
    }
    if (!sound) {
      throw new IllegalArgumentException("It contains an invalid address");
    }
    return new ConnectionInfo(setup, user, password, fingerprint, places);
  }

  /** Numbers, or the random local name that hides them. Any other name would be looked up. */
  private static boolean isAddress(String text) {
    if (text.endsWith(".local")) {
      return isOf(text.substring(0, text.length() - ".local".length()), HEX + "-");
    }
    return isOf(text, text.contains(":") ? HEX + ":" : "0123456789.");
  }

  private static boolean isOf(String text, String letters) {
    boolean all = !text.isEmpty();
    for (int i = 0; i < text.length(); i++) {
      char letter = text.charAt(i);
      all &= letters.indexOf(letter >= 'A' && letter <= 'Z' ? letter | ' ' : letter) >= 0;
    }
    return all;
  }

  private static String valueIn(String description, String key) {
    int at = description.indexOf(key);
    return at < 0 ? "" : parts(description.substring(at + key.length()), '\n').get(0).trim();
  }

  private static List<String> parts(String text, char between) {
    List<String> parts = new ArrayList<>();
    int from = 0;
    for (int to = text.indexOf(between); to >= 0; to = text.indexOf(between, from)) {
      parts.add(text.substring(from, to));
      from = to + 1;
    }
    parts.add(text.substring(from));
    return parts;
  }
}
