package dev.pekoe.app.internal.shell.saves;

import dev.pekoe.ecs.World;
import org.jspecify.annotations.Nullable;

/**
 * A run's claim on the place where its mode's saved run is stored.
 *
 * <p>A mode has one saved run, which tabs share. This run writes over only the save that it came
 * from or last wrote. Any other is a rival, and stays until the player says otherwise.
 */
final class RunSlot {
  /** Whether the player has chosen to keep the rival. */
  boolean yielded;

  private final SavedRuns runs;
  private final String board;
  private final World world;
  private @Nullable SavedRun own;
  private int ownTick;

  /** {@code from} is the save that the run continues, if any. */
  RunSlot(SavedRuns runs, String board, World world, @Nullable SavedRun from) {
    this.runs = runs;
    this.board = board;
    this.world = world;
    own = from != null && from.isSameAs(runs.ofBoard(board)) ? from : null;
  }

  /** Whether the run has a save of its own, even if another tab has since replaced it. */
  boolean isClaimed() {
    return own != null;
  }

  /** Whether what is stored is still this run's save. */
  boolean isHeld() {
    return own != null && own.isSameAs(runs.ofBoard(board));
  }

  /** Whether it has not moved since it was saved. Whoever took that save on then answers for it. */
  boolean isAsSaved() {
    return own != null && world.tick() == ownTick;
  }

  /** Notes that the world is at the moment of the run's save. */
  void arrive() {
    ownTick = world.tick();
  }

  /** What is stored, unless that is this run's own or the player has chosen to keep it. */
  @Nullable SavedRun rival() {
    SavedRun saved = yielded ? null : runs.ofBoard(board);
    return saved == null || saved.isSameAs(own) ? null : saved;
  }

  /** Treats another tab's save as this run's own. */
  void adopt(SavedRun saved) {
    own = saved;
  }

  void write(SavedRun saved) {
    runs.write(saved);
    own = saved;
    ownTick = world.tick();
  }

  /** Removes the run's save, once the item of its score is safe in storage. */
  void release(String scoreItem) {
    if (isHeld()) {
      runs.remove(board, scoreItem);
    }
    own = null;
  }

  /** The name of the item that the run is saved in, or would be if the player left now. */
  String itemName() {
    return isHeld() ? runs.nameOf(board) : runs.nameInTab();
  }
}
