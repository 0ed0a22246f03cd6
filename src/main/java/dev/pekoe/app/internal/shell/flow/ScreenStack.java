package dev.pekoe.app.internal.shell.flow;

import dev.pekoe.internal.Lists;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/**
 * The screen that follows from how the game stands, and the cards that the player has opened on it.
 */
public final class ScreenStack {
  private final List<Screen> cards = new ArrayList<>();
  private final List<Runnable> listeners = new ArrayList<>();
  private Screen cover = Screen.of(Screen.Kind.FRONT);
  private int covers;
  private boolean endHidden;

  public void onChange(Runnable listener) {
    listeners.add(listener);
  }

  public Screen top() {
    if (!cards.isEmpty()) {
      return cards.get(cards.size() - 1);
    }
    return endHidden && isCovered(Screen.Kind.END) ? Screen.of(Screen.Kind.PLAY) : cover;
  }

  /** How many cards the player has opened. */
  public int depth() {
    return cards.size();
  }

  /** Rises with each new cover, and stays when one is only shown anew. */
  public int covers() {
    return covers;
  }

  public boolean isCovered(Screen.Kind kind) {
    return cover.kind() == kind;
  }

  public void open(Screen card) {
    cards.add(card);
    changed();
  }

  public void close() {
    cards.remove(cards.size() - 1);
    changed();
  }

  /** Shows the top card anew, or the cover if none is open, with a message or with nothing. */
  public void say(String message) {
    List<String> messages = message.isEmpty() ? List.of() : List.of(message);
    if (cards.isEmpty()) {
      cover = cover.saying(messages);
    } else {
      cards.set(cards.size() - 1, top().saying(messages));
    }
    changed();
  }

  /** Binds an input to the slot that is waiting for one, and goes back to the controls. */
  public void bind(String input) {
    Screen capture = cards.remove(cards.size() - 1);
    say(capture.game().bind(Objects.requireNonNull(capture.action()), capture.slot(), input));
  }

  void cover(Screen next) {
    cover = next;
    covers++;
    cards.clear();
    changed();
  }

  /** The cover, and then each card. */
  List<Screen> all() {
    List<Screen> all = new ArrayList<>(cards);
    all.add(0, cover);
    return all;
  }

  void replaceAll(List<Screen> all) {
    endHidden = false;
    cover(all.get(0));
    Lists.slice(all, 1, all.size()).forEach(this::open);
  }

  /** The end card makes way for the inspector. */
  void hideEnd(boolean hidden) {
    endHidden = hidden;
    changed();
  }

  public void changed() {
    listeners.forEach(Runnable::run);
  }
}
