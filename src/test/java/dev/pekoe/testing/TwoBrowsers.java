package dev.pekoe.testing;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.pekoe.tools.project.OnlineServers;
import java.io.IOException;
import java.net.InetAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.locks.LockSupport;
import org.openqa.selenium.WindowType;

/** Two browser processes and the arcade's site, inside a {@link Namespace}. */
public final class TwoBrowsers implements AutoCloseable {
  private static final String STATUS = "pekoe.online.status()";
  private static final int TICKS_BETWEEN_HASHES = 60;

  /** What may fail on a file or a socket. */
  public interface Scene {
    void play() throws IOException;
  }

  private interface Opener {
    Page open() throws IOException;
  }

  public final TestServer server;
  public final Page host;
  public final Page guest;

  private TwoBrowsers(TestServer server, Opener first, Opener second) throws IOException {
    this.server = server;
    // Whatever a scene does, it cannot name the arcade's public servers.
    name("");
    host = first.open();
    try {
      guest = second.open();
    } catch (IOException | RuntimeException e) {
      host.close();
      throw e;
    }
  }

  public static TwoBrowsers onOneNetwork(Browsers first, Browsers second) throws IOException {
    return new TwoBrowsers(new TestServer(Sites.arcade()), first::open, second::open);
  }

  public static TwoBrowsers atHome(Internet net, Browsers first, Browsers second)
      throws IOException {
    return new TwoBrowsers(
        new TestServer(Sites.arcade(), InetAddress.getByName(Internet.SITE)),
        () -> net.first.open(first),
        () -> net.second.open(second));
  }

  /**
   * Serves the page as a build with these settings has it, which spares compiling the site again.
   */
  public void name(String servers) throws IOException {
    Path folder = Files.createTempDirectory("pekoe-servers");
    Path settings = Files.writeString(folder.resolve("pekoe.properties"), servers);
    String page = Files.readString(Sites.arcade().resolve("index.html"));
    String manifest = page.replaceAll("(?s).*application/json\">(.*?)</script>.*", "$1");
    ObjectMapper json = new ObjectMapper();
    ObjectNode changed = (ObjectNode) json.readTree(manifest);
    changed.set("online", json.valueToTree(OnlineServers.read(folder).forManifest("test")));
    Files.delete(settings);
    Files.delete(folder);
    server.add(
        "index.html",
        page.replace(manifest, changed.toString())
            .replace("</head>", "<script src=\"injected.js\"></script></head>"));
  }

  /** Says that a scene has passed, or shows how both pages stand. */
  public void play(String name, Scene scene) throws IOException {
    try {
      scene.play();
      leave();
      System.out.println(name + ": passed");
    } catch (AssertionError | RuntimeException e) {
      host.screenshot("online-failed-host");
      guest.screenshot("online-failed-guest");
      both().forEach(page -> System.out.println(page.eval("document.body.innerText")));
      throw e;
    }
  }

  /** Otherwise a page that is opened again would go back to its room. */
  private void leave() {
    both().forEach(page -> page.eval("void window.pekoe?.online.leave()"));
  }

  public static String valueOf(Page page, String label) {
    String field = "document.querySelector('input[aria-label=\"" + label + "\"]')";
    page.await(field);
    return (String) page.eval(field + ".value");
  }

  public static void awaitSaying(Page page, String pattern) {
    page.await("/" + pattern + "/.test(" + STATUS + ".message)");
  }

  public void awaitBothSaying(String pattern) {
    both().forEach(page -> awaitSaying(page, pattern));
  }

  /** Hides a page behind a new tab. Returns what brings it back. */
  public static Runnable hide(Page page) {
    String hidden = page.driver().getWindowHandle();
    page.driver().switchTo().newWindow(WindowType.TAB);
    return () -> {
      page.driver().close();
      page.driver().switchTo().window(hidden);
    };
  }

  /** For a scene that is about what browsers do as time passes. */
  public static void idle(Duration time) {
    long end = System.nanoTime() + time.toNanos();
    while (end - System.nanoTime() > 0) {
      LockSupport.parkNanos(end - System.nanoTime());
    }
  }

  public List<Page> both() {
    return List.of(host, guest);
  }

  /** The host gets WebAssembly and the guest JavaScript, and bots play both seats. */
  public void open(String query) {
    leave();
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

  public void connectByRoom(String game) {
    Object code = host.eval("pekoe.online.host('" + game + "', {internet: true})");
    guest.eval("pekoe.online.join('" + code + "', {internet: true})");
  }

  /** Both come to agree on a tick that neither has reached yet. */
  public void assertGoesOn() {
    both().forEach(page -> page.await("window.pekoe?.online"));
    int tick = (int) Math.max(host.number("pekoe.tick"), guest.number("pekoe.tick"));
    assertAgreeOn((tick / TICKS_BETWEEN_HASHES + 2) * TICKS_BETWEEN_HASHES);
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

  /** Delays and loses what each page sends, with no help from the network. */
  public void worsen(int delayMs, double loss) {
    for (Page page : both()) {
      page.eval(
          """
          (send => {
            RTCDataChannel.prototype.send = function (data) {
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
