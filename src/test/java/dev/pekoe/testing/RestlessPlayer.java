package dev.pekoe.testing;

import dev.pekoe.app.Bot;
import dev.pekoe.app.Session;
import dev.pekoe.ecs.World;
import dev.pekoe.input.Action;
import dev.pekoe.input.Command;
import dev.pekoe.input.Controls;
import dev.pekoe.input.internal.InputFrame;
import dev.pekoe.input.internal.SentCommand;
import dev.pekoe.math.Rng;
import java.util.List;

/**
 * Plays as a person at a keyboard does: it follows a bot's wishes one key at a time, at uneven
 * intervals, and often taps a key for nothing. Its inputs pack far worse than the bot's.
 */
public final class RestlessPlayer implements Bot {
  /** The chance, on each tick, of following a wish, and with none of tapping a key. */
  private static final double PROMPTNESS = 0.25;

  private static final double FIDGETING = 0.04;

  private final Bot bot;
  private final List<Action> actions;
  private final List<Action> fidgets;
  private final Controls wishes;
  private final Rng random = new Rng(4);
  private int held;
  public int changes;

  public RestlessPlayer(Session session, List<Action> fidgets) {
    bot = session.game().bot(new Rng(1));
    actions = session.info().actions();
    wishes = new Controls(actions, name -> SentCommand.OWN);
    this.fidgets = fidgets;
  }

  @Override
  public void play(World world, Controls controls) {
    bot.play(world, wishes);
    InputFrame wish = wishes.take();
    wish.commands().forEach(sent -> controls.send(new Command(sent.ownName(), sent.value())));
    int wrong = wish.held() ^ held;
    if (!random.chance(wrong != 0 ? PROMPTNESS : FIDGETING)) {
      return;
    }
    int place =
        wrong == 0
            ? actions.indexOf(fidgets.get(random.nextInt(fidgets.size())))
            : Integer.numberOfTrailingZeros(
                random.chance(0.5) ? wrong : Integer.highestOneBit(wrong));
    held ^= 1 << place;
    boolean on = (held >> place & 1) != 0;
    controls.hold(actions.get(place), on);
    if (on) {
      controls.pressAnyKey();
    }
    changes++;
  }
}
