package dev.pekoe.web.internal.features;

import dev.pekoe.app.Game;
import dev.pekoe.app.internal.listing.Listing;
import dev.pekoe.app.internal.shell.bindings.Devices;
import dev.pekoe.app.internal.shell.flow.Flow;
import dev.pekoe.app.internal.shell.flow.Host;
import dev.pekoe.app.internal.shell.flow.Navigation;
import dev.pekoe.app.internal.shell.saves.PlayerData;
import dev.pekoe.web.internal.assets.AssetCache;
import dev.pekoe.web.internal.console.ConsoleApi;
import dev.pekoe.web.internal.screens.FileTransfers;
import dev.pekoe.web.internal.screens.ScreenLayer;
import java.util.List;
import java.util.function.Predicate;
import org.teavm.jso.dom.html.HTMLElement;

/**
 * The parts that a feature is put together from. Only the class that installs one takes this, and
 * it hands each of its own classes what that needs.
 *
 * @param games the site's games
 * @param data what is kept for the player
 * @param host the browser
 * @param flow which run and screen are up
 * @param navigation the address
 * @param devices which kind of device is in use
 * @param library the art and sound
 * @param layer where cards go
 * @param room the element that holds the canvas and what is beside it
 * @param files takes the files that the player drops or chooses
 * @param console {@code window.pekoe}
 * @param everyFrame what is run after each frame
 * @param onArrival what is run once, when the page has shown what its address names
 */
public record PageParts(
    List<Game> games,
    PlayerData data,
    Host host,
    Flow flow,
    Navigation navigation,
    Devices devices,
    AssetCache library,
    ScreenLayer layer,
    HTMLElement room,
    FileTransfers files,
    ConsoleApi console,
    List<Runnable> everyFrame,
    List<Runnable> onArrival) {
  public boolean hasGame(Predicate<Listing> test) {
    for (Game game : games) {
      if (test.test(game.info().listing())) {
        return true;
      }
    }
    return false;
  }
}
