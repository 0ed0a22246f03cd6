package dev.pekoe.testing;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.List;

/** Two browser processes and the arcade's site, inside a {@link Namespace}. */
public final class TwoBrowsers implements AutoCloseable {
  private static final String STATUS = "pekoe.online.status()";
  private static final int TICKS_BETWEEN_HASHES = 60;

  public final TestServer server = new TestServer(Sites.arcade());
  public final Page host;
  public final Page guest;

  public TwoBrowsers(Browsers first, Browsers second) throws IOException {
    host = first.open();
    try {
      guest = second.open();
    } catch (IOException | RuntimeException e) {
      host.close();
      throw e;
    }
  }

  public List<Page> both() {
    return List.of(host, guest);
  }

  /** The host gets WebAssembly and the guest JavaScript, and bots play both seats. */
  public void open(String query) {
    host.open(server.url("autoplay&backend=wasm&" + query));
    guest.open(server.url("autoplay&backend=js"));
    assertThat(List.of(host.eval("pekoe.backend"), guest.eval("pekoe.backend")))
        .containsExactly("wasm", "js");
  }

  public void connect(String game) {
    Object invite = host.eval("pekoe.online.host('" + game + "')");
    Object reply = guest.eval("pekoe.online.join('" + invite + "')");
    host.eval("pekoe.online.accept('" + reply + "')");
  }

  /** Waits until both have confirmed a tick, and compares their hashes of it. */
  public String assertAgreeOn(int tick) {
    for (Page page : both()) {
      page.await(STATUS + ".confirmedTick >= " + tick + " || " + STATUS + ".state === 'ended'");
      assertThat(page.number(STATUS + ".confirmedTick"))
          .as("%s", page.eval(STATUS))
          .isGreaterThanOrEqualTo(tick);
      assertThat(page.eval(STATUS + ".desync")).isEqualTo(false);
    }
    String hash = (String) host.eval("pekoe.online.hashAt(" + tick + ")");
    assertThat(guest.eval("pekoe.online.hashAt(" + tick + ")")).isEqualTo(hash);
    return hash;
  }

  /** Only the side that runs ahead has to guess, and that may be either. */
  public void assertAgreeAfterARollback() {
    Page.until(
        "a rollback on either side",
        () -> both().stream().anyMatch(page -> page.number(STATUS + ".rollbacks") > 0));
    int tick = (int) Math.max(host.number("pekoe.tick"), guest.number("pekoe.tick"));
    assertAgreeOn((tick / TICKS_BETWEEN_HASHES + 1) * TICKS_BETWEEN_HASHES);
  }

  /** Delays and loses what each page sends, and counts its bytes in {@code window.sent}. */
  public void worsen(int delayMs, double loss) {
    for (Page page : both()) {
      page.eval(
          """
          (send => {
            window.sent = {bytes: 0, packets: 0};
            RTCDataChannel.prototype.send = function (data) {
              sent.bytes += data.byteLength;
              sent.packets++;
              if (Math.random() >= %s) setTimeout(() => this.readyState === 'open' && send.call(this, data), %d);
            };
          })(RTCDataChannel.prototype.send)\
          """
              .formatted(loss, delayMs));
    }
  }

  @Override
  public void close() {
    try (server;
        guest) {
      host.close();
    }
  }
}
