package dev.pekoe.app.internal.runtime.sim;

import dev.pekoe.audio.AudioManager;
import dev.pekoe.ecs.Snapshot;
import dev.pekoe.ecs.World;
import dev.pekoe.input.internal.InputFrame;
import dev.pekoe.math.Maths;
import dev.pekoe.ui.Highlight;
import java.util.ArrayList;
import java.util.List;
import java.util.function.DoubleConsumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Keeps a run's {@link Highlight}, and plays it again. A highlight is named only after it has
 * begun, so a segment is started every half second, and dropped unless the game comes to want it.
 * Its ticks are run again, so the effects play too.
 */
public final class HighlightRecorder {
  private static final double SECONDS_BETWEEN_SEGMENTS = 0.5;
  private static final int RECENT_SEGMENTS = 12;
  private static final double LONGEST_SECONDS = 10;

  /** The one before the newest serves if a rewind takes the newest back. */
  private static final int KEPT_SEGMENTS = 2;

  private static final double SLOW_MOTION = 0.4;
  private static final double LONGEST_FRAME_MS = 100;

  /** A copy of what is kept for the highlight that begins on {@code fromTick}. */
  public record Clip(int fromTick, Snapshot start, List<List<InputFrame>> inputs) {}

  private record Kept(int fromTick, Segment segment) {}

  private final Simulation simulation;
  private final World world;
  private final Function<World, @Nullable Highlight> wanted;
  private final List<Segment> recent = new ArrayList<>();
  private final List<Kept> kept = new ArrayList<>();
  private int nextTick;

  /** Where the showing stands, and its ticks so far, with the share of the next that is due. */
  private @Nullable Snapshot shown;

  private double played;
  private double shownAtMs;

  public HighlightRecorder(Simulation simulation, Function<World, @Nullable Highlight> wanted) {
    this.simulation = simulation;
    this.wanted = wanted;
    world = simulation.world;
    simulation.onInput(this::record);
  }

  /** Null if the game names none, or if its ticks are gone. */
  public @Nullable Highlight highlight() {
    Highlight highlight = wanted.apply(world);
    return highlight != null && segmentOf(highlight) != null ? highlight : null;
  }

  /**
   * Has the highlight drawn as it is at a time, round and round. The drawing is given how far it is
   * through the last tick. Afterwards the world is as it was.
   */
  public void show(Highlight highlight, double nowMs, DoubleConsumer draw) {
    Segment segment = segmentOf(highlight);
    if (segment == null) {
      return;
    }
    Snapshot present = world.snapshot();
    int length = Math.min(segment.length(), highlight.toTick() - segment.startTick());
    double seconds = Maths.clamp(nowMs - shownAtMs, 0, LONGEST_FRAME_MS) / 1000;
    shownAtMs = nowMs;
    played += SLOW_MOTION * seconds / world.dt();
    if (shown == null || played >= length) {
      shown = segment.start;
      played = 0;
      simulation.silence();
    }
    world.restore(shown);
    try {
      while (world.tick() - segment.startTick() < Math.min(length, played)) {
        simulation.tick(segment.framesAfter(world.tick()), TickMode.SHOW);
        // Sounds that came round and round would soon grate.
        AudioManager.of(world).drain();
        shown = world.snapshot();
      }
      draw.accept(1 + played - (world.tick() - segment.startTick()));
    } finally {
      simulation.restore(present);
    }
  }

  /** Whether its newest segment starts on a tick. */
  public boolean hasSegmentFrom(int tick) {
    return !recent.isEmpty() && last().startTick() == tick;
  }

  /** What is kept, for the snapshot of a saved run. */
  public List<Clip> clips() {
    List<Clip> clips = new ArrayList<>();
    for (Kept each : kept) {
      clips.add(new Clip(each.fromTick, each.segment.start, each.segment.inputs()));
    }
    return clips;
  }

  /** Keeps only these clips, when a run goes on from a snapshot. */
  public void skipTo(List<Clip> clips) {
    recent.clear();
    kept.clear();
    for (Clip clip : clips) {
      Segment segment = new Segment(clip.start);
      clip.inputs.forEach(segment::add);
      kept.add(new Kept(clip.fromTick, segment));
    }
  }

  private void record(List<InputFrame> frames) {
    int tick = world.tick();
    if (tick != nextTick) {
      // The inspector has gone back, so what follows may be another future.
      recent.clear();
      kept.removeIf(each -> each.segment.endTick() > tick);
    }
    nextTick = tick + 1;
    shown = null;
    if (recent.isEmpty() || last().length() * world.dt() >= SECONDS_BETWEEN_SEGMENTS) {
      recent.add(new Segment(world.snapshot()));
    }
    if (recent.size() > RECENT_SEGMENTS) {
      recent.remove(0);
    }
    Highlight highlight = wanted.apply(world);
    if (highlight != null
        && kept.stream().noneMatch(each -> each.fromTick == highlight.fromTick())) {
      keep(highlight.fromTick());
    }
    recent.forEach(segment -> extend(segment, tick, frames));
    kept.forEach(each -> extend(each.segment, tick, frames));
  }

  private void keep(int fromTick) {
    Segment best = recent.get(0);
    for (Segment segment : recent) {
      best = segment.startTick() <= fromTick ? segment : best;
    }
    kept.add(new Kept(fromTick, best));
    if (kept.size() > KEPT_SEGMENTS) {
      kept.remove(0);
    }
  }

  private void extend(Segment segment, int tick, List<InputFrame> frames) {
    if (segment.endTick() == tick && segment.length() * world.dt() < LONGEST_SECONDS) {
      segment.add(frames);
    }
  }

  private Segment last() {
    return recent.get(recent.size() - 1);
  }

  private @Nullable Segment segmentOf(Highlight highlight) {
    for (Kept each : kept) {
      if (each.fromTick == highlight.fromTick()) {
        return each.segment.startTick() < highlight.toTick() ? each.segment : null;
      }
    }
    return null;
  }
}
