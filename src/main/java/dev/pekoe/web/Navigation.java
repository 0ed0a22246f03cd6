package dev.pekoe.web;

import dev.pekoe.app.Game;
import dev.pekoe.app.GameInfo;
import dev.pekoe.app.internal.Address;
import dev.pekoe.app.internal.Checkpoint;
import dev.pekoe.app.internal.Mode;
import dev.pekoe.app.internal.Run;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.teavm.jso.JSBody;
import org.teavm.jso.browser.Window;
import org.teavm.jso.dom.html.HTMLDocument;

/** Keeps the address, the title and the page in step, so that links, back and reload work. */
final class Navigation {
  final String siteTitle = HTMLDocument.current().getTitle();
  private final Shell shell;

  /** Kept here too, since some frames may not change their address. */
  private Map<String, String> parameters = Browser.addressParameters();

  Navigation(Shell shell) {
    this.shell = shell;
    Window.current()
        .addEventListener(
            "popstate",
            event -> {
              parameters = Browser.addressParameters();
              arrive();
            });
  }

  /**
   * Shows what the address names. If this entry of the history was a run that has been saved, it
   * goes on from there.
   */
  void arrive() {
    Game game = address().game();
    Run saved = game == null ? null : new Checkpoint(game, shell.saves).read();
    if (saved != null && wasPlaying(saved.seed())) {
      play(saved);
      shell.interrupt();
    } else {
      restart();
    }
  }

  void restart() {
    Address address = address();
    Game game = address.game();
    if (game == null) {
      showMenu(address.problems());
    } else {
      play(Run.of(game, address, Browser.freshSeed(), Browser.today()));
    }
  }

  void start(GameInfo info, Mode mode) {
    go(address().forMode(info, mode, parameters.get("backend")));
    restart();
  }

  void resume(Run run) {
    GameInfo info = run.game().info();
    go(address().forMode(info, run.mode(), parameters.get("backend")));
    play(run);
  }

  void toMenu() {
    go(address().forMenu(parameters.get("backend")));
    showMenu(List.of());
  }

  Address address() {
    return Address.parse(parameters, shell.games);
  }

  private void showMenu(List<String> problems) {
    HTMLDocument.current().setTitle(siteTitle);
    shell.showMenu(problems);
  }

  private void play(Run run) {
    String title = run.game().info().title();
    HTMLDocument.current().setTitle(title.equals(siteTitle) ? title : title + " · " + siteTitle);
    notePlaying(run.seed());
    shell.startGame(run, address().autoplay(), address().paused());
  }

  private void go(Map<String, String> next) {
    parameters = next;
    List<String> pairs = new ArrayList<>();
    next.forEach(
        (name, value) -> pairs.add(encode(name) + (value.isEmpty() ? "" : "=" + encode(value))));
    push(pairs.isEmpty() ? "" : "?" + String.join("&", pairs));
  }

  @JSBody(params = "text", script = "return encodeURIComponent(text);")
  private static native String encode(String text);

  /** In a frame, the back button belongs to the site around it. */
  @JSBody(
      params = "query",
      script =
          "try { history[window.top === window ? 'pushState' : 'replaceState'](null, '',"
              + " location.pathname + query); } catch (e) {}")
  private static native void push(String query);

  @JSBody(params = "seed", script = "try { history.replaceState(seed, ''); } catch (e) {}")
  private static native void notePlaying(int seed);

  @JSBody(params = "seed", script = "return history.state === seed;")
  private static native boolean wasPlaying(int seed);
}
