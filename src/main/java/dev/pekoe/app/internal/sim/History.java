package dev.pekoe.app.internal.sim;

import dev.pekoe.ecs.Snapshot;
import dev.pekoe.ecs.World;
import dev.pekoe.ecs.internal.Held;
import dev.pekoe.input.internal.InputFrame;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * The recent past of a run. Each chapter is a snapshot and the inputs and edits that followed it,
 * so any tick is a restore and at most a second of replay away. Old chapters go when there are too
 * many ticks or too many bytes, and a world too large for one snapshot has no history.
 */
final class History {
  static final double MAX_BYTES = 192.0 * 1024 * 1024;

  /** Only these last ticks may take more than a quarter of the bytes. */
  static final int PROMISED_TICKS = 600;

  static final int MAX_TICKS = 7200;
  private static final int STEP_BYTES = 160;
  private static final int CHAPTERS_BETWEEN_RETRIES = 10;

  /** A tick's input, or an edit made between two ticks. */
  private record Step(@Nullable List<InputFrame> frames, @Nullable Consumer<World> edit) {}

  private static final class Chapter {
    final Snapshot start;
    final List<Step> steps = new ArrayList<>();
    int ticks;

    Chapter(Snapshot start) {
      this.start = start;
    }
  }

  private final World world;
  private final int chapterTicks;
  private final double maxBytes;
  private final List<Chapter> chapters = new ArrayList<>();

  /** How many keep each thing that snapshots share, so that it is counted once. */
  private final IdentityHashMap<Held, Integer> sharers = new IdentityHashMap<>();

  private double bytes;
  private int retryOnTick;

  /** The present: a chapter, and how many of its steps have been taken. */
  private int chapter;

  private int taken;

  History(World world, int chapterTicks, double maxBytes) {
    this.world = world;
    this.chapterTicks = chapterTicks;
    this.maxBytes = maxBytes;
  }

  double bytes() {
    return bytes;
  }

  int earliest() {
    return chapters.isEmpty() ? world.tick() : chapters.get(0).start.tick();
  }

  int latest() {
    return chapters.isEmpty() ? world.tick() : last().start.tick() + last().ticks;
  }

  /** Whether there are recorded ticks after the present. */
  boolean isBehind() {
    return world.tick() < latest();
  }

  /** The frames of the next recorded tick. */
  List<InputFrame> nextFrames() {
    boolean atEnd = taken == chapters.get(chapter).steps.size();
    Step next =
        atEnd ? chapters.get(chapter + 1).steps.get(0) : chapters.get(chapter).steps.get(taken);
    return Objects.requireNonNull(next.frames());
  }

  /** Runs a tick. Frames other than the recorded ones take the place of the recorded future. */
  void advance(List<InputFrame> frames, Consumer<List<InputFrame>> runTick) {
    if (isBehind() && frames.equals(nextFrames())) {
      replayTick(runTick);
      return;
    }
    dropFuture();
    if (chapters.isEmpty() || last().ticks >= chapterTicks) {
      openChapter();
    }
    add(new Step(frames, null));
    runTick.accept(frames);
  }

  /** Runs an edit and notes it. One that throws is undone. */
  void apply(Consumer<World> edit) {
    if (chapters.isEmpty()) {
      openChapter();
    }
    Snapshot before = world.snapshot();
    try {
      edit.accept(world);
    } catch (RuntimeException e) {
      world.restore(before);
      throw e;
    }
    dropFuture();
    add(new Step(null, edit));
  }

  /** Returns false if there is nothing to restore, and so nothing was done. */
  boolean seek(int tick, Consumer<List<InputFrame>> runTick) {
    if (chapters.isEmpty()) {
      return false;
    }
    // Starting before the tick, where possible, brings back its events too.
    chapter = chapters.size() - 1;
    while (chapter > 0 && chapters.get(chapter).start.tick() >= tick) {
      chapter--;
    }
    taken = 0;
    world.restore(chapters.get(chapter).start);
    replayEdits();
    while (world.tick() < tick) {
      replayTick(runTick);
    }
    return true;
  }

  /** Runs the next recorded tick, and the edits that were made on it. */
  private void replayTick(Consumer<List<InputFrame>> runTick) {
    if (taken == chapters.get(chapter).steps.size()) {
      chapter++;
      taken = 0;
    }
    runTick.accept(Objects.requireNonNull(chapters.get(chapter).steps.get(taken++).frames()));
    replayEdits();
  }

  private void replayEdits() {
    List<Step> steps = chapters.get(chapter).steps;
    for (; taken < steps.size(); taken++) {
      Consumer<World> edit = steps.get(taken).edit();
      if (edit == null) {
        return;
      }
      edit.accept(world);
    }
  }

  private void openChapter() {
    if (world.tick() < retryOnTick) {
      return;
    }
    Snapshot start = world.snapshot();
    chapters.add(new Chapter(start));
    count(start.contents(), 1);
    taken = 0;
    trim();
    if (chapters.isEmpty()) {
      // Do not copy it every tick only to throw the copy away.
      retryOnTick = world.tick() + CHAPTERS_BETWEEN_RETRIES * chapterTicks;
    }
  }

  private void add(Step step) {
    if (!chapters.isEmpty()) {
      last().steps.add(step);
      last().ticks += step.frames() == null ? 0 : 1;
      bytes += STEP_BYTES;
      taken++;
      trim();
    }
  }

  private void trim() {
    while (!chapters.isEmpty()
        && (bytes > maxBytes
            || latest() - earliest()
                >= (bytes > maxBytes / 4 ? PROMISED_TICKS : MAX_TICKS) + chapterTicks)) {
      drop(0);
    }
    chapter = chapters.size() - 1;
  }

  void dropFuture() {
    while (chapters.size() > chapter + 1) {
      drop(chapters.size() - 1);
    }
    while (!chapters.isEmpty() && last().steps.size() > taken) {
      Step step = last().steps.remove(last().steps.size() - 1);
      last().ticks -= step.frames() == null ? 0 : 1;
      bytes -= STEP_BYTES;
    }
  }

  private void drop(int number) {
    Chapter dropped = chapters.remove(number);
    bytes -= (double) STEP_BYTES * dropped.steps.size();
    count(dropped.start.contents(), -1);
  }

  private void count(Held held, int change) {
    bytes += change * held.bytes();
    for (Held shared : held.shared()) {
      int before = sharers.getOrDefault(shared, 0);
      if (before + change == 0) {
        sharers.remove(shared);
      } else {
        sharers.put(shared, before + change);
      }
      if (before == 0 || before + change == 0) {
        count(shared, change);
      }
    }
  }

  private Chapter last() {
    return chapters.get(chapters.size() - 1);
  }
}
