package dev.pekoe.arcade.elevenses.model;

import java.util.ArrayList;
import java.util.List;

/**
 * The {@link Button}s of a try, tick by tick. As text, {@code D40 DU6 3} drives for 40 ticks, leans
 * back as well for 6, and then coasts for 3.
 *
 * @param changes each tick on which they changed, in order
 * @param length how many ticks it lasts
 */
public record Tape(List<Change> changes, int length) {
  public static final Tape EMPTY = new Tape(List.of(), 0);

  /** One for each {@link Button}. Leaning back is nose up, and forward is nose low. */
  private static final String LETTERS = "DBULR";

  /** From a tick on, counting from 0, these buttons are held. */
  public record Change(int tick, int buttons) {}

  public static Tape parse(String text) {
    List<Change> changes = new ArrayList<>();
    int length = 0;
    int buttons = 0;
    int ticks = 0;
    for (int i = 0; i <= text.length(); i++) {
      char c = i < text.length() ? text.charAt(i) : ' ';
      if (c >= '0' && c <= '9') {
        ticks = 10 * ticks + c - '0';
      } else if (LETTERS.indexOf(c) >= 0) {
        buttons |= 1 << LETTERS.indexOf(c);
      } else if (ticks > 0) {
        changes.add(new Change(length, buttons));
        length += ticks;
        buttons = 0;
        ticks = 0;
      }
    }
    return new Tape(changes, length);
  }

  public String text() {
    StringBuilder text = new StringBuilder();
    for (int i = 0; i < changes.size(); i++) {
      Change change = changes.get(i);
      text.append(i == 0 ? "" : " ");
      for (Button button : Button.values()) {
        if (button.isIn(change.buttons())) {
          text.append(LETTERS.charAt(button.ordinal()));
        }
      }
      text.append((i + 1 < changes.size() ? changes.get(i + 1).tick() : length) - change.tick());
    }
    return text.toString();
  }

  /** The buttons on a tick, counting from 0. Past the end there are none. */
  public int buttonsAt(int tick) {
    int count = changesBefore(tick + 1);
    return count == 0 || tick >= length ? 0 : changes.get(count - 1).buttons();
  }

  /** What came before a tick, and then that tick with these buttons. */
  public Tape endingWith(int tick, int buttons) {
    int count = changesBefore(tick);
    boolean same = count > 0 && changes.get(count - 1).buttons() == buttons;
    if (same && count == changes.size()) {
      return new Tape(changes, tick + 1);
    }
    List<Change> kept = new ArrayList<>(changes.subList(0, count));
    if (!same) {
      kept.add(new Change(tick, buttons));
    }
    return new Tape(kept, tick + 1);
  }

  private int changesBefore(int tick) {
    int count = changes.size();
    while (count > 0 && changes.get(count - 1).tick() >= tick) {
      count--;
    }
    return count;
  }
}
