package dev.pekoe.web.internal.replay;

import dev.pekoe.app.internal.runtime.replay.ReplayFile;
import dev.pekoe.app.internal.runtime.replay.ReplayHeader;
import dev.pekoe.app.internal.runtime.replay.ReplayText;
import dev.pekoe.ui.Numerals;
import dev.pekoe.web.internal.dom.Browser;
import dev.pekoe.web.internal.dom.Clipboard;
import dev.pekoe.web.internal.dom.Dom;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.teavm.jso.dom.html.HTMLElement;

/** The buttons that send a replay on, as a link or as a file, with a line that says how it went. */
final class ShareButtons {
  /** The shortest limit among the common chats. */
  private static final int LONGEST_FOR_CHAT = 2000;

  /** Well inside what browsers take in an address. */
  private static final int LONGEST_LINK = 200_000;

  private final Supplier<ReplayFile> replay;
  private final HTMLElement row;
  private final HTMLElement note;

  ShareButtons(HTMLElement parent, Supplier<ReplayFile> replay) {
    this.replay = replay;
    row = Dom.add(parent, "div", "row quiet");
    Dom.add(row, "span", "note", "Replay");
    note = Dom.add(parent, "p", "note shared");
    note.setAttribute("role", "status");
  }

  /** For a card on which sharing is the point. */
  ShareButtons prominent() {
    Dom.clear(row);
    row.setClassName("row share");
    return this;
  }

  /** A button whose refusal, such as that the run was edited, goes on the line. */
  ShareButtons add(String label, Consumer<ReplayFile> action) {
    Dom.button(
        row,
        label,
        () -> {
          try {
            action.accept(replay.get());
          } catch (IllegalStateException | IllegalArgumentException e) {
            note.setTextContent(String.valueOf(e.getMessage()));
          }
        });
    return this;
  }

  void addCopyAndSave() {
    add("Copy link", this::copy).add("Save file", this::save);
  }

  private void copy(ReplayFile file) {
    String link = Browser.bareAddress() + ReplayText.FRAGMENT + file.toText();
    if (link.length() > LONGEST_LINK) {
      note.setTextContent("This run is too long for a link. Save it as a file instead.");
      return;
    }
    String advice =
        link.length() > LONGEST_FOR_CHAT
            ? " At "
                + Numerals.grouped(link.length())
                + " characters it is too long for most chats, so send the file there."
            : Browser.hasPublicAddress()
                ? ""
                : " Whoever gets it can paste it under Replays, in the game's menu.";
    Clipboard.copy(link, note, "Link copied." + advice);
  }

  private void save(ReplayFile file) {
    ReplayHeader header = file.header;
    String name =
        header.game() + "-" + Numerals.date(header.date()) + "-" + header.points() + ".pekoe";
    Browser.download(name, file.toText() + "\n");
    note.setTextContent("Saved as " + name + ". Drop it on this page to watch it.");
  }
}
