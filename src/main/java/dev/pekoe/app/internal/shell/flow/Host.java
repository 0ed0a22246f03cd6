package dev.pekoe.app.internal.shell.flow;

import java.util.function.Consumer;

/** What the flow needs of a browser. Tests have a stand-in. */
public interface Host {
  /** The date in UTC, such as 20270131. */
  int today();

  int freshSeed();

  double nowMs();

  /** Tells the player something that stops nothing. */
  void notice(String text);

  /**
   * Runs work, and tells the cause if it throws, or hits a WebAssembly trap that Java cannot catch.
   */
  void attempt(Runnable work, Consumer<String> failed);

  /** Tells the developer of a failure. */
  void log(String message);
}
