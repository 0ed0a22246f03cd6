package dev.pekoe.web.internal.screens;

import dev.pekoe.app.Game;
import dev.pekoe.app.internal.listing.Mode;
import dev.pekoe.app.internal.shell.bindings.Bindings;
import dev.pekoe.app.internal.shell.flow.Navigation;
import dev.pekoe.app.internal.shell.flow.Screen;
import dev.pekoe.app.internal.shell.flow.ScreenStack;
import dev.pekoe.app.internal.shell.saves.PlayerData;
import dev.pekoe.app.internal.shell.saves.SavedRun;
import dev.pekoe.app.internal.shell.saves.SavedRuns;
import dev.pekoe.internal.Lists;
import dev.pekoe.web.internal.assets.AssetCache;
import dev.pekoe.web.internal.assets.MenuPictures;
import dev.pekoe.web.internal.dom.Dom;
import dev.pekoe.web.internal.dom.FirstScreen;
import dev.pekoe.web.internal.menu.MenuChoice;
import dev.pekoe.web.internal.menu.MenuLayout;
import dev.pekoe.web.internal.menu.MenuNode;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.dom.html.HTMLElement;

/** Shows the menu that {@link MenuLayout} describes, and acts on its buttons. */
public final class FrontPage {
  private final ScreenLayer layer;
  private final ScreenStack screens;
  private final Navigation navigation;
  private final MenuLayout layout;
  private final PlayerData data;
  private final AssetCache library;

  public FrontPage(
      ScreenLayer layer,
      ScreenStack screens,
      Navigation navigation,
      MenuLayout layout,
      PlayerData data,
      AssetCache library) {
    this.layer = layer;
    this.screens = screens;
    this.navigation = navigation;
    this.layout = layout;
    this.data = data;
    this.library = library;
  }

  /** Leaves each game's saved runs described for the menu that the next visit starts with. */
  public void keepNotes() {
    if (FirstScreen.hasMenu()) {
      layout.listed.forEach(this::savedNote);
    }
  }

  void show(List<String> problems) {
    HTMLElement screen = layer.openEmpty();
    add(screen, layout.menu(problems, this::savedNote));
    layer.addExtras(Screen.Kind.FRONT, screen);
    SettingsCard.useForFullscreen(screen.querySelector(".fullscreen"));
    screen.querySelector(".first").focus();
  }

  private void add(HTMLElement parent, MenuNode node) {
    if (node.tag.equals(MenuNode.PICTURE)) {
      MenuPictures.add(parent, library, node.text);
      return;
    }
    HTMLElement element =
        node.tag.equals("button")
            ? Dom.button(parent, node.text, () -> choose(node.choice))
            : Dom.add(parent, node.tag, "", node.text);
    node.attributes.forEach(element::setAttribute);
    node.children.forEach(child -> add(element, child));
    if (element.getClassName().equals("preview")) {
      Dom.on(
          parent,
          "click",
          () -> ((HTMLElement) parent.getParentNode()).querySelector(".first").click());
    }
  }

  private void choose(@Nullable MenuChoice choice) {
    if (choice == null) {
      return;
    }
    Game game = choice.game();
    Mode mode = choice.mode();
    if (game == null) {
      screens.open(Screen.of(choice.screen()));
    } else if (mode != null) {
      navigation.start(game.info(), mode);
    } else if (choice.screen() == Screen.Kind.RESUMING) {
      resume(new SavedRuns(game, data).all());
    } else {
      screens.open(Screen.of(choice.screen(), new Bindings(game.info(), data.saves())));
    }
  }

  /** Another tab may just have finished the run. The menu is then shown without it. */
  private void resume(List<SavedRun> saved) {
    if (saved.isEmpty()) {
      screens.changed();
    } else {
      navigation.resume(saved.get(0));
    }
  }

  private String savedNote(Game game) {
    List<SavedRun> saved = new SavedRuns(game, data).all();
    String note = saved.isEmpty() ? "" : describe(saved);
    FirstScreen.keepNote(game.info().id(), note);
    return note;
  }

  /** Choosing one of the other modes offers to continue its run. */
  private static String describe(List<SavedRun> saved) {
    List<String> others = new ArrayList<>();
    Lists.slice(saved, 1, saved.size()).forEach(run -> others.add(run.label()));
    return "Saved: "
        + saved.get(0).describe()
        + (others.isEmpty() ? "" : " Also saved: " + String.join(", ", others) + ".");
  }
}
