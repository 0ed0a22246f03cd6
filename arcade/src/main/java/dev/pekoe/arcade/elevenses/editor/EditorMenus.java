package dev.pekoe.arcade.elevenses.editor;

import dev.pekoe.arcade.elevenses.model.Contraption;
import dev.pekoe.arcade.elevenses.model.ContraptionKind;
import dev.pekoe.arcade.elevenses.model.Load;
import dev.pekoe.arcade.elevenses.model.Place;
import dev.pekoe.arcade.elevenses.model.Track;
import dev.pekoe.arcade.elevenses.model.Tracks;
import dev.pekoe.editor.Draft;
import dev.pekoe.editor.Tool;
import dev.pekoe.editor.Workbench;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The editor's cards: the contraptions, the track's details, and the tracks to open. */
final class EditorMenus {
  /** A larger track leaves too little of a chat's 2,000 characters for a run. */
  private static final int MOST_BYTES_FOR_CHAT = 800;

  private final Workbench workbench;
  private final Editing editing;
  private final Document document;
  private final Library library;

  EditorMenus(Workbench workbench, Editing editing, Library library) {
    this.workbench = workbench;
    this.editing = editing;
    this.library = library;
    document = editing.document;
  }

  private void show(String title, Supplier<List<Tool>> tools) {
    editing.cancel();
    workbench.showCard(title, tools);
  }

  /** A button that also closes the card. */
  private Tool.Button choice(String label, Runnable press) {
    return new Tool.Button(
        label,
        () -> {
          workbench.closeCard();
          press.run();
        });
  }

  void showContraptions() {
    Place place = document.track().place();
    List<Tool> tools = new ArrayList<>();
    for (ContraptionKind kind : ContraptionKind.values()) {
      Contraption model = kind.at(0, 0);
      tools.add(
          choice(kind.label, () -> editing.startAdding(model))
              .withPicture(graphics -> Pictures.contraption(graphics, place, kind)));
    }
    tools.add(new Tool.Heading("Limits"));
    tools.addAll(document.usage().ofContraptions());
    show("Add a contraption", () -> tools);
  }

  void showDetails() {
    show("Title, place and load", this::details);
  }

  private List<Tool> details() {
    Track track = document.track();
    List<Tool> tools = new ArrayList<>();
    tools.add(
        new Tool.Field(
            "Title",
            track.title(),
            Track.LONGEST_TITLE,
            typed -> document.apply("title", it -> it.withTitle(NewTrack.cleanTitle(typed)))));
    tools.add(new Tool.Heading("Place"));
    for (Place place : Place.values()) {
      tools.add(
          new Tool.Button(place.label, () -> document.apply(it -> it.withPlace(place)))
              .withPicture(graphics -> Pictures.place(graphics, place))
              .chosen(place == track.place()));
    }
    tools.add(new Tool.Heading("Load"));
    for (Load load : Load.values()) {
      tools.add(
          new Tool.Button(load.label, () -> document.apply(it -> it.withLoad(load)))
              .withPicture(graphics -> Pictures.load(graphics, load))
              .chosen(load == track.load()));
    }
    tools.add(new Tool.Heading("Limits"));
    tools.addAll(document.usage().meters());
    tools.add(
        new Tool.Note(
            track.toBytes().length <= MOST_BYTES_FOR_CHAT
                ? "It is small enough to send as a link in a chat."
                : "It is large, so its link may be too long for a chat. You can send it as a file.",
            false));
    return tools;
  }

  void showTracks() {
    List<Tool> tools = new ArrayList<>();
    tools.add(choice("New track", library::startNew).withIcon(Icons.DRAW));
    tools.add(choice("Copy this track", library::duplicate).withIcon(Icons.COPY));
    tools.add(
        new Tool.Button("Delete this track", this::confirmDelete)
            .withIcon(Icons.DELETE)
            .enabled(document.draft() != null));
    tools.add(new Tool.Heading("Your tracks"));
    List<Draft> drafts = workbench.drafts();
    if (drafts.isEmpty()) {
      tools.add(new Tool.Note("None yet. A track is saved here as soon as you change it.", false));
    }
    drafts.forEach(draft -> tools.add(buttonFor(draft)));
    tools.add(new Tool.Heading("Start from one of the game's"));
    for (int number = 1; number <= Tracks.COUNT; number++) {
      Track track = Tracks.get(number);
      tools.add(buttonFor(number + ". " + track.title(), track, null));
    }
    show("Tracks", () -> tools);
  }

  private Tool buttonFor(Draft draft) {
    Track track = Library.read(draft);
    if (track == null) {
      return new Tool.Button("Damaged, or from a newer Elevenses", () -> {}).enabled(false);
    }
    Draft open = document.draft();
    return open != null && open.id().equals(draft.id())
        ? choice(Library.titleOf(track), () -> {})
            .withPicture(graphics -> Pictures.track(graphics, track))
            .chosen(true)
        : buttonFor(Library.titleOf(track), track, draft);
  }

  private Tool buttonFor(String label, Track track, @Nullable Draft draft) {
    return choice(label, () -> library.open(track, draft))
        .withPicture(graphics -> Pictures.track(graphics, track));
  }

  private void confirmDelete() {
    List<Tool> tools =
        List.of(
            new Tool.Note(Library.titleOf(document.track()), false),
            new Tool.Button("Keep it", this::showTracks),
            choice("Delete it for good", library::deleteOpen).withIcon(Icons.DELETE));
    show("Delete this track?", () -> tools);
  }
}
