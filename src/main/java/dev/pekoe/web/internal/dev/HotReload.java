package dev.pekoe.web.internal.dev;

import dev.pekoe.app.internal.shell.flow.Host;
import dev.pekoe.app.internal.shell.flow.HotReloader;
import dev.pekoe.app.internal.shell.flow.Navigation;
import dev.pekoe.app.internal.shell.flow.Play;
import dev.pekoe.diagnostics.internal.Warnings;
import dev.pekoe.internal.InstalledBy;
import dev.pekoe.web.internal.dom.Browser;
import dev.pekoe.web.internal.features.PageFeature;
import dev.pekoe.web.internal.features.PageParts;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSExceptions;
import org.teavm.jso.JSObject;
import org.teavm.jso.browser.Window;

/**
 * In a development build, plays the inputs of the last page through the new code, so that the
 * author is back at the same moment. It also shows the warnings on the page.
 */
@InstalledBy(InstalledBy.Development.class)
public final class HotReload implements PageFeature {
  private static final int WARNINGS_EVERY_MS = 250;

  private @Nullable HotReloader reloader;
  private @Nullable Navigation navigation;
  private int warningsShown;

  @Override
  public void install(PageParts page) {
    reloader = new HotReloader(page.flow());
    navigation = page.navigation();
    Window.current().addEventListener("pagehide", event -> save());
    for (String type : List.of("keydown", "pointerdown")) {
      Window.current().addEventListener(type, event -> reloader().goOn(), true);
    }
    showWarnings(page.host());
  }

  /** Logs the browser's own error, whose stack a source map turns into Java lines. */
  @Override
  public void failed(RuntimeException failure) {
    Throwable cause = failure;
    while (cause.getCause() != null) {
      cause = cause.getCause();
    }
    trace(JSExceptions.getJSException(cause));
  }

  @Override
  public void runStarted(Play play) {
    reloader().record(play);
  }

  @Override
  public boolean arrive() {
    Navigation navigation = Objects.requireNonNull(this.navigation);
    String saved = takeText();
    String outcome = saved == null ? null : reloader().restore(saved, navigation.address());
    if (outcome == null) {
      navigation.restart();
    } else {
      announce(outcome + " F2 restarts.");
    }
    return true;
  }

  /** An author who is playing does not watch the console. */
  private void showWarnings(Host host) {
    List<String> given = Warnings.given();
    given.subList(warningsShown, given.size()).forEach(host::notice);
    warningsShown = given.size();
    Browser.after(WARNINGS_EVERY_MS, () -> showWarnings(host));
  }

  private HotReloader reloader() {
    return Objects.requireNonNull(reloader);
  }

  private void save() {
    String text = reloader().save();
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
