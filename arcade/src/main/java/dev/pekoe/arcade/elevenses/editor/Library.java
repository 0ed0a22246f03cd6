package dev.pekoe.arcade.elevenses.editor;

import dev.pekoe.arcade.elevenses.model.Track;
import dev.pekoe.editor.Draft;
import dev.pekoe.editor.Workbench;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Opens, copies and deletes the player's tracks. */
final class Library {
  private static final String NEW_TITLE = "My track";

  private final Workbench workbench;
  private final Editing editing;
  private final Document document;

  /** The screen's size is not known until the page has shown the editor. */
  private boolean unframed;

  Library(Workbench workbench, Editing editing) {
    this.workbench = workbench;
    this.editing = editing;
    document = editing.document;
  }

  /** Null if this version cannot read it. It is then left as it is. */
  static @Nullable Track read(Draft draft) {
    try {
      return Track.read(draft.bytes());
    } catch (IllegalArgumentException unreadable) {
      return null;
    }
  }

  static String titleOf(Track track) {
    return track.title().isBlank() ? "Untitled" : track.title();
  }

  void open(Track track, @Nullable Draft draft) {
    editing.setMode(track.contraptions().isEmpty() ? Mode.DRAW : Mode.MOVE);
    document.open(track, draft);
    unframed = true;
  }

  /** Shows the start of a track that has just been opened. */
  void frame() {
    if (unframed) {
      unframed = false;
      editing.camera.showStart(document.course());
    }
  }

  /** Opens a draft, or a new track in place of none or of one that cannot be read. */
  void open(@Nullable Draft draft) {
    Track track = draft == null ? null : read(draft);
    if (track == null) {
      startNew();
    } else {
      open(track, draft);
    }
  }

  void startNew() {
    open(NewTrack.titled(unusedTitle(NEW_TITLE)), null);
  }

  void duplicate() {
    Track copy = document.track().withTitle(unusedTitle(titleOf(document.track())));
    document.open(copy, workbench.save(null, copy.toBytes()));
  }

  void deleteOpen() {
    workbench.delete(Objects.requireNonNull(document.draft()));
    open(workbench.current());
  }

  /** With a number after it, if a draft has it already. */
  private String unusedTitle(String wanted) {
    List<String> used = new ArrayList<>();
    for (Draft draft : workbench.drafts()) {
      Track track = read(draft);
      used.add(track == null ? "" : track.title());
    }
    String title = wanted;
    for (int number = 2; used.contains(title); number++) {
      String suffix = " " + number;
      int room = Math.min(wanted.length(), Track.LONGEST_TITLE - suffix.length());
      title = NewTrack.cleanTitle(wanted.substring(0, room)) + suffix;
    }
    return title;
  }
}
