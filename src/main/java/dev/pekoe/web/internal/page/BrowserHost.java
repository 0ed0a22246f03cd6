package dev.pekoe.web.internal.page;

import dev.pekoe.app.internal.shell.flow.AddressBar;
import dev.pekoe.app.internal.shell.flow.Host;
import dev.pekoe.app.internal.shell.flow.Links;
import dev.pekoe.ecs.SystemFailure;
import dev.pekoe.web.internal.dom.Browser;
import dev.pekoe.web.internal.dom.Notices;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSObject;
import org.teavm.jso.browser.Performance;
import org.teavm.jso.browser.Window;

/** The browser, as the flow needs it. */
final class BrowserHost implements Host, AddressBar {
  private final Notices notices;
  private final Consumer<RuntimeException> onFailure;

  BrowserHost(Notices notices, Consumer<RuntimeException> onFailure) {
    this.onFailure = onFailure;
    this.notices = notices;
  }

  @Override
  public int today() {
    return Browser.today();
  }

  @Override
  public int freshSeed() {
    return Browser.freshSeed();
  }

  @Override
  public double nowMs() {
    return Performance.now();
  }

  @Override
  public void notice(String text) {
    notices.show(text);
  }

  @Override
  public void attempt(Runnable work, Consumer<String> failed) {
    Browser.guard(
        () -> {
          try {
            work.run();
          } catch (RuntimeException e) {
            onFailure.accept(e);
            Throwable cause = e instanceof SystemFailure ? Objects.requireNonNull(e.getCause()) : e;
            failed.accept(cause.getMessage() == null ? cause.toString() : cause.getMessage());
          }
        },
        failed::accept);
  }

  @Override
  public void log(String message) {
    Browser.error(message);
  }

  @Override
  public Map<String, String> parameters() {
    return Browser.addressParameters();
  }

  @Override
  public String note() {
    return state();
  }

  @Override
  public String fragment() {
    return Browser.fragment();
  }

  @Override
  public void go(Map<String, String> parameters, String note, boolean newEntry) {
    JSObject query = emptyQuery();
    parameters.forEach((name, value) -> add(query, name, value));
    if (newEntry || !parameters.equals(parameters())) {
      String address = Window.current().getLocation().getFullURL();
      // Otherwise going back to this entry would open its replay again.
      dropFragment();
      write(address, query, note, newEntry);
    } else {
      writeNote(note);
    }
  }

  @Override
  public void dropFragment() {
    if (Links.isOwn(fragment())) {
      replaceAddress(Window.current().getLocation().getFullURL());
    }
  }

  @JSBody(
      params = "address",
      script =
          "try { history.replaceState(history.state, '', address.split('#')[0]); } catch (e) {}")
  private static native void replaceAddress(String address);

  @Override
  public void back() {
    goBack();
  }

  @JSBody(script = "return typeof history.state === 'string' ? history.state : '';")
  private static native String state();

  @JSBody(script = "return new URLSearchParams();")
  private static native JSObject emptyQuery();

  @JSBody(
      params = {"query", "name", "value"},
      script = "query.set(name, value);")
  private static native void add(JSObject query, String name, String value);

  /** In a frame, the back button belongs to the site around it. */
  @JSBody(
      params = {"address", "query", "note", "push"},
      script =
          "var url = new URL(address); url.search = query; try { history[push && window.top"
              + " === window ? 'pushState' : 'replaceState'](note, '', url); } catch (e) {}")
  private static native void write(String address, JSObject query, String note, boolean push);

  /** Leaves the address as it was typed. */
  @JSBody(params = "note", script = "try { history.replaceState(note, ''); } catch (e) {}")
  private static native void writeNote(String note);

  @JSBody(script = "history.back();")
  private static native void goBack();
}
