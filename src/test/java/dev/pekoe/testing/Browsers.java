package dev.pekoe.testing;

import java.io.File;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.net.URI;
import java.net.URL;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.logging.Level;
import java.util.logging.Logger;
import java.util.stream.Stream;
import org.openqa.selenium.MutableCapabilities;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;
import org.openqa.selenium.firefox.FirefoxDriver;
import org.openqa.selenium.firefox.FirefoxOptions;
import org.openqa.selenium.firefox.GeckoDriverService;
import org.openqa.selenium.remote.RemoteWebDriver;

/** The real browsers that tests drive, found on the PATH. */
public enum Browsers {
  CHROMIUM,
  FIREFOX,
  WEBKIT;

  // Kept here, since a logger that nothing refers to forgets its level.
  private static final Logger SELENIUM = Logger.getLogger("org.openqa.selenium");

  /** Whatever a test presses, the page cannot look up or connect to an outside host. */
  private static final String LOOPBACK_ONLY =
      "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE localhost, EXCLUDE *.localhost, EXCLUDE"
          + " 127.*";

  /** What to install, if this browser cannot be driven here. */
  public Optional<String> missing() {
    return switch (this) {
      case CHROMIUM -> Optional.empty();
      case FIREFOX ->
          find("firefox-esr", "firefox").isPresent() && find("geckodriver").isPresent()
              ? Optional.empty()
              : Optional.of("Firefox and geckodriver");
      case WEBKIT ->
          find("WebKitWebDriver").isPresent() && find("xvfb-run").isPresent()
              ? Optional.empty()
              : Optional.of("WebKitWebDriver and xvfb-run");
    };
  }

  public Page open() throws IOException {
    SELENIUM.setLevel(Level.SEVERE);
    return switch (this) {
      case CHROMIUM -> new Page(chromium("--disable-gpu"), () -> {});
      case FIREFOX -> new Page(firefox(), () -> {});
      case WEBKIT -> webKit();
    };
  }

  /** Chromium with its canvases on a GPU, made of software, that a test may crash at will. */
  public static Page chromiumWithGpu() {
    SELENIUM.setLevel(Level.SEVERE);
    return new Page(
        chromium(
            "--enable-gpu",
            "--use-angle=swiftshader",
            "--ignore-gpu-blocklist",
            "--enable-accelerated-2d-canvas",
            "--disable-gpu-process-crash-limit"),
        () -> {});
  }

  /**
   * Chromium as a script starts it, perhaps elsewhere, and slowing hidden tabs as a player's does.
   */
  static Page chromiumThrough(Path script) {
    SELENIUM.setLevel(Level.SEVERE);
    ChromeOptions options =
        new ChromeOptions().addArguments("--disable-gpu", "--remote-debugging-pipe");
    options.setExperimentalOption(
        "excludeSwitches",
        List.of("disable-background-timer-throttling", "disable-backgrounding-occluded-windows"));
    return new Page(chromium(options, Optional.of(script)), () -> {});
  }

  /** Firefox under a driver that is already running. */
  static Page firefoxAt(URL driver) {
    SELENIUM.setLevel(Level.SEVERE);
    return new Page(new RemoteWebDriver(driver, firefoxOptions()), () -> {});
  }

  private static RemoteWebDriver chromium(String... graphics) {
    ChromeOptions options = new ChromeOptions().addArguments(graphics);
    // WebRTC needs the other addresses of its network namespace, which reaches nothing outside.
    if (!Boolean.getBoolean("in.namespace")) {
      options.addArguments(LOOPBACK_ONLY);
    }
    return chromium(options, find("chromium", "chromium-browser"));
  }

  private static RemoteWebDriver chromium(ChromeOptions options, Optional<Path> binary) {
    options.addArguments(
        "--headless=new",
        "--disable-quic",
        "--no-first-run",
        "--disable-background-networking",
        "--disable-component-update",
        "--disable-sync",
        "--disable-dev-shm-usage",
        "--window-size=1366,900");
    if (System.getProperty("user.name").equals("root")) {
      options.addArguments("--no-sandbox");
    }
    options.setCapability("goog:loggingPrefs", Map.of("browser", "ALL"));
    ChromeDriverService.Builder service = new ChromeDriverService.Builder();
    find("chromedriver")
        .ifPresent(
            driver -> {
              service.usingDriverExecutable(driver.toFile());
              binary.ifPresent(browser -> options.setBinary(browser.toFile()));
            });
    ChromeDriver driver = new ChromeDriver(service.build(), options, Page.PATIENT);
    Page.emulate(driver, 1366, 768, 1);
    return driver;
  }

  private static FirefoxOptions firefoxOptions() {
    FirefoxOptions options = new FirefoxOptions().addArguments("-headless");
    return options.setBinary(find("firefox-esr", "firefox").orElseThrow());
  }

  private static RemoteWebDriver firefox() {
    return new FirefoxDriver(
        new GeckoDriverService.Builder()
            .usingDriverExecutable(find("geckodriver").orElseThrow().toFile())
            .build(),
        firefoxOptions());
  }

  private static Page webKit() throws IOException {
    InetAddress loopback = InetAddress.getLoopbackAddress();
    int port;
    try (ServerSocket free = new ServerSocket(0, 1, loopback)) {
      port = free.getLocalPort();
    }
    ProcessBuilder command =
        new ProcessBuilder(
                "xvfb-run", "-a", "WebKitWebDriver", "--host=127.0.0.1", "--port=" + port)
            .redirectErrorStream(true)
            .redirectOutput(new File("target/webkit.log"));
    // On Linux, WebKit's compiler threads interrupt the page's thread with a signal. On x86-64 that
    // can overwrite a Wasm function's locals, while it restores its stack pointer after a call.
    // With this option the page's thread waits for each compilation, so no signal finds it there.
    command.environment().put("JSC_useConcurrentJIT", "false");
    Process process = command.start();
    Runnable stop =
        () -> {
          process.descendants().forEach(ProcessHandle::destroy);
          process.destroy();
        };
    try {
      Page.until("WebKitWebDriver to listen", () -> accepts(loopback, port));
      return new Page(
          new RemoteWebDriver(
              URI.create("http://127.0.0.1:" + port).toURL(),
              new MutableCapabilities(Map.of("browserName", "MiniBrowser"))),
          stop);
    } catch (RuntimeException | AssertionError e) {
      stop.run();
      throw e;
    }
  }

  public static boolean accepts(InetAddress host, int port) {
    try (Socket socket = new Socket(host, port)) {
      return socket.isConnected();
    } catch (IOException e) {
      return false;
    }
  }

  public static Optional<Path> find(String... names) {
    return Stream.of(names)
        .flatMap(
            name ->
                Stream.of(System.getenv("PATH").split(File.pathSeparator))
                    .map(folder -> Path.of(folder, name)))
        .filter(Files::isExecutable)
        .findFirst();
  }
}
