package dev.pekoe.web.internal.screens;

import dev.pekoe.app.internal.shell.flow.Flow;
import dev.pekoe.app.internal.shell.flow.Screen;
import dev.pekoe.app.internal.shell.flow.ScreenStack;
import java.util.ArrayList;
import java.util.List;

/** Builds the screen that the flow has up, and puts the focus back where the player left it. */
public final class Cards {
  private final ScreenLayer layer;
  private final ScreenStack screens;
  private final FrontPage front;
  private final GameCards game;
  private final SettingsCard settings;
  private final ControlsCard controls;
  private final ScoresCard scores;

  /** For each screen under the top one, the control that opened the next. */
  private final List<Integer> openers = new ArrayList<>();

  private int cover;

  public Cards(
      ScreenLayer layer,
      Flow flow,
      FrontPage front,
      GameCards game,
      SettingsCard settings,
      ControlsCard controls,
      ScoresCard scores) {
    this.layer = layer;
    screens = flow.screens;
    this.front = front;
    this.game = game;
    this.settings = settings;
    this.controls = controls;
    this.scores = scores;
  }

  public void show() {
    int focused = layer.used();
    if (cover != screens.covers()) {
      cover = screens.covers();
      openers.clear();
      focused = -1;
    } else if (openers.size() < screens.depth()) {
      openers.add(focused);
      focused = -1;
    }
    while (openers.size() > screens.depth()) {
      focused = openers.remove(openers.size() - 1);
    }
    if (!layer.buildByExtras(screens.top())) {
      build(screens.top());
    }
    layer.focus(focused);
  }

  public void refresh() {
    layer.refresh();
  }

  private void build(Screen screen) {
    switch (screen.kind()) {
      case PLAY -> layer.hide();
      case FRONT -> front.show(screen.messages());
      case PAUSE -> game.showPause();
      case DIALOG -> game.showDialog();
      case END -> game.showEnd();
      case ERROR -> game.showError(screen.messages().get(0));
      case RESUMING -> game.showResuming();
      case REPLACE -> game.showReplace();
      case PRUNE -> game.showPrune();
      case HELP -> controls.showHelp(screen.game());
      case SETTINGS -> settings.show(screen);
      case SCORES -> scores.show(screen.game().info);
      case SEATS -> controls.showSeats();
      case CONTROLS -> controls.show(screen);
      case CAPTURE -> controls.showCapture(screen);
      default -> throw new IllegalStateException("No feature builds " + screen.kind());
    }
  }
}
