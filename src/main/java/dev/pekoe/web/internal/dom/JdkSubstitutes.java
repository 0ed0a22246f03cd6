package dev.pekoe.web.internal.dom;

import org.teavm.jso.JSBody;

/** What a released build calls in place of parts of Java that cost many bytes. */
public final class JdkSubstitutes {
  private JdkSubstitutes() {}

  /** For {@code System.err}. */
  public static void warn(String message) {
    Browser.warn(message);
  }

  /** For Java's way to print a double. It gives the same text. */
  public static String print(double value) {
    return printInBrowser(value);
  }

  /** For Java's way to print a float, with the fewest digits that tell it from its neighbours. */
  public static String print(float value) {
    return printInBrowser(shortened(value));
  }

  @JSBody(
      params = "x",
      script =
          "for (var digits = 2; x && digits < 10; digits++) { var near = +x.toPrecision(digits);"
              + " if (Math.fround(near) === x) return near; } return x;")
  private static native double shortened(double x);

  @JSBody(
      params = "x",
      script =
          "var size = Math.abs(x), parts = (x === 0 ? (1 / x < 0 ? '-0' : '0') : size >= 1e-3 &&"
              + " size < 1e7 ? '' + x : x.toExponential()).split('e'); return parts[0] +"
              + " (isFinite(x) && parts[0].indexOf('.') < 0 ? '.0' : '') + (parts[1] ? 'E' +"
              + " Number(parts[1]) : '');")
  private static native String printInBrowser(double x);
}
