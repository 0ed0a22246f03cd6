package dev.pekoe.web.internal.dev;

import dev.pekoe.app.Game;
import dev.pekoe.app.internal.flow.Address;
import dev.pekoe.app.internal.flow.Flow;
import dev.pekoe.app.internal.flow.Navigation;
import dev.pekoe.app.internal.flow.Play;
import dev.pekoe.app.internal.replay.Take;
import dev.pekoe.app.internal.sim.Playback;
import dev.pekoe.ecs.internal.Warnings;
import dev.pekoe.input.internal.InputFrame;
import dev.pekoe.web.internal.dom.Browser;
import dev.pekoe.web.internal.dom.Notices;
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
public final class HotReload {
  private static final int WARNINGS_EVERY_MS = 250;

  private final Flow flow;
  private final Navigation navigation;
  private final Notices notices;
  private final List<List<InputFrame>> ticks = new ArrayList<>();
  private boolean waitingForKey;
  private int warningsShown;

  public HotReload(Flow flow, Navigation navigation, Notices notices) {
    this.flow = flow;
    this.navigation = navigation;
    this.notices = notices;
    Window.current().addEventListener("pagehide", event -> save());
    for (String type : List.of("keydown", "pointerdown")) {
      Window.current().addEventListener(type, event -> goOn(), true);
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
    ticks.clear();
    waitingForKey = false;
    play.simulation.onInput(
        frames -> {
          int place = play.session.world().tick();
          // After a seek, the ticks from there on are written over.
          if (place < ticks.size()) {
            ticks.set(place, frames);
          } else if (place == ticks.size() && place < Take.MOST_TICKS) {
            ticks.add(frames);
          }
        });
  }

  /** Starts what the address names, in place of the page's own way of arriving. */
  public void arrive() {
    String saved = takeText();
    Address address = navigation.address();
    Game game = address.game();
    Take take = saved == null || game == null ? null : Take.read(saved, game);
    if (take == null) {
      navigation.restart();
      return;
    }
    flow.start(take.run(), address.autoplay(), address.paused());
    flow.drive(
        play -> {
          play.simulation.step(take.ticks().size(), new Playback(take.ticks()));
          play.simulation.silence();
        });
    // With no pause screen, so that the change can be seen.
    waitingForKey = take.paused() && flow.isRunning();
    if (waitingForKey) {
      flow.hold(true);
    }
    announce(
        "Back at tick "
            + take.ticks().size()
            + (waitingForKey ? ". Any key goes on" : "")
            + ". F2 starts afresh.");
  }

  /** An author who is playing does not watch the console. */
  private void showWarnings() {
    List<String> given = Warnings.given();
    given.subList(warningsShown, given.size()).forEach(notices::show);
    warningsShown = given.size();
    Browser.after(WARNINGS_EVERY_MS, this::showWarnings);
  }

  private void save() {
    Play play = flow.play();
    if (play != null && play.session.world().tick() <= ticks.size()) {
      put(
          new Take(
                  play.keeper.run, !flow.isRunning(), ticks.subList(0, play.session.world().tick()))
              .write());
    }
  }

  private void goOn() {
    if (waitingForKey) {
      waitingForKey = false;
      flow.hold(false);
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
