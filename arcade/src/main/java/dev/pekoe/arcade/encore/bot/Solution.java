package dev.pekoe.arcade.encore.bot;

import dev.pekoe.arcade.encore.model.Button;
import dev.pekoe.arcade.encore.model.Room;
import dev.pekoe.arcade.encore.model.Take;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A way through a room. As text, {@code 10 R25 RJ18 | L40} is two takes: the first waits for 10
 * ticks, runs right for 25, and jumps as it runs for 18.
 *
 * @param takes the echoes in order, and then the take that reaches the exit
 */
public record Solution(List<Take> takes) {
  /** A letter for each {@link Button}. X is the dash. */
  private static final String LETTERS = "LRUDJX";

  /** The one that was recorded, or null for a room that has none yet. */
  public static @Nullable Solution of(Room room, Goal goal) {
    String label = "\n" + room.id() + " " + goal.word + ":";
    int at = Recordings.ALL.indexOf(label);
    return at < 0
        ? null
        : parse(
            Recordings.ALL.substring(at + label.length(), Recordings.ALL.indexOf('\n', at + 1)));
  }

  public static Solution parse(String text) {
    List<Take> takes = new ArrayList<>();
    Take take = Take.EMPTY;
    int buttons = 0;
    int ticks = 0;
    for (int i = 0; i <= text.length(); i++) {
      char letter = i < text.length() ? text.charAt(i) : '|';
      if (letter >= '0' && letter <= '9') {
        ticks = 10 * ticks + letter - '0';
      } else if (LETTERS.indexOf(letter) >= 0) {
        buttons |= 1 << LETTERS.indexOf(letter);
      } else {
        take = ticks == 0 ? take : new Take(take.then(buttons).changes(), take.length() + ticks);
        buttons = 0;
        ticks = 0;
      }
      if (letter == '|') {
        takes.add(take);
        take = Take.EMPTY;
      }
    }
    return new Solution(takes);
  }

  public String text() {
    StringBuilder text = new StringBuilder();
    for (Take take : takes) {
      text.append(text.length() == 0 ? "" : " |");
      int from = 0;
      for (int tick = 1; tick <= take.length(); tick++) {
        if (tick == take.length() || take.buttonsAt(tick) != take.buttonsAt(from)) {
          text.append(' ').append(lettersOf(take.buttonsAt(from))).append(tick - from);
          from = tick;
        }
      }
    }
    return text.substring(1);
  }

  private static String lettersOf(int buttons) {
    StringBuilder letters = new StringBuilder();
    for (Button button : Button.values()) {
      if (button.isIn(buttons)) {
        letters.append(LETTERS.charAt(button.ordinal()));
      }
    }
    return letters.toString();
  }
}
