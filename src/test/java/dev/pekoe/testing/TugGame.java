package dev.pekoe.testing;

import dev.pekoe.app.Bot;
import dev.pekoe.app.Game;
import dev.pekoe.app.GameInfo;
import dev.pekoe.app.GameOver;
import dev.pekoe.app.Option;
import dev.pekoe.app.Rewind;
import dev.pekoe.audio.AudioManager;
import dev.pekoe.ecs.Schedule;
import dev.pekoe.ecs.State;
import dev.pekoe.ecs.World;
import dev.pekoe.input.Action;
import dev.pekoe.input.Command;
import dev.pekoe.input.InputState;
import dev.pekoe.math.Rng;
import dev.pekoe.motion.Position;
import dev.pekoe.ui.Dialog;
import java.util.List;

/**
 * Two seats, and all that is hard under rollback: presses, spawns, a rewind, a dialog for each
 * seat, and an end that one press decides.
 */
public final class TugGame implements Game {
  public static final Action PULL = new Action("Pull", "Space");
  public static final Action BACK = new Action("Back", "KeyB");
  public static final Action ASK = new Action("Ask", "KeyQ");
  public static final Option LENGTH = new Option("length", 1, 1000, 1000);

  /** Seat 0 pulls it below 0. {@code asked} is a seat from 1, or 0. */
  public record Rope(int at, int asked, double strain) implements State {}

  private final int rules;

  public TugGame(int rules) {
    this.rules = rules;
  }

  @Override
  public GameInfo info() {
    return new GameInfo("tug", "Tug")
        .control("Pull", PULL, BACK, ASK)
        .option(LENGTH)
        .seats(2)
        .replays(rules)
        .online();
  }

  @Override
  public void setUp(World world, Schedule systems) {
    world.setState(new Rope(0, 0, 0));
    Rewind.install(world, 0.5, List.of());
    systems.add("rewind", TugGame::rewind).add("pull", TugGame::pull).add("end", TugGame::end);
  }

  private static void rewind(World world) {
    boolean wanted = InputState.of(world, 0).held(BACK) || InputState.of(world, 1).held(BACK);
    if (wanted && Rewind.of(world).stepBack()) {
      world.skipRestOfTick();
    } else {
      Rewind.of(world).record();
    }
  }

  private static void pull(World world) {
    for (int seat = 0; seat < 2; seat++) {
      InputState input = InputState.of(world, seat);
      Rope rope = world.state(Rope.class);
      int pulls = input.pressed(PULL) ? 1 : 0;
      int asked = input.pressed(ASK) && rope.asked == 0 ? seat + 1 : rope.asked;
      for (Command answer : input.commands()) {
        pulls += answer.value();
        asked = 0;
      }
      if (input.pressed(PULL)) {
        world.spawn(new Position(world.random().nextDouble(), seat));
        AudioManager.of(world).play("pull" + seat);
      }
      double strain = rope.strain + input.strength(PULL) + input.pointer().x();
      world.setState(new Rope(rope.at + pulls * (2 * seat - 1), asked, strain));
    }
  }

  private static void end(World world) {
    if (world.entityCount() > 8) {
      world.despawn(world.query(Position.class).entities().get(0));
    }
    int at = world.state(Rope.class).at;
    if (Math.abs(at) >= LENGTH.in(world)) {
      world.setState(new GameOver(at < 0 ? "First wins" : "Second wins", ""));
    }
  }

  @Override
  public Dialog dialog(World world) {
    Dialog.Choice none = new Dialog.Choice("None", "", "");
    return world.state(Rope.class).asked == 0
        ? null
        : new Dialog(
            "How hard?",
            List.of(),
            List.of(none, new Dialog.Choice("One", "", ""), none.locked(true)));
  }

  @Override
  public int seatAsked(World world) {
    return world.state(Rope.class).asked - 1;
  }

  @Override
  public Bot bot(Rng random, int seat) {
    return (world, controls) -> {
      if (random.chance(0.3)) {
        controls.push(PULL, random.chance(0.5) ? 0 : random.nextDouble());
        controls.point(random.between(-500, 500), 0);
      }
      controls.hold(BACK, random.chance(0.03));
      controls.hold(ASK, random.chance(0.01));
      if (random.chance(0.05)) {
        controls.send(new Command("How hard?", random.nextInt(4)));
      }
    };
  }
}
