package dev.pekoe.testing;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import org.openqa.selenium.By;
import org.openqa.selenium.OutputType;
import org.openqa.selenium.WebDriverException;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.interactions.Actions;
import org.openqa.selenium.logging.LogEntry;
import org.openqa.selenium.remote.RemoteWebDriver;
import org.openqa.selenium.remote.http.ClientConfig;

/** One browser tab. Keys and clicks are real events, and every wait is on a condition. */
public final class Page implements AutoCloseable {
  private static final Duration LONGEST_SCRIPT = Duration.ofMinutes(5);
  private static final Duration LONGEST_WAIT = Duration.ofSeconds(60);
  static final ClientConfig PATIENT = ClientConfig.defaultConfig().readTimeout(LONGEST_SCRIPT);

  private final RemoteWebDriver driver;
  private final Runnable afterClose;

  Page(RemoteWebDriver driver, Runnable afterClose) {
    this.driver = driver;
    this.afterClose = afterClose;
    driver.manage().timeouts().scriptTimeout(LONGEST_SCRIPT);
  }

  public RemoteWebDriver driver() {
    return driver;
  }

  public String browserName() {
    return driver.getCapabilities().getBrowserName()
        + " "
        + driver.getCapabilities().getBrowserVersion();
  }

  public void visit(String url) {
    driver.get(url);
  }

  /** Visits a page and waits for its first frame. */
  public void open(String url) {
    visit(url);
    await("window.pekoe && !document.querySelector(':is(#stage, section:first-child) .unready')");
  }

  /** The value of a JavaScript expression, once any promise has settled. */
  public Object eval(String expression) {
    return driver.executeScript("return (" + expression + ");");
  }

  public double number(String expression) {
    return ((Number) eval(expression)).doubleValue();
  }

  public String text(String selector) {
    return (String) eval("document.querySelector('" + selector + "').textContent");
  }

  public void await(String condition) {
    until(
        condition,
        () -> {
          try {
            return Boolean.TRUE.equals(eval("!!(" + condition + ")"));
          } catch (WebDriverException e) {
            // A page that is reloading may go away in the middle of the question.
            if (!String.valueOf(e.getMessage())
                .matches("(?s).*(context|navigat|unload|detached|no such frame).*")) {
              throw e;
            }
            return false;
          }
        });
  }

  public void awaitFrames(int count) {
    eval(
        "(async () => { for (let i = 0; i < "
            + count
            + "; i++) await new Promise(requestAnimationFrame); })()");
  }

  public void press(CharSequence... keys) {
    new Actions(driver).sendKeys(keys).perform();
  }

  public void hold(CharSequence key) {
    new Actions(driver).keyDown(key).perform();
  }

  public void release(CharSequence key) {
    new Actions(driver).keyUp(key).perform();
  }

  public WebElement find(String selector) {
    return driver.findElement(By.cssSelector(selector));
  }

  public void clickButton(String text) {
    driver
        .findElement(By.xpath("//button[starts-with(normalize-space(), '" + text + "')]"))
        .click();
  }

  /** Clicks the canvas at shares, from 0 to 1, of its width and height. */
  public void clickCanvas(double across, double down) {
    String box = "document.querySelector('#stage canvas').getBoundingClientRect()";
    int x = (int) Math.round(number(box + ".left + " + across + " * " + box + ".width"));
    int y = (int) Math.round(number(box + ".top + " + down + " * " + box + ".height"));
    new Actions(driver).moveToLocation(x, y).click().perform();
  }

  /** The colour of the canvas at shares of its width and height, as {@code #rrggbb}. */
  public String pixel(double across, double down) {
    return (String)
        eval(
            """
            (canvas => {
              const copy = new OffscreenCanvas(1, 1).getContext('2d');
              copy.drawImage(canvas, -Math.floor(%s * canvas.width), -Math.floor(%s * canvas.height));
              return '#' + [...copy.getImageData(0, 0, 1, 1).data].slice(0, 3).map(v => v.toString(16).padStart(2, '0')).join('');
            })(document.querySelector('#stage canvas'))\
            """
                .formatted(across, down));
  }

  /** What has reached Chromium's console since the last call. */
  public List<String> console() {
    return driver.manage().logs().get("browser").getAll().stream()
        .map(LogEntry::getMessage)
        .toList();
  }

  public void resize(int width, int height, double density) {
    emulate((ChromeDriver) driver, width, height, density);
  }

  public Map<String, Object> devTools(String command, Map<String, Object> parameters) {
    return ((ChromeDriver) driver).executeCdpCommand(command, parameters);
  }

  public void emulatePhone(int width, int height) {
    devTools(
        "Emulation.setDeviceMetricsOverride",
        Map.of("width", width, "height", height, "deviceScaleFactor", 2, "mobile", true));
    devTools("Emulation.setTouchEmulationEnabled", Map.of("enabled", true, "maxTouchPoints", 5));
  }

  /** Keeps a picture in target/screenshots, for a person to look at. */
  public void screenshot(String name) {
    try {
      Path folder = Files.createDirectories(Path.of("target/screenshots"));
      Files.write(folder.resolve(name + ".png"), driver.getScreenshotAs(OutputType.BYTES));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  static void emulate(ChromeDriver driver, int width, int height, double density) {
    driver.executeCdpCommand(
        "Emulation.setDeviceMetricsOverride",
        Map.of("width", width, "height", height, "deviceScaleFactor", density, "mobile", false));
  }

  public static void until(String what, BooleanSupplier condition) {
    until(what, LONGEST_WAIT, condition);
  }

  public static void until(String what, Duration longest, BooleanSupplier condition) {
    long deadline = System.nanoTime() + longest.toNanos();
    while (!condition.getAsBoolean()) {
      if (System.nanoTime() - deadline > 0) {
        throw new AssertionError("Gave up waiting for: " + what);
      }
      LockSupport.parkNanos(Duration.ofMillis(20).toNanos());
    }
  }

  @Override
  public void close() {
    try {
      driver.quit();
    } finally {
      afterClose.run();
    }
  }
}
