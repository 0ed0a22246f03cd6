package dev.pekoe.web;

import dev.pekoe.app.internal.Bindings;
import dev.pekoe.app.internal.Settings;
import dev.pekoe.ui.Numerals;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.dom.html.HTMLElement;
import org.teavm.jso.dom.html.HTMLInputElement;

/** The settings. Each takes effect and is saved at once. */
final class SettingsCard {
  private static final List<String> STATES = List.of("Off", "On", "As the system");

  private SettingsCard() {}

  /**
   * With a game's bindings it also leads to that game's controls, and without them to every game's.
   */
  static void show(Shell shell, @Nullable Bindings bindings, Runnable back) {
    HTMLElement card = shell.screens.open("card wide", "Settings", back);
    HTMLElement list = Dom.add(card, "div", "settings");
    for (Settings.Setting setting : Settings.Setting.values()) {
      if (setting.max > STATES.size()) {
        addSlider(shell, list, setting);
      } else {
        addSwitch(
            list,
            setting.label,
            () -> STATES.get(shell.settings.get(setting)),
            () -> shell.change(setting, (shell.settings.get(setting) + 1) % (setting.max + 1)));
      }
    }
    if (bindings != null) {
      addLayoutSwitch(list, bindings, shell::showControls);
    }
    HTMLElement row = Dom.add(card, "div", "row");
    Dom.button(row, "Back", back).setClassName("first");
    Runnable again = () -> show(shell, bindings, back);
    if (bindings != null) {
      Dom.button(row, "Controls", () -> new ControlsCard(shell, bindings, again).show("", ""));
    } else {
      shell.games.forEach(
          game ->
              Dom.button(
                  row,
                  game.info().title() + " controls",
                  () ->
                      new ControlsCard(shell, new Bindings(game.info(), shell.saves), again)
                          .show("", "")));
    }
    list.querySelector("input").focus();
  }

  static void addLayoutSwitch(HTMLElement list, Bindings bindings, Runnable changed) {
    if (bindings.info.layouts().size() > 1) {
      addSwitch(
          list,
          "Keys",
          () -> bindings.layout().name(),
          () -> {
            bindings.nextLayout();
            changed.run();
          });
    }
  }

  /** Left out where the browser, or the frame that the game is in, does not allow it. */
  static void addFullscreen(HTMLElement parent) {
    if (allowsFullscreen()) {
      Dom.button(parent, "Fullscreen", SettingsCard::toggleFullscreen);
    }
  }

  private static void addSlider(Shell shell, HTMLElement list, Settings.Setting setting) {
    HTMLElement label = Dom.add(list, "label", "", setting.label);
    HTMLInputElement slider = (HTMLInputElement) Dom.add(label, "input", "");
    HTMLElement shown = Dom.add(label, "b", "", shell.settings.get(setting) + "%");
    slider.setType("range");
    slider.setAttribute("min", Integer.toString(setting.min));
    slider.setAttribute("step", "10");
    slider.setAttribute("aria-label", setting.label);
    slider.setValue(Integer.toString(shell.settings.get(setting)));
    slider.addEventListener(
        "input",
        event -> {
          shell.change(
              setting, Numerals.parse(setting.label, slider.getValue(), setting.min, setting.max));
          shown.setTextContent(slider.getValue() + "%");
        });
  }

  private static void addSwitch(
      HTMLElement list, String label, Supplier<String> state, Runnable next) {
    HTMLElement button = Dom.button(list, label + " ", next);
    HTMLElement shown = Dom.add(button, "b", "", state.get());
    button.addEventListener("click", event -> shown.setTextContent(state.get()));
  }

  @JSBody(script = "return !!document.fullscreenEnabled;")
  private static native boolean allowsFullscreen();

  @JSBody(
      script =
          "(document.fullscreenElement ? document.exitFullscreen() :"
              + " document.documentElement.requestFullscreen()).catch(function () {});")
  private static native void toggleFullscreen();
}
