package dev.pekoe.web.internal.screens;

import dev.pekoe.app.GameInfo;
import dev.pekoe.app.internal.listing.Listing;
import dev.pekoe.app.internal.shell.saves.SavedProgress;
import dev.pekoe.app.internal.shell.saves.Saves;
import dev.pekoe.ui.HelpEntry;
import dev.pekoe.web.internal.assets.AssetCache;
import dev.pekoe.web.internal.assets.MenuPictures;
import dev.pekoe.web.internal.dom.Dom;
import java.util.List;
import org.teavm.jso.dom.html.HTMLElement;

/** The parts of a game's help that grow with the player's progress. */
public final class HelpLists {
  private final Saves saves;
  private final AssetCache library;

  public HelpLists(Saves saves, AssetCache library) {
    this.saves = saves;
    this.library = library;
  }

  void addTo(HTMLElement card, GameInfo info) {
    for (Listing.HelpList part : info.listing().helpLists) {
      List<HelpEntry> entries = part.entries().apply(new SavedProgress(info, saves).read());
      if (!entries.isEmpty()) {
        Dom.add(card, "h2", "", part.heading());
        HTMLElement list = Dom.add(card, "ul", "entries");
        entries.forEach(entry -> add(Dom.add(list, "li", ""), entry));
      }
    }
  }

  private void add(HTMLElement item, HelpEntry entry) {
    // Help opens from the front page too, where a game's art may not have been fetched.
    if (library.manager.isLoaded(entry.icon())) {
      MenuPictures.add(item, library, entry.icon());
    }
    Dom.add(item, "b", "", entry.name());
    Dom.add(item, "span", "", entry.text());
  }
}
