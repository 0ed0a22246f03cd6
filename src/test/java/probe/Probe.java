package probe;

import org.teavm.jso.JSBody;

/** Runs every part of the probe. */
public final class Probe {
  /** Starts the last value of a part that threw. */
  public static final String STOPPED = "stopped by ";

  private Probe() {}

  /** The entry point in a browser. */
  public static void main(String[] args) {
    publish(run(() -> {}));
  }

  /** A line for each part, with tabs between its values. The listener hears of each value. */
  public static String run(Runnable listener) {
    return Log.of(
        listener,
        Operators::run,
        Records::run,
        Stores::run,
        WholeNumbers::run,
        Fractions::run,
        Floats::run,
        Casts::run,
        Failures::run,
        Randoms::run,
        Characters::run,
        Strings::run,
        Functions::run,
        Optionals::run,
        ArrayTools::run,
        Lists::run,
        Queues::run,
        Sets::run,
        Maps::run,
        Bits::run,
        Streams::run,
        NumberStreams::run,
        Collecting::run);
  }

  @JSBody(params = "text", script = "globalThis.probed = text;")
  private static native void publish(String text);
}
