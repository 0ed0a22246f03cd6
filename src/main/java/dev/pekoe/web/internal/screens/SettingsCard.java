package dev.pekoe.web.internal.screens;

import dev.pekoe.app.Game;
import dev.pekoe.app.internal.shell.bindings.Bindings;
import dev.pekoe.app.internal.shell.flow.Flow;
import dev.pekoe.app.internal.shell.flow.Screen;
import dev.pekoe.app.internal.shell.flow.ScreenStack;
import dev.pekoe.app.internal.shell.saves.PlayerData;
import dev.pekoe.app.internal.shell.saves.Settings;
import dev.pekoe.ui.Numerals;
import dev.pekoe.web.internal.dom.Dom;
import java.util.List;
import java.util.function.Supplier;
import org.teavm.jso.JSBody;
import org.teavm.jso.dom.html.HTMLElement;
import org.teavm.jso.dom.html.HTMLInputElement;

/** The settings. Each takes effect and is saved at once. */
public final class SettingsCard {
  private static final List<String> STATES = List.of("Off", "On", "As the system");

  private final ScreenLayer layer;
  private final ScreenStack screens;
  private final List<Game> games;
  private final PlayerData data;
  private final Settings settings;
  private final FileTransfers transfers;

  public SettingsCard(
      ScreenLayer layer, Flow flow, List<Game> games, PlayerData data, FileTransfers transfers) {
    this.transfers = transfers;
    this.layer = layer;
    screens = flow.screens;
    this.games = games;
    this.data = data;
    settings = data.settings();
  }

  /** In a game it also leads to that game's controls, and from the menu to every game's. */
  void show(Screen screen) {
    Bindings bindings = screen.bindings();
    HTMLElement card = layer.open("card wide", "Settings");
    HTMLElement list = Dom.add(card, "div", "settings");
    for (Settings.Setting setting : Settings.Setting.values()) {
      if (setting.max > STATES.size()) {
        addSlider(list, setting);
      } else {
        addSwitch(
            layer,
            list,
            setting.label,
            () -> STATES.get(settings.get(setting)),
            () -> settings.flip(setting));
      }
    }
    if (bindings != null) {
      addLayoutSwitch(layer, list, bindings, screens);
    }
    HTMLElement more = Dom.add(card, "div", "row quiet");
    if (bindings != null) {
      Dom.button(more, "Controls", () -> openControls(bindings));
    } else {
      games.forEach(
          game ->
              Dom.button(
                  more,
                  game.info().title() + " controls",
                  () -> openControls(new Bindings(game.info(), data.saves()))));
    }
    HTMLElement files = bindings != null ? more : Dom.add(card, "div", "row quiet");
    Dom.button(files, "Export saved data", transfers::export);
    Dom.button(files, "Import saved data", transfers::choose);
    HTMLElement row = Dom.add(card, "div", "row");
    screen
        .messages()
        .forEach(
            message -> Dom.add(row, "p", "problem hint", message).setAttribute("role", "alert"));
    Dom.button(row, "Back", screens::close).setClassName("first");
    list.querySelector("input").focus();
  }

  private void openControls(Bindings bindings) {
    screens.open(Screen.of(Screen.Kind.CONTROLS, bindings));
  }

  static void addLayoutSwitch(
      ScreenLayer layer, HTMLElement list, Bindings bindings, ScreenStack screens) {
    if (bindings.layouts().size() > 1) {
      addSwitch(
          layer,
          list,
          "Keys",
          () -> bindings.layout().name(),
          () -> {
            bindings.nextLayout();
            screens.say("");
          });
    }
  }

  /** The same choice with every layout in view, so that a player learns what there is. */
  static void addLayoutButtons(HTMLElement card, Bindings bindings, ScreenStack screens) {
    if (bindings.layouts().size() < 2) {
      return;
    }
    HTMLElement row = Dom.add(card, "div", "layouts");
    for (int i = 0; i < bindings.layouts().size(); i++) {
      int number = i;
      String name = bindings.layouts().get(i).name();
      Runnable choose =
          () -> {
            bindings.chooseLayout(number);
            screens.say("");
          };
      Dom.button(row, name, choose)
          .setAttribute("aria-pressed", String.valueOf(name.equals(bindings.layout().name())));
    }
  }

  /** Left out where the browser, or the frame that the game is in, does not allow it. */
  static void addFullscreen(HTMLElement parent) {
    useForFullscreen(Dom.button(parent, "Fullscreen", () -> {}));
  }

  /** Has a button switch fullscreen on and off, or removes it where that is not allowed. */
  static void useForFullscreen(HTMLElement button) {
    if (allowsFullscreen()) {
      Dom.on(button, "click", SettingsCard::toggleFullscreen);
    } else {
      button.delete();
    }
  }

  static void addSwitch(
      ScreenLayer layer, HTMLElement list, String label, Supplier<String> state, Runnable next) {
    HTMLElement button = Dom.button(list, label + " ", next);
    layer.addLive(button, "b", "", state);
    Dom.on(button, "click", layer::refresh);
  }

  private void addSlider(HTMLElement list, Settings.Setting setting) {
    HTMLElement label = Dom.add(list, "label", "", setting.label);
    HTMLInputElement slider = (HTMLInputElement) Dom.add(label, "input", "");
    layer.addLive(label, "b", "", () -> settings.get(setting) + "%");
    slider.setType("range");
    slider.setAttribute("min", Integer.toString(setting.min));
    slider.setAttribute("step", "10");
    slider.setAttribute("aria-label", setting.label);
    slider.setValue(Integer.toString(settings.get(setting)));
    slider.addEventListener(
        "input",
        event ->
            settings.set(
                setting,
                Numerals.parse(setting.label, slider.getValue(), setting.min, setting.max)));
  }

  @JSBody(script = "return !!document.fullscreenEnabled;")
  private static native boolean allowsFullscreen();

  @JSBody(script = "window.pekoeSite.toggleFullscreen();")
  private static native void toggleFullscreen();
}
