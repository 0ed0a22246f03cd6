package dev.pekoe.app.internal.shell.flow;

import dev.pekoe.app.Game;
import dev.pekoe.app.GameInfo;
import dev.pekoe.app.GameOver;
import dev.pekoe.app.Option;
import dev.pekoe.ecs.Schedule;
import dev.pekoe.ecs.State;
import dev.pekoe.ecs.World;
import dev.pekoe.graphics.Camera;
import dev.pekoe.input.Action;
import dev.pekoe.input.InputState;
import dev.pekoe.input.Pad;
import dev.pekoe.ui.Dialog;
import dev.pekoe.ui.Widget;
import java.util.List;
import java.util.Map;

/** A small game with all that the flow deals with. Every fifth point is a checkpoint. */
final class ClimbGame implements Game {
  static final Action SCORE = new Action("Score", "Space").autoFire();
  static final Action STEER = new Action("Steer", "KeyW", "ArrowUp");
  static final Action ASK = new Action("Ask", "KeyQ").pad(Pad.Y);
  static final Action END = new Action("End", "KeyE").pad(Pad.B);
  static final Action FAIL = new Action("Fail", "KeyT").pad(Pad.SELECT);

  private static final Option LEVEL = new Option("level", 1, 2, 1);
  private static final Option FROM = new Option("from", 0, 9999, 0);

  record Climb(int points, double drift, boolean asking, int answer) implements State {}

  private final boolean checkpoints;
  private final double wind;

  ClimbGame() {
    this(true, 1);
  }

  /** Another wind stands for a later version, whose rules differ. */
  ClimbGame(boolean checkpoints, double wind) {
    this.checkpoints = checkpoints;
    this.wind = wind;
  }

  @Override
  public GameInfo info() {
    return new GameInfo("climb", "Climb")
        .keepScores()
        .replays(1)
        .option(FROM)
        .mode("Easy", LEVEL, 1)
        .mode("Hard", LEVEL, 2)
        .dailyMode("Daily", LEVEL, LEVEL.preset())
        .control("All", SCORE, STEER, ASK, END, FAIL);
  }

  @Override
  public void setUp(World world, Schedule systems) {
    world.setState(new Climb(FROM.in(world), 0, false, -1));
    world.setState(new Camera(640, 360, 1));
    systems.add("climb", this::climb);
  }

  private void climb(World world) {
    InputState input = InputState.of(world);
    Climb old = world.state(Climb.class);
    boolean answered = !input.commands().isEmpty();
    world.setState(
        new Climb(
            old.points() + (input.pressed(SCORE) ? 1 : 0),
            old.drift()
                + wind * world.random().nextDouble()
                + input.strength(STEER)
                + input.pointer().x(),
            input.pressed(ASK) || (old.asking() && !answered),
            answered ? input.commands().get(0).value() : old.answer()));
    if (input.pressed(END)) {
      world.setState(new GameOver("Done", ""));
    } else if (input.pressed(FAIL)) {
      throw new IllegalStateException("on purpose");
    }
  }

  @Override
  public Dialog dialog(World world) {
    return world.state(Climb.class).asking()
        ? new Dialog(
            "Which?",
            List.of(new Widget.Readout("Tick", "" + world.tick())),
            List.of(new Dialog.Choice("One", "", ""), new Dialog.Choice("Two", "", "")))
        : null;
  }

  @Override
  public int score(World world) {
    return world.state(Climb.class).points();
  }

  @Override
  public Map<String, Integer> checkpoint(World world) {
    return checkpoints ? Map.of(FROM.name(), score(world) / 5 * 5) : Map.of();
  }
}
