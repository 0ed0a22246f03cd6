package dev.pekoe.web.internal.dev;

import dev.pekoe.app.internal.shell.flow.Flow;
import dev.pekoe.app.internal.shell.flow.HotReloader;
import dev.pekoe.app.internal.shell.flow.Navigation;
import dev.pekoe.app.internal.shell.flow.Play;
import dev.pekoe.diagnostics.internal.Warnings;
import dev.pekoe.web.internal.dom.Browser;
import dev.pekoe.web.internal.dom.Notices;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSExceptions;
import org.teavm.jso.JSObject;
import org.teavm.jso.browser.Window;

/**
 * In a development build, plays the inputs of the last page through the new code, so that the
 * author is back at the same moment. It also shows the warnings on the page.
 */
public final class HotReload {
  private static final int WARNINGS_EVERY_MS = 250;

  private final HotReloader reloader;
  private final Navigation navigation;
  private final Notices notices;
  private int warningsShown;

  public HotReload(Flow flow, Navigation navigation, Notices notices) {
    reloader = new HotReloader(flow);
    this.navigation = navigation;
    this.notices = notices;
    Window.current().addEventListener("pagehide", event -> save());
    for (String type : List.of("keydown", "pointerdown")) {
      Window.current().addEventListener(type, event -> reloader.goOn(), true);
    }
    showWarnings();
  }

  public static void log(RuntimeException failure) {
    Throwable cause = failure;
    while (cause.getCause() != null) {
      cause = cause.getCause();
    }
    trace(JSExceptions.getJSException(cause));
  }

  /** Call it for each run, before its first tick. */
  public void record(Play play) {
    reloader.record(play);
  }

  /** Starts what the address names, in place of the page's own way of arriving. */
  public void arrive() {
    String saved = takeText();
    String outcome = saved == null ? null : reloader.restore(saved, navigation.address());
    if (outcome == null) {
      navigation.restart();
    } else {
      announce(outcome + " F2 starts afresh.");
    }
  }

  /** An author who is playing does not watch the console. */
  private void showWarnings() {
    List<String> given = Warnings.given();
    given.subList(warningsShown, given.size()).forEach(notices::show);
    warningsShown = given.size();
    Browser.after(WARNINGS_EVERY_MS, this::showWarnings);
  }

  private void save() {
    String text = reloader.save();
    if (text != null) {
      put(text);
    }
  }

  @JSBody(script = "return window.pekoeDev.takeRecording();")
  private static native @Nullable String takeText();

  @JSBody(params = "text", script = "window.pekoeDev.keepRecording(text);")
  private static native void put(String text);

  @JSBody(params = "text", script = "window.pekoeDev.announce(text);")
  private static native void announce(String text);

  @JSBody(params = "error", script = "window.pekoeDev.trace(error);")
  private static native void trace(JSObject error);
}
