package dev.pekoe.testing;

import dev.pekoe.app.Game;
import dev.pekoe.app.GameInfo;
import dev.pekoe.app.Option;
import dev.pekoe.app.Session;
import dev.pekoe.app.internal.runtime.RunConfig;
import dev.pekoe.app.internal.runtime.replay.ReplayRecorder;
import dev.pekoe.assets.AssetManager;
import dev.pekoe.ecs.Schedule;
import dev.pekoe.ecs.State;
import dev.pekoe.ecs.World;
import dev.pekoe.input.Action;
import dev.pekoe.input.Command;
import dev.pekoe.input.Controls;
import dev.pekoe.input.InputState;
import dev.pekoe.input.Pointer;
import dev.pekoe.math.Rng;
import java.util.Map;
import java.util.function.Consumer;

/**
 * A game whose state follows every part of a frame. A sample replay holds its results, so its rules
 * with a wind of 1 must never change.
 */
public record Drift(int rules, int wind) implements Game {
  private static final Action PUSH = new Action("Push", "KeyA");
  private static final Action PULL = new Action("Pull", "KeyB");
  private static final Option PLAYERS = new Option("players", 1, 4, 1);

  public record Heritage(int runs, String motto) implements State {}

  record Sum(double value, int presses) implements State {}

  @Override
  public GameInfo info() {
    return new GameInfo("drift", "Drift")
        .replays(rules)
        .seats(PLAYERS)
        .progress(new Heritage(0, ""), (run, saved) -> run)
        .control("Both", PUSH, PULL);
  }

  @Override
  public void setUp(World world, Schedule systems) {
    world.setState(new Sum(world.state(Heritage.class).runs(), 0));
    systems.add("drift", this::drift);
  }

  private void drift(World world) {
    double value = world.state(Sum.class).value() * 0.99 + wind * world.random().nextDouble();
    int presses = world.state(Sum.class).presses();
    for (int seat = 0; seat < InputState.seats(world); seat++) {
      InputState input = InputState.of(world, seat);
      Pointer at = input.pointer();
      value += (seat + 1) * input.axis(PULL, PUSH) + at.x() - at.y() / 2 + at.wheel();
      presses += (input.pressed(PUSH) ? 1 : 0) + (input.released(PULL) ? 2 : 0);
      presses += (input.anyKeyPressed() ? 4 : 0) + (at.pressed() ? 8 : 0) + (at.held() ? 16 : 0);
      for (Command command : input.commands()) {
        if (command.name().equals("fail")) {
          throw new IllegalStateException("on purpose");
        }
        value += command.value();
      }
    }
    world.setState(new Sum(value, presses));
  }

  @Override
  public int score(World world) {
    return world.state(Sum.class).presses();
  }

  /** A replay of two seats that do all that can be done, for a player who has progress. */
  public static String recordRandomPlay(int seed, int ticks, Consumer<Session> atEnd) {
    RunConfig run =
        RunConfig.of(new Drift(1, 1), seed, Map.of("players", 2), false)
            .after(new Heritage(3, "é;,"));
    Session session = run.begin(new AssetManager(warning -> {}));
    ReplayRecorder recorder = new ReplayRecorder(run, session);
    Rng random = new Rng(seed);
    for (int seat = 0; seat < 2; seat++) {
      session.playedBy(seat, (world, controls) -> fidget(controls, random));
    }
    session.step(ticks);
    atEnd.accept(session);
    return recorder.finish("Zoë <b>", 20270131, 0).toText();
  }

  private static void fidget(Controls controls, Rng random) {
    switch (random.nextInt(60)) {
      case 0, 1 -> controls.hold(PUSH, random.chance(0.5));
      case 2 -> controls.push(PULL, random.between(-0.5, 1));
      case 3 -> controls.tap(PUSH);
      case 4 -> controls.pressAnyKey();
      case 5 -> controls.point(random.between(-900, 900), random.between(-1e9, 1e9));
      case 6 -> controls.holdPointer(random.chance(0.5));
      case 7 -> controls.turnWheel(random.between(-3, 3));
      case 8 -> controls.send(new Command("añadir", random.nextInt(1 << 30) - 5));
      default -> {}
    }
  }
}
