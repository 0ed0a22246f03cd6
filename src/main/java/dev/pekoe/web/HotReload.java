package dev.pekoe.web;

import dev.pekoe.app.internal.Address;
import dev.pekoe.app.internal.Recording;
import dev.pekoe.app.internal.Run;
import dev.pekoe.ecs.internal.Warnings;
import dev.pekoe.input.InputFrame;
import java.util.ArrayList;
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
final class HotReload {
  /** Half an hour at the usual rate. A longer run starts afresh. */
  private static final int MOST_TICKS = 108_000;

  private static final int WARNINGS_EVERY_MS = 250;

  private final Shell shell;
  private final List<InputFrame> frames = new ArrayList<>();
  private boolean waitingForKey;
  private int warningsShown;

  private HotReload(Shell shell) {
    this.shell = shell;
  }

  static void install(Shell shell) {
    HotReload reload = new HotReload(shell);
    shell.onStart = reload::record;
    Window.current().addEventListener("pagehide", event -> reload.save());
    for (String type : List.of("keydown", "pointerdown")) {
      Window.current().addEventListener(type, event -> reload.goOn(), true);
    }
    reload.showWarnings();
    Play play = shell.play();
    String saved = take();
    if (play != null && saved != null) {
      reload.replay(play.recorder().run, saved);
    } else if (play != null) {
      reload.record(play);
    }
  }

  static void log(RuntimeException failure) {
    Throwable cause = failure;
    while (cause.getCause() != null) {
      cause = cause.getCause();
    }
    trace(JSExceptions.getJSException(cause));
  }

  /** An author who is playing does not watch the console. */
  private void showWarnings() {
    List<String> given = Warnings.given();
    given.subList(warningsShown, given.size()).forEach(shell.notices::show);
    warningsShown = given.size();
    Browser.after(WARNINGS_EVERY_MS, this::showWarnings);
  }

  private void record(Play play) {
    frames.clear();
    waitingForKey = false;
    play.session.onInput(
        frame -> {
          int place = play.session.world().tick();
          // After a seek, the ticks from there on are written over.
          if (place < frames.size()) {
            frames.set(place, frame);
          } else if (place == frames.size() && place < MOST_TICKS) {
            frames.add(frame);
          }
        });
  }

  private void save() {
    Play play = shell.play();
    if (play != null && play.session.world().tick() <= frames.size()) {
      put(
          new Recording(
                  play.recorder().run,
                  !shell.isRunning(),
                  frames.subList(0, play.session.world().tick()))
              .write());
    }
  }

  private void replay(Run fresh, String saved) {
    Recording recording = Recording.read(saved, fresh.game());
    Address address = shell.navigation.address();
    shell.startGame(
        recording == null ? fresh : recording.run(), address.autoplay(), address.paused());
    if (recording == null) {
      return;
    }
    shell.drive(
        play -> {
          play.recorder().disqualify();
          play.session.replay(recording.frames());
        });
    // With no pause screen, so that the change can be seen.
    waitingForKey = recording.paused() && shell.isRunning();
    if (waitingForKey) {
      shell.hold(true);
    }
    announce(
        "Back at tick "
            + recording.frames().size()
            + (waitingForKey ? ". Any key goes on" : "")
            + ". F2 starts afresh.");
  }

  private void goOn() {
    if (waitingForKey) {
      waitingForKey = false;
      shell.hold(false);
    }
  }

  @JSBody(script = "return window.pekoeDev.takeRecording();")
  private static native @Nullable String take();

  @JSBody(params = "text", script = "window.pekoeDev.keepRecording(text);")
  private static native void put(String text);

  @JSBody(params = "text", script = "window.pekoeDev.announce(text);")
  private static native void announce(String text);

  @JSBody(params = "error", script = "window.pekoeDev.trace(error);")
  private static native void trace(JSObject error);
}
