package dev.pekoe.testing;

import dev.pekoe.app.Game;
import dev.pekoe.app.GameInfo;
import dev.pekoe.app.GameOver;
import dev.pekoe.app.Option;
import dev.pekoe.ecs.Component;
import dev.pekoe.ecs.Schedule;
import dev.pekoe.ecs.World;
import dev.pekoe.input.Action;
import dev.pekoe.input.InputState;
import java.util.Map;

/** The shortest game that has scores and checkpoints: each point is one, and a key ends it. */
final class TallyGame implements Game {
  private static final Action SCORE = new Action("Score", "KeyS");
  private static final Action END = new Action("End", "KeyE");
  private static final Option POINTS = new Option("points", 0, 99, 0);

  record Points(int count) implements Component {}

  @Override
  public GameInfo info() {
    return new GameInfo("tally", "Tally")
        .keepScores()
        .replays(1)
        .option(POINTS)
        .control("Score", SCORE)
        .control("End", END);
  }

  @Override
  public void setUp(World world, Schedule systems) {
    world.spawn(new Points(POINTS.in(world)));
    systems.add(
        "count",
        w -> {
          w.set(
              w.single(Points.class),
              new Points(score(w) + (InputState.of(w).pressed(SCORE) ? 1 : 0)));
          if (InputState.of(w).pressed(END)) {
            w.setState(new GameOver("Done", Integer.toString(score(w))));
          }
        });
  }

  @Override
  public int score(World world) {
    return world.get(world.single(Points.class), Points.class).count();
  }

  @Override
  public Map<String, Integer> checkpoint(World world) {
    return score(world) == 0 ? Map.of() : Map.of(POINTS.name(), score(world));
  }
}
