package dev.pekoe.web;

import org.teavm.jso.JSBody;
import org.teavm.jso.dom.html.HTMLElement;

/**
 * What only some builds have. The packager empties the methods that a build does not want, and
 * TeaVM then leaves out all that they reached.
 */
final class Extras {
  private Extras() {}

  static Tool inspector(HTMLElement parent, Shell shell) {
    return new Inspector(parent, shell);
  }

  static void resumeAfterReload(Shell shell) {
    HotReload.install(shell);
  }

  /** Logs the browser's own error, whose stack a source map turns into Java lines. */
  static void logTrace(RuntimeException failure) {
    HotReload.log(failure);
  }

  /** Stands in for {@code System.err}. */
  static void warn(String message) {
    Browser.warn(message);
  }

  /** Stands in for Java's way to print a double, and gives the same text. */
  static String print(double value) {
    return printInBrowser(value);
  }

  @JSBody(
      params = "x",
      script =
          "var size = Math.abs(x), parts = (x === 0 ? (1 / x < 0 ? '-0' : '0') : size >= 1e-3 &&"
              + " size < 1e7 ? '' + x : x.toExponential()).split('e'); return parts[0] +"
              + " (isFinite(x) && parts[0].indexOf('.') < 0 ? '.0' : '') + (parts[1] ? 'E' +"
              + " Number(parts[1]) : '');")
  private static native String printInBrowser(double x);
}
