package dev.pekoe.arcade.encore;

import dev.pekoe.app.Session;
import dev.pekoe.app.internal.runtime.sim.TickMode;
import dev.pekoe.arcade.encore.bot.Solution;
import dev.pekoe.arcade.encore.model.Button;
import dev.pekoe.arcade.encore.model.Keys;
import dev.pekoe.arcade.encore.model.Performer;
import dev.pekoe.arcade.encore.model.Phase;
import dev.pekoe.arcade.encore.model.Result;
import dev.pekoe.arcade.encore.model.Room;
import dev.pekoe.arcade.encore.model.Stage;
import dev.pekoe.arcade.encore.model.Take;
import dev.pekoe.arcade.encore.model.things.Gem;
import dev.pekoe.collision.Slide;
import dev.pekoe.ecs.Component;
import dev.pekoe.ecs.World;
import dev.pekoe.input.Action;
import dev.pekoe.input.Player;
import dev.pekoe.motion.Position;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** One room of the real game, played a tick at a time through its controls, with no history. */
final class Rehearsal {
  final Room room;
  final World world;

  private final Session session;

  Rehearsal(Room room) {
    this(room, false);
  }

  Rehearsal(Room room, boolean assisted) {
    this.room = room;
    session =
        new Session(new EncoreGame(), 1, Map.of("room", room.number(), "assist", assisted ? 1 : 0));
    world = session.world();
    awaitCurtain();
  }

  /** Plays one tick with some buttons held. */
  void step(int buttons) {
    for (Button button : Button.values()) {
      session.controls().hold(button.action(), button.isIn(buttons));
    }
    session.simulation().run(1, session.simulation().seats, TickMode.FAST_FORWARD);
  }

  /** Presses a key that starts a take, and waits until the next tick is that take's first. */
  void restartBy(Action action) {
    session.controls().tap(action);
    awaitCurtain();
  }

  void tap(Action action) {
    session.controls().tap(action);
  }

  private void awaitCurtain() {
    do {
      step(0);
    } while (phase() != Phase.READY || Stage.of(world).phaseTicks() < Phase.READY.ticks - 1);
  }

  /** Plays every take, with an encore between them. Returns whether the last reached the exit. */
  boolean play(Solution solution) {
    for (int i = 0; i < solution.takes().size() && isUnderWay(); i++) {
      if (i > 0) {
        restartBy(Keys.ENCORE);
      }
      play(solution.takes().get(i));
    }
    return isCleared();
  }

  void play(Take take) {
    for (int tick = 0; tick < take.length() && isUnderWay(); tick++) {
      step(take.buttonsAt(tick));
    }
  }

  boolean isUnderWay() {
    return phase() == Phase.READY || phase() == Phase.PLAYING;
  }

  boolean isCleared() {
    return world.hasState(Result.class);
  }

  Phase phase() {
    return Stage.of(world).phase();
  }

  int tick() {
    return Stage.of(world).tick();
  }

  <T extends Component> T hero(Class<T> type) {
    return world.get(world.single(Player.class), type);
  }

  /** The middle of the player, in tiles from the left. */
  double x() {
    return hero(Position.class).x() / 8;
  }

  /** The player's feet, in tiles from the top. */
  double y() {
    return (hero(Position.class).y() + Performer.HEIGHT / 2) / 8;
  }

  boolean isGrounded() {
    return hero(Slide.class).blockedDown();
  }

  <T extends Component> List<T> all(Class<T> type) {
    return world.query(type).entities().stream().map(entity -> world.get(entity, type)).toList();
  }

  boolean hasGem() {
    return all(Gem.class).stream().anyMatch(Gem::taken);
  }

  @Override
  public String toString() {
    return String.format(Locale.ROOT, "%s on tick %d at %.1f %.1f", phase(), tick(), x(), y());
  }
}
