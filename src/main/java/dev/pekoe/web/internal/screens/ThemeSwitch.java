package dev.pekoe.web.internal.screens;

import dev.pekoe.app.Game;
import dev.pekoe.app.GameInfo;
import dev.pekoe.app.internal.runtime.sim.Overlays;
import dev.pekoe.app.internal.shell.bindings.Bindings;
import dev.pekoe.app.internal.shell.flow.Flow;
import dev.pekoe.app.internal.shell.flow.Play;
import dev.pekoe.app.internal.shell.flow.Screen;
import dev.pekoe.diagnostics.internal.Warnings;
import dev.pekoe.web.internal.dom.Browser;
import dev.pekoe.web.internal.dom.Dom;
import java.util.List;
import java.util.function.ObjDoubleConsumer;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSIndexer;
import org.teavm.jso.JSObject;
import org.teavm.jso.JSProperty;
import org.teavm.jso.core.JSArray;
import org.teavm.jso.core.JSString;
import org.teavm.jso.dom.html.HTMLDocument;

/**
 * Gives the page the theme of the game that is up, and plays that theme's sounds. The build has put
 * the look of each theme in the style sheet, and its sounds in the manifest.
 */
public final class ThemeSwitch {
  /** A theme's entry in the manifest. */
  private interface Theme extends JSObject {
    @JSProperty
    int getPanel();

    @JSProperty
    int getText();

    @JSProperty
    int getAccent();

    @JSProperty
    double getVolume();

    /** The key of the sound for "open", "move" or "choose", or nothing. */
    @JSIndexer
    String sound(String occasion);
  }

  private final Flow flow;
  private final ObjDoubleConsumer<String> speaker;

  /** The id whose theme the front page has: a lone game's, or else none. */
  private final String front;

  private String game = "";
  private Screen.Kind shown = Screen.Kind.FRONT;

  /** The speaker plays a sound at a volume. */
  public ThemeSwitch(
      Flow flow, List<Game> games, ScreenLayer layer, ObjDoubleConsumer<String> speaker) {
    this.flow = flow;
    this.speaker = speaker;
    front = games.size() == 1 ? games.get(0).info().id() : "";
    layer.onMove = () -> sound("move");
    // As the click comes back up, so that one which the guard has turned down is silent.
    HTMLDocument.current()
        .addEventListener(
            "click",
            event -> {
              if (Dom.comesFrom(event, "button:not([aria-disabled], #touch *, .tool *)")) {
                sound("choose");
              }
            });
    List<String> strays = Browser.toList(themedGames());
    games.forEach(listed -> strays.remove(listed.info().id()));
    for (String id : strays) {
      Warnings.once("assets/" + id + "/theme.properties is not used, since no game has that id");
    }
  }

  /** Call it whenever the run or the screen changes. */
  public void refresh() {
    Screen screen = flow.screens.top();
    Bindings about = screen.bindings();
    Play play = flow.play();
    game =
        about != null ? artIdOf(about.info) : play != null ? artIdOf(play.session.info()) : front;
    wear(game);
    Theme played = play == null ? null : themeOf(artIdOf(play.session.info()));
    if (play != null && played != null) {
      Overlays.of(play.session.world()).colors =
          new Overlays.Colors(played.getPanel(), played.getText(), played.getAccent());
    }
    if (shown == Screen.Kind.PLAY && screen.kind() != shown && screen.kind() != Screen.Kind.FRONT) {
      sound("open");
    }
    shown = screen.kind();
  }

  /** The fonts that themes name. The front page needs them, so they do not wait for their game. */
  public static List<String> fonts() {
    return Browser.toList(themeFonts());
  }

  private void sound(String occasion) {
    Theme theme = themeOf(game);
    if (theme != null && !theme.sound(occasion).isEmpty()) {
      speaker.accept(theme.sound(occasion), theme.getVolume());
    }
  }

  /** Some browsers colour their own bars by the meta tag. */
  @JSBody(
      params = "game",
      script =
          "var root = document.documentElement, tag = document.querySelector('[name=theme-color]');"
              + " if (root.dataset.game !== game) root.dataset.game = game;"
              + " if (tag && Object.keys(window.pekoeSite.manifest.themes).some(Boolean))"
              + " tag.content = getComputedStyle(root).getPropertyValue('--space');")
  private static native void wear(String game);

  @JSBody(
      params = "game",
      script = "var all = window.pekoeSite.manifest.themes; return all[game] || all[''] || null;")
  private static native @Nullable Theme themeOf(String game);

  @JSBody(script = "return Object.keys(window.pekoeSite.manifest.themes).filter(Boolean);")
  private static native JSArray<JSString> themedGames();

  @JSBody(
      script =
          "return Object.values(window.pekoeSite.manifest.themes).flatMap(function (theme) {"
              + " return theme.fonts; });")
  private static native JSArray<JSString> themeFonts();

  private static String artIdOf(GameInfo info) {
    return info.listing().artId(info.id());
  }
}
