package dev.pekoe.web.internal.console;

import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSObject;

/** A JavaScript promise, which Java settles later. */
public final class JsPromise {
  private final JSObject settlers = JsValues.object();

  public final JSObject promise = newPromise(settlers);

  /** With null, the promise gives {@code undefined}. */
  public void keep(@Nullable String result) {
    resolve(settlers, result);
  }

  public void fail(String cause) {
    reject(settlers, cause);
  }

  @JSBody(
      params = "settlers",
      script = "return new Promise(function (yes, no) { settlers.yes = yes; settlers.no = no; });")
  private static native JSObject newPromise(JSObject settlers);

  @JSBody(
      params = {"settlers", "result"},
      script = "settlers.yes(result === null ? undefined : result);")
  private static native void resolve(JSObject settlers, @Nullable String result);

  @JSBody(
      params = {"settlers", "cause"},
      script = "settlers.no(new Error(cause));")
  private static native void reject(JSObject settlers, String cause);
}
