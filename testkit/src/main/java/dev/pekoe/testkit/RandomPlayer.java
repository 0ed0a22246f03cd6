package dev.pekoe.testkit;

import dev.pekoe.app.Bot;
import dev.pekoe.app.GameInfo;
import dev.pekoe.app.Session;
import dev.pekoe.app.Stats;
import dev.pekoe.ecs.World;
import dev.pekoe.input.Action;
import dev.pekoe.input.Command;
import dev.pekoe.input.Controls;
import dev.pekoe.input.InputState;
import dev.pekoe.math.Maths;
import dev.pekoe.math.Rng;
import dev.pekoe.motion.Position;
import dev.pekoe.ui.Dialog;
import dev.pekoe.ui.Widget;
import java.util.List;

/** Does at random all that a player can: keys, sticks, the pointer, answers and number fields. */
final class RandomPlayer implements Bot {
  /** A field may well be a count of entities, so what it types is small. */
  private static final int MOST_ABOVE_LEAST = 50;

  private final Session session;
  private final List<Action> actions;
  private final Rng random;
  private final boolean first;

  private RandomPlayer(Session session, int seed, int seat) {
    this.session = session;
    actions = session.info().actions();
    random = new Rng(seed + seat);
    first = seat == 0;
  }

  static Session takeEverySeat(Session session, int seed) {
    for (int seat = 0; seat < InputState.seats(session.world()); seat++) {
      session.playedBy(seat, new RandomPlayer(session, seed, seat));
    }
    return session;
  }

  @Override
  public void play(World world, Controls controls) {
    if (!actions.isEmpty() && random.chance(0.1)) {
      double strength = random.chance(0.5) ? 0 : random.chance(0.8) ? 1 : random.nextDouble();
      controls.push(actions.get(random.nextInt(actions.size())), strength);
    }
    if (first && random.chance(0.1)) {
      usePointer(controls);
    }
    if (first && random.chance(0.02)) {
      sendCommand(world, controls);
    }
  }

  private void usePointer(Controls controls) {
    GameInfo info = session.info();
    Position place =
        session
            .simulation()
            .placeAt(random.nextDouble(), random.nextDouble(), info.width(), info.height());
    controls.point(place.x(), place.y());
    controls.holdPointer(random.chance(0.5));
    controls.turnWheel(random.chance(0.2) ? random.between(-3, 3) : 0);
  }

  private void sendCommand(World world, Controls controls) {
    Dialog dialog = session.game().dialog(world);
    if (dialog != null && !dialog.choices().isEmpty()) {
      int choice = random.nextInt(dialog.choices().size());
      if (dialog.allows(choice)) {
        controls.send(dialog.answer(choice));
      }
    }
    for (Widget widget : session.game().widgets(world, new Stats(60, 1, 1))) {
      if (widget instanceof Widget.NumberField field && random.chance(0.2)) {
        double value =
            Math.min(field.max(), (double) field.min() + random.nextInt(MOST_ABOVE_LEAST));
        controls.send(new Command(field.label(), Maths.floor(value)));
      }
    }
  }
}
