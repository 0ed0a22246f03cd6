package dev.pekoe.web;

import dev.pekoe.app.GameOver;
import dev.pekoe.app.internal.Recorder;
import dev.pekoe.ecs.World;
import dev.pekoe.input.Command;
import dev.pekoe.ui.Dialog;
import dev.pekoe.ui.Widget;
import java.util.List;
import org.teavm.jso.dom.html.HTMLElement;

/** The cards that cover a game: pause, its own dialogs, and its end. */
final class GameCards {
  private GameCards() {}

  static void showPause(Shell shell, Play play, String focused) {
    Runnable resume = () -> shell.hold(false);
    HTMLElement card = shell.screens.open("card", "Paused", resume);
    Dom.focusFirst(Dom.button(card, "Resume", resume));
    Dom.button(card, "Restart", shell.navigation::restart);
    Dom.button(
            card,
            "Help",
            () -> HelpCard.show(shell, play.bindings, () -> showPause(shell, play, "Help")))
        .setAttribute("aria-label", "Help");
    Dom.button(
            card,
            "Settings",
            () -> SettingsCard.show(shell, play.bindings, () -> showPause(shell, play, "Settings")))
        .setAttribute("aria-label", "Settings");
    SettingsCard.addFullscreen(card);
    Dom.button(card, "Menu", shell.navigation::toMenu);
    Dom.focusLabelled(card, focused);
  }

  static void showDialog(Shell shell, Play play, Dialog dialog) {
    HTMLElement card = shell.screens.open("card widest", dialog.title(), null);
    addFacts(card, dialog.facts());
    HTMLElement row = Dom.add(card, "div", "choices");
    for (int i = 0; i < dialog.choices().size(); i++) {
      Dialog.Choice choice = dialog.choices().get(i);
      Command answer = new Command(dialog.title(), i);
      HTMLElement button = Dom.button(row, "", () -> play.session.controls().send(answer));
      button.setAttribute("data-key", "Digit" + (i + 1));
      MenuPictures.add(button, shell.library, choice.icon());
      Dom.add(button, "b", "", choice.label());
      Dom.add(button, "span", "", choice.detail());
      if (shell.devices.lastUsed() == Devices.Kind.KEYBOARD && i < 9) {
        Dom.add(button, "kbd", "", Integer.toString(i + 1));
      }
      if (i == 0) {
        Dom.focusFirst(button);
      }
    }
    shell.screens.guard();
  }

  static void showEnd(Shell shell, Play play) {
    World world = play.session.world();
    GameOver over = world.state(GameOver.class);
    HTMLElement card = shell.screens.open("card wide", over.headline(), shell.navigation::toMenu);
    Dom.add(card, "p", "detail", over.detail());
    addFacts(card, play.session.game().facts(world));
    if (play.session.info().keepsScores()) {
      addScores(shell, card, play.recorder(), world);
    }
    HTMLElement row = Dom.add(card, "div", "row");
    Dom.focusFirst(Dom.button(row, "Play again", shell.navigation::restart));
    Dom.button(row, "Menu", shell.navigation::toMenu);
    shell.screens.guard();
  }

  private static void addScores(Shell shell, HTMLElement card, Recorder recorder, World world) {
    if (!recorder.counts()) {
      Dom.add(
          card,
          "p",
          "note",
          "This run sets no record: a bot, a tool or the address had a hand in it.");
      return;
    }
    recorder.enter(world, shell.settings.name());
    HTMLElement own = ScoresCard.addList(card, recorder.board.best(), recorder.id);
    if (own != null) {
      NameField.add(
          own,
          shell.settings.name(),
          name -> {
            shell.settings.setName(name);
            recorder.enter(world, name);
          });
      Dom.add(
          card,
          "p",
          "note",
          shell.devices.lastUsed() == Devices.Kind.GAMEPAD
              ? "Go up to change your name: ← → pick a letter, A adds one, X deletes."
              : "You are in the best ten. Select your name to change it.");
    }
  }

  private static void addFacts(HTMLElement card, List<Widget.Readout> facts) {
    if (!facts.isEmpty()) {
      HTMLElement list = Dom.add(card, "dl", "facts");
      for (Widget.Readout fact : facts) {
        HTMLElement item = Dom.add(list, "div", fact.text().length() > 16 ? "long" : "");
        Dom.add(item, "dt", "", fact.label());
        Dom.add(item, "dd", "", fact.text());
      }
    }
  }
}
