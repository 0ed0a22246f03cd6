package dev.pekoe.app.internal.shell.flow;

import dev.pekoe.app.Bot;
import dev.pekoe.app.Excerpt;
import dev.pekoe.app.Game;
import dev.pekoe.app.GameInfo;
import dev.pekoe.app.GameOver;
import dev.pekoe.app.Option;
import dev.pekoe.ecs.Schedule;
import dev.pekoe.ecs.State;
import dev.pekoe.ecs.World;
import dev.pekoe.input.Action;
import dev.pekoe.input.Command;
import dev.pekoe.input.InputState;
import java.util.Map;

/** A game with every kind of saved data. Commands score, set a lap time, and end it. */
final class TrialGame implements Game {
  static final Action FIRE = new Action("Fire", "Space");

  private static final Option FROM = new Option("from", 0, Integer.MAX_VALUE, 0);

  record Total(int points) implements State {}

  record BestLap(int ticks) implements State {
    static final BestLap NONE = new BestLap(Integer.MAX_VALUE);
  }

  private final boolean ranked;

  TrialGame(boolean ranked) {
    this.ranked = ranked;
  }

  @Override
  public GameInfo info() {
    GameInfo info =
        new GameInfo("trial", "Trial")
            .keepScores()
            .replays(1)
            .option(FROM)
            .control("Fire", FIRE)
            .progress(BestLap.NONE, (a, b) -> a.ticks() < b.ticks() ? a : b);
    return ranked ? info.rankExcerpts(world -> world.state(BestLap.class).ticks()) : info;
  }

  @Override
  public void setUp(World world, Schedule systems) {
    world.setState(new Total(FROM.in(world)));
    systems.add("obey", w -> InputState.of(w).commands().forEach(command -> obey(w, command)));
  }

  private void obey(World world, Command command) {
    switch (command.name()) {
      case "score" -> world.setState(new Total(score(world) + command.value()));
      case "lap" -> lap(world, command.value());
      default -> world.setState(new GameOver("Done", ""));
    }
  }

  private void lap(World world, int ticks) {
    boolean best = ticks < world.state(BestLap.class).ticks();
    if (best) {
      world.setState(new BestLap(ticks));
    }
    Bot again =
        (other, controls) -> {
          if (other.tick() == ticks) {
            controls.send(new Command("lap", ticks));
          }
        };
    world.emit(
        new Excerpt("Lap", 0, Map.of(), again, other -> other.tick() > ticks, best || ranked));
  }

  @Override
  public int score(World world) {
    return world.state(Total.class).points();
  }

  @Override
  public Map<String, Integer> checkpoint(World world) {
    return Map.of(FROM.name(), score(world));
  }
}
