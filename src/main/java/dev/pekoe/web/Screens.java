package dev.pekoe.web;

import dev.pekoe.app.Game;
import dev.pekoe.app.GameInfo;
import dev.pekoe.app.Mode;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import org.teavm.jso.dom.events.KeyboardEvent;
import org.teavm.jso.dom.html.HTMLDocument;
import org.teavm.jso.dom.html.HTMLElement;

/** The menu, and the cards that cover a game. One shows at a time, and the arrow keys work it. */
final class Screens {
  /** A button on a card. */
  record Choice(String label, Runnable action) {}

  private final HTMLElement element;
  private final List<HTMLElement> buttons = new ArrayList<>();

  Screens(HTMLElement parent) {
    element = Dom.add(parent, "div", "screen");
    hide();
  }

  boolean isShown() {
    return !buttons.isEmpty();
  }

  void hide() {
    buttons.clear();
    Dom.clear(element);
    element.setHidden(true);
  }

  void showMenu(List<Game> games, List<String> problems, BiConsumer<Game, Mode> play) {
    HTMLElement menu = open("screen front", "menu", HTMLDocument.current().getTitle());
    for (String problem : problems) {
      Dom.add(menu, "p", "problem", "In the address: " + problem).setAttribute("role", "alert");
    }
    for (Game game : games) {
      GameInfo info = game.info();
      HTMLElement section = Dom.add(menu, "section", "");
      HTMLElement about = Dom.add(section, "div", "");
      Dom.add(about, "h2", "", info.title());
      Dom.add(about, "p", "", info.summary());
      for (Mode mode : info.modes()) {
        addButton(section, new Choice(mode.label(), () -> play.accept(game, mode)))
            .setAttribute("aria-label", info.title() + ": " + mode.label());
      }
    }
    HTMLElement help = Dom.add(menu, "p", "");
    for (String key : List.of("↑", "↓", "Enter")) {
      Dom.add(help, "kbd", "", key);
      Dom.add(
          help, "span", "", key.equals("↓") ? " Choose   " : key.equals("Enter") ? " Play" : " ");
    }
    move(0);
  }

  /** The text's class is its look: "detail" for a score, or "cause" for an error. */
  void showCard(String title, String textClass, String text, List<Choice> choices) {
    HTMLElement card = open("screen", "card", title);
    card.setAttribute("role", "dialog");
    card.setAttribute("aria-label", title);
    if (!text.isEmpty()) {
      Dom.add(card, "p", textClass, text);
    }
    choices.forEach(choice -> addButton(card, choice));
    move(0);
  }

  /** Returns whether the key was used up. */
  boolean handleKey(KeyboardEvent event) {
    switch (event.getCode()) {
      case "ArrowUp", "ArrowLeft", "KeyW", "KeyA" -> move(event.isRepeat() ? 0 : -1);
      case "ArrowDown", "ArrowRight", "KeyS", "KeyD" -> move(event.isRepeat() ? 0 : 1);
      case "Enter", "NumpadEnter", "Space" -> {
        // A key that is still held from the game must not choose anything.
        if (!event.isRepeat()) {
          buttons.get(Math.max(0, focused())).click();
        }
      }
      default -> {
        return false;
      }
    }
    return true;
  }

  private HTMLElement open(String screenClass, String contentClass, String title) {
    hide();
    element.setClassName(screenClass);
    element.setHidden(false);
    HTMLElement content = Dom.add(element, "div", contentClass);
    Dom.add(content, "h1", "", title);
    return content;
  }

  private HTMLElement addButton(HTMLElement parent, Choice choice) {
    HTMLElement button = Dom.button(parent, choice.label(), choice.action());
    buttons.add(button);
    return button;
  }

  private void move(int by) {
    if (isShown()) {
      int from = focused();
      buttons.get(from < 0 ? 0 : (from + by + buttons.size()) % buttons.size()).focus();
    }
  }

  private int focused() {
    for (int i = 0; i < buttons.size(); i++) {
      if (Dom.hasFocus(buttons.get(i))) {
        return i;
      }
    }
    return -1;
  }
}
