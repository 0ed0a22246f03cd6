package dev.pekoe.app.internal.runtime.replay;

import dev.pekoe.app.Excerpt;
import dev.pekoe.app.Session;
import dev.pekoe.app.internal.runtime.RunConfig;
import dev.pekoe.assets.AssetManager;
import dev.pekoe.ecs.World;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The other runs that a game in the page can draw beside the player's. A world's service. */
public final class Ghosts {
  /** Enough for every ghost of one level. */
  private static final int MOST_KEPT = 4;

  /** Finds a player's best excerpts. */
  public interface Source {
    /** Gives it some time later, or never if there is none. */
    void findBest(Map<String, Integer> options, Consumer<ReplayFile> found);
  }

  private static final class Slot {
    final String name;
    @Nullable ReplayPlayer replayPlayer;
    @Nullable ExcerptRecorder recording;

    Slot(String name) {
      this.name = name;
    }
  }

  private final RunConfig start;
  private final Session own;
  private final Source source;
  private final Supplier<BooleanSupplier> slices;
  private final List<Slot> slots = new ArrayList<>();
  private @Nullable ReplayPlayer rival;

  public Ghosts(RunConfig start, Session own, Source source, Supplier<BooleanSupplier> slices) {
    this.slices = slices;
    this.start = start;
    this.own = own;
    this.source = source;
  }

  /** Null where there are none, as on the JVM and in the viewer. Throws if a system asks. */
  public static @Nullable Ghosts of(World world) {
    Ghosts ghosts = world.hasService(Ghosts.class) ? world.service(Ghosts.class) : null;
    if (ghosts != null && ghosts.own.simulation().isTicking()) {
      throw new IllegalStateException(
          "A ghost is for drawing only. Rules that read one could not be replayed, so ask for it in"
              + " draw");
    }
    return ghosts;
  }

  public void race(ReplayBody replayBody) {
    rival = replayPlayerOf(replayBody);
  }

  /** Has a paused run drawn again, since a ghost has more to show. */
  private void redraw() {
    own.simulation().markChanged();
  }

  public @Nullable ReplayPlayer rival() {
    return rival;
  }

  public @Nullable ReplayPlayer best(Map<String, Integer> options) {
    return find(nameOf(options), slot -> source.findBest(options, file -> fill(slot, file)))
        .replayPlayer;
  }

  /** The player has a new best. */
  public void forgetBest(Map<String, Integer> options) {
    slots.removeIf(slot -> slot.name.equals(nameOf(options)));
    redraw();
  }

  /** Each call records a little more of the excerpt, and gives null until that is done. */
  public @Nullable ReplayPlayer performed(String name, Supplier<@Nullable Excerpt> excerpt) {
    Slot slot =
        find(
            "performed " + name,
            fresh -> {
              Excerpt run = excerpt.get();
              fresh.recording = run == null ? null : new ExcerptRecorder(start, run);
            });
    ExcerptRecorder recording = slot.recording;
    if (recording != null && recording.goOn(slice())) {
      slot.recording = null;
      fill(slot, recording.finished().finish(name, 0, ReplayHeader.BOT));
    }
    return slot.replayPlayer;
  }

  /** Starts a slice of time that a ghost may take from one frame. It is true until that is up. */
  public BooleanSupplier slice() {
    // The work may go on in the next frame, even if the game is paused.
    redraw();
    return slices.get();
  }

  private Slot find(String name, Consumer<Slot> load) {
    for (Slot slot : slots) {
      if (slot.name.equals(name)) {
        return slot;
      }
    }
    if (slots.size() == MOST_KEPT) {
      slots.remove(0);
    }
    Slot slot = new Slot(name);
    slots.add(slot);
    load.accept(slot);
    return slot;
  }

  /** One that would not play as it was recorded stays where it is kept, and is no ghost. */
  private void fill(Slot slot, ReplayFile file) {
    if (file.whyNot(own.info()).isEmpty()) {
      ReplayPlayer replayPlayer = replayPlayerOf(file.open(own.game()));
      if (file.engine != ReplayFile.ENGINE) {
        replayPlayer.check(Integer.MAX_VALUE, () -> true);
      }
      slot.replayPlayer = replayPlayer.checker.problem().isEmpty() ? replayPlayer : null;
      redraw();
    }
  }

  private String nameOf(Map<String, Integer> options) {
    return RunConfig.writeOptions(own.info(), options);
  }

  private ReplayPlayer replayPlayerOf(ReplayBody replayBody) {
    return new ReplayPlayer(replayBody, replayBody.run.begin(AssetManager.of(own.world())));
  }
}
