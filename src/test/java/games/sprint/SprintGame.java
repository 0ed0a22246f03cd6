package games.sprint;

import dev.pekoe.app.Game;
import dev.pekoe.app.GameInfo;
import dev.pekoe.app.GameOver;
import dev.pekoe.ecs.Schedule;
import dev.pekoe.ecs.State;
import dev.pekoe.ecs.World;
import dev.pekoe.graphics.Graphics;
import dev.pekoe.input.Action;
import dev.pekoe.input.InputState;

/** The manual's smallest online game: whoever presses Space faster wins. */
public final class SprintGame implements Game {
  static final Action RUN = new Action("Run", "Space");

  private static final int FINISH = 1200;

  record Race(int first, int second) implements State {}

  @Override
  public GameInfo info() {
    return new GameInfo("sprint", "Sprint").control("Run", RUN).seats(2).online();
  }

  @Override
  public void setUp(World world, Schedule systems) {
    world.setState(new Race(0, 0));
    systems.add("run", SprintGame::run);
  }

  static void run(World world) {
    Race race = world.state(Race.class);
    Race next =
        new Race(
            race.first() + stride(InputState.of(world, 0)),
            race.second() + stride(InputState.of(world, 1)));
    world.setState(next);
    if (Math.max(next.first(), next.second()) >= FINISH) {
      world.setState(new GameOver("Finish", next.first() + " to " + next.second()));
    }
  }

  private static int stride(InputState input) {
    return input.pressed(RUN) ? 30 : 0;
  }

  @Override
  public void draw(World world, Graphics graphics) {
    Race race = world.state(Race.class);
    graphics.box(40 + race.first(), 300, 40, 40, 0x4de1ff);
    graphics.box(40 + race.second(), 420, 40, 40, 0xffd166);
  }
}
