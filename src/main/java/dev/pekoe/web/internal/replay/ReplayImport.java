package dev.pekoe.web.internal.replay;

import dev.pekoe.app.internal.runtime.replay.ReplayFile;
import dev.pekoe.app.internal.runtime.replay.ReplayText;
import dev.pekoe.app.internal.shell.flow.Flow;
import dev.pekoe.app.internal.shell.flow.Host;
import dev.pekoe.app.internal.shell.flow.Screen;
import dev.pekoe.app.internal.shell.viewer.ReplayController;
import dev.pekoe.web.internal.dom.Browser;
import dev.pekoe.web.internal.screens.FileTransfers;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSObject;
import org.teavm.jso.browser.Window;
import org.teavm.jso.core.JSString;
import org.teavm.jso.dom.events.Event;

/** The ways in which a replay reaches the page: its address, a file, and the clipboard. */
final class ReplayImport {
  private final ReplayController controller;
  private final Flow flow;
  private final Host host;
  private final FileTransfers files;

  ReplayImport(ReplayController controller, Flow flow, Host host, FileTransfers files) {
    this.files = files;
    this.controller = controller;
    this.flow = flow;
    this.host = host;
    Window window = Window.current();
    window.addEventListener("hashchange", event -> openAddress());
    window.addEventListener("paste", this::paste);
    files.passOthersTo(this::read);
  }

  void openAddress() {
    String fragment = Browser.fragment();
    if (fragment.startsWith(ReplayText.FRAGMENT)) {
      open(fragment, Browser.addressParameters().containsKey("paused"));
    }
  }

  void pickFile() {
    files.choose();
  }

  /** A refusal goes on the card that asked for a replay, or else in a notice. */
  void open(String text, boolean held) {
    host.attempt(() -> controller.open(ReplayFile.read(text), held), this::refuse);
  }

  private void refuse(String cause) {
    if (flow.screens.top().kind() == Screen.Kind.OPEN_REPLAY) {
      flow.screens.say(cause);
    } else {
      host.notice(cause);
    }
  }

  private void paste(Event event) {
    String text = pastedIn(event);
    Screen.Kind screen = flow.screens.top().kind();
    if (screen == Screen.Kind.OPEN_REPLAY
        || (screen == Screen.Kind.FRONT && text.contains("PKR"))) {
      event.preventDefault();
      open(text, false);
    }
  }

  private void read(JSObject file) {
    if (Browser.sizeOf(file) > ReplayText.MOST_CHARACTERS) {
      refuse(ReplayText.tooLong());
    } else {
      Browser.<JSString>await(
          textOf(file),
          text -> open(text.stringValue(), false),
          cause -> refuse("That file cannot be read."));
    }
  }

  @JSBody(params = "event", script = "return event.clipboardData.getData('text');")
  private static native String pastedIn(Event event);

  @JSBody(params = "file", script = "return file.text();")
  private static native JSObject textOf(JSObject file);
}
