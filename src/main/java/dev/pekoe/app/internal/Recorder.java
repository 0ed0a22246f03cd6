package dev.pekoe.app.internal;

import dev.pekoe.app.GameOver;
import dev.pekoe.ecs.World;
import dev.pekoe.math.DeterminismExempt;
import java.util.Map;

/** Saves what a run earns: its checkpoints as it goes, and its score when it ends or is left. */
public final class Recorder {
  public final Run run;
  public final Board board;
  public final String id;
  private final Checkpoint checkpoint;
  private final Saves saves;
  private Map<String, Integer> reached = Map.of();
  private boolean counts;

  /**
   * The id must be unique, and should rise with time. A saved run goes on under the id that it had,
   * so it never has two scores.
   */
  public Recorder(Run run, String id, Saves saves) {
    this.run = run;

    this.saves = saves;
    board = new Board(run.game().info(), run.board(), saves);
    checkpoint = new Checkpoint(run.game(), saves);
    Checkpoint.Saved saved = checkpoint.readWithId();
    this.id = saved != null && saved.run().equals(run) ? saved.id() : id;
    counts = !run.board().isEmpty();
  }

  /**
   * From now on the run saves nothing, since a bot, the console or the inspector has had a hand in
   * it.
   */
  public void disqualify() {
    counts = false;
  }

  public boolean counts() {
    return counts;
  }

  @DeterminismExempt("the maps are only compared")
  public void watch(World world) {
    Map<String, Integer> now =
        !counts
            ? reached
            : world.hasState(GameOver.class) ? Map.of() : run.game().checkpoint(world);
    if (now.isEmpty() && !reached.isEmpty()) {
      checkpoint.finish(id);
    } else if (!now.equals(reached)) {
      enterReplacedRun();
      checkpoint.write(run, id, now);
    }
    reached = now;
  }

  /**
   * Enters the score, unless the run can still be continued. Returns whether it is among the best.
   */
  public boolean enter(World world, String name) {
    watch(world);
    int points = run.game().score(world);
    return counts
        && reached.isEmpty()
        && points > 0
        && board.put(new Board.Entry(id, points, name));
  }

  /** A game keeps one unfinished run. The one that makes way still earns what it had scored. */
  private void enterReplacedRun() {
    Checkpoint.Saved old = checkpoint.readWithId();
    if (old != null && !old.id().equals(id) && run.game().info().keepsScores()) {
      int points = run.game().score(old.run().start());
      if (points > 0) {
        new Board(run.game().info(), old.run().board(), saves)
            .put(new Board.Entry(old.id(), points, new Settings(saves).name()));
      }
    }
  }
}
