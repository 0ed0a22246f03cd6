package dev.pekoe.arcade.elevenses.editor;

import dev.pekoe.arcade.elevenses.model.Course;
import dev.pekoe.arcade.elevenses.model.Track;
import dev.pekoe.editor.Draft;
import dev.pekoe.editor.Workbench;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** The track that is being edited, with its undo history and its draft. */
final class Document {
  private static final int MOST_UNDOS = 1000;

  private final Workbench workbench;
  private final List<Track> undos = new ArrayList<>();
  private final List<Track> redos = new ArrayList<>();

  /** As of the last finished change. */
  private Course settled = GroundEdits.courseOf(NewTrack.titled(""));

  /** The same, with the change that a drag is in the middle of. */
  private Course shown = settled;

  private Usage usage = Usage.of(settled.track());
  private @Nullable Draft draft;
  private String lastSeries = "";
  private String refusal = "";

  Document(Workbench workbench) {
    this.workbench = workbench;
  }

  /** Starts on another track. Without a draft, its first change makes one. */
  void open(Track track, @Nullable Draft saved) {
    undos.clear();
    redos.clear();
    draft = saved;
    if (saved != null) {
      workbench.workOn(saved);
    }
    settle(track);
  }

  Course course() {
    return shown;
  }

  Track track() {
    return shown.track();
  }

  Course settled() {
    return settled;
  }

  Usage usage() {
    return usage;
  }

  @Nullable Draft draft() {
    return draft;
  }

  boolean isUnsaved() {
    return draft != null && !workbench.isStored(draft);
  }

  /** Why the last change was not made, or nothing. */
  String refusal() {
    return refusal;
  }

  /** Shows a change without making it. Past a limit it returns false, and the last one stays. */
  boolean preview(Supplier<Track> change) {
    try {
      show(change.get());
      refusal = "";
    } catch (IllegalArgumentException pastLimit) {
      refusal =
          "No room. "
              + String.valueOf(pastLimit.getMessage()).replace(", but is ", ", and this makes ")
              + ".";
    }
    return refusal.isEmpty();
  }

  /** Takes back a preview. */
  void revert() {
    shown = settled;
    usage = Usage.of(settled.track());
    refusal = "";
  }

  /** Makes the previewed change, as one step of the history. */
  void commit() {
    if (!track().equals(settled.track())) {
      if (undos.size() == MOST_UNDOS) {
        undos.remove(0);
      }
      undos.add(settled.track());
      redos.clear();
      String why = refusal;
      save(track());
      refusal = why;
    }
  }

  /** Returns false if it would pass a limit. */
  boolean apply(UnaryOperator<Track> change) {
    revert();
    boolean made = preview(() -> change.apply(settled.track()));
    commit();
    return made;
  }

  /**
   * Changes in a row with the same name, as from one slider, are one step. Each starts from the
   * track as it was before the first.
   */
  void apply(String series, UnaryOperator<Track> change) {
    if (!series.equals(lastSeries)) {
      Track before = settled.track();
      apply(change);
      lastSeries = before.equals(track()) ? "" : series;
    } else if (preview(() -> change.apply(undos.get(undos.size() - 1)))) {
      save(track());
      lastSeries = series;
    }
  }

  boolean canUndo() {
    return !undos.isEmpty();
  }

  boolean canRedo() {
    return !redos.isEmpty();
  }

  void undo() {
    travel(undos, redos);
  }

  void redo() {
    travel(redos, undos);
  }

  private void travel(List<Track> from, List<Track> to) {
    if (!from.isEmpty()) {
      to.add(settled.track());
      save(from.remove(from.size() - 1));
    }
  }

  private void save(Track track) {
    draft = workbench.save(draft, track.toBytes());
    settle(track);
  }

  private void settle(Track track) {
    show(track);
    settled = shown;
    lastSeries = "";
    refusal = "";
  }

  private void show(Track track) {
    if (!track.equals(shown.track())) {
      shown = GroundEdits.courseOf(track);
      usage = Usage.of(track);
    }
  }
}
