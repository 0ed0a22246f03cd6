package dev.pekoe.app.internal.shell.flow;

import dev.pekoe.app.internal.shell.bindings.Bindings;
import dev.pekoe.app.internal.shell.bindings.Devices;
import dev.pekoe.app.internal.shell.bindings.Pads;
import dev.pekoe.app.internal.shell.saves.Settings;
import dev.pekoe.input.Pad;
import dev.pekoe.motion.Position;
import java.util.List;

/** Sorts each press between the screen that is up, the page's own keys, and the game. */
public final class InputRouter {
  private final Flow flow;
  private final Navigation navigation;
  private final Devices devices;
  private final CardGuard guard;
  private final Menu menu;
  private final Settings settings;
  private final boolean hasInspector;

  /** As shares of the way across and down the canvas. Until the mouse moves, it is at the top. */
  private double mouseAcross = 0.5;

  private double mouseDown;

  /** The key that last shut a dialog as its shortcut. Its repeats must not open that again. */
  private String shortcutKey = "";

  /** Whether the click that is under way chose a layout, in which its button must not act too. */
  private boolean choseLayout;

  public InputRouter(
      Flow flow,
      Navigation navigation,
      Devices devices,
      CardGuard guard,
      Menu menu,
      Settings settings,
      boolean hasInspector) {
    this.flow = flow;
    this.navigation = navigation;
    this.devices = devices;
    this.guard = guard;
    this.menu = menu;
    this.settings = settings;
    this.hasInspector = hasInspector;
    flow.screens.onChange(this::update);
  }

  /** Passes the state of every device on to the game. */
  public void update() {
    Play play = flow.play();
    if (play != null) {
      boolean autoFire = settings.isOn(Settings.Setting.AUTO_FIRE);
      devices.drive(
          play.simulation.seats, play.bindings, play.seating, flow.playing() != null, autoFire);
      if (play.bindings.layout().pointing() != null && !touchesInsteadOfMouse(play)) {
        point(mouseAcross, mouseDown);
      }
    }
  }

  /** A browser reports a finger as a mouse too, which must not work the mouse's layout. */
  private boolean touchesInsteadOfMouse(Play play) {
    return devices.lastUsed() == Devices.Kind.TOUCH && play.bindings.layout().pointing() != null;
  }

  /**
   * The mouse has moved anywhere on the page. A layout in which it aims follows it there, even off
   * the canvas or from before the run.
   */
  public void hover(double across, double down) {
    mouseAcross = across;
    mouseDown = down;
  }

  /** The player has looked away. Releases of keys would go elsewhere, too. */
  public void interrupt() {
    devices.releaseAll();
    flow.interrupt();
    update();
  }

  /**
   * A key has gone down, with its code and the text that it types. Returns false if the browser
   * should also do what it does with it.
   */
  public boolean keyDown(String code, String text, boolean repeat) {
    boolean typing = isTyping();
    if (!typing) {
      // A phone's own keyboard must not take the touch controls away.
      devices.use(Devices.Kind.KEYBOARD);
    }
    if (!repeat) {
      shortcutKey = flow.answerShortcut(code) ? code : shortcutKey.equals(code) ? "" : shortcutKey;
    }
    Screen.Kind screen = flow.screens.top().kind();
    boolean doubled = !repeat && guard.isDouble(code);
    if (code.equals(shortcutKey)) {
      return true;
    } else if (screen == Screen.Kind.CAPTURE) {
      return doubled || captureKey(code, repeat);
    } else if (screen == Screen.Kind.PLAY) {
      return playKey(code, text, repeat);
    }
    boolean play = guard.isPlay(code);
    if (devices.keysDown.contains(code) || (play && repeat && !typing)) {
      // It has been held since before this screen.
      return true;
    } else if (doubled && (chooses(code) || (code.equals("Escape") && backAnswers()))) {
      return true;
    }
    boolean leavesField =
        List.of("ArrowUp", "ArrowDown", "Enter", "NumpadEnter", "Escape").contains(code);
    if (typing && !leavesField) {
      return false;
    } else if (typing && !code.startsWith("Arrow")) {
      if (!repeat) {
        menu.choose();
      }
      return true;
    }
    return screenKey(code, repeat, play) || play || ownKey(code, text, repeat) || menu.isOnName();
  }

  private boolean isTyping() {
    return menu.isOnName() && guard.allowsTyping();
  }

  private void move(int across, int down, boolean repeat) {
    guard.noteSteered();
    menu.move(across, down, repeat);
  }

  private void choose() {
    if (menu.isOnName() && !guard.allowsTyping()) {
      guard.allowTyping();
    } else {
      menu.choose();
    }
  }

  private static boolean chooses(String code) {
    return code.endsWith("Enter") || code.equals("Space") || code.startsWith("Digit");
  }

  /** A key or a mouse button has come up. */
  public void keyUp(String code) {
    // macOS sends no release for keys that come up while Command is down.
    if (code.startsWith("Meta")) {
      devices.keysDown.clear();
    }
    devices.keysDown.remove(code);
    update();
  }

  private boolean playKey(String code, String text, boolean repeat) {
    Play play = flow.playing();
    boolean bound = play != null && play.bindings.isBound(code);
    if (driverTakes(code, repeat) || (!bound && ownKey(code, text, repeat))) {
      return true;
    } else if (play == null) {
      return false;
    }
    if (!devices.keysDown.contains(code)) {
      devices.keysDown.add(code);
      if (!repeat) {
        offerToConfirm(play, code);
        pressAnyKey(play);
      }
      guard.notePlayed(code);
      update();
    }
    return bound || code.equals("Space") || code.startsWith("Arrow");
  }

  private void offerToConfirm(Play play, String input) {
    if (play.session.info().listing().confirmCommand != null
        && (input.endsWith("Enter") || input.equals(Pad.A.name()))
        && !guard.isInUse(input)) {
      play.commands.confirm();
    }
  }

  private boolean driverTakes(String input, boolean repeat) {
    Play play = flow.play();
    return play != null && play.driver.press(input, repeat);
  }

  /** Only an action takes over from history, so a stray Shift costs no recorded future. */
  private static void pressAnyKey(Play play) {
    if (!play.simulation.isBehind()) {
      play.session.controls().pressAnyKey();
    }
  }

  /** M and P are named by their letters, so they follow the layout where it has Latin ones. */
  private boolean ownKey(String code, String text, boolean repeat) {
    char letter = text.length() == 1 ? (char) (text.charAt(0) | ' ') : ' ';
    Runnable action =
        switch (letter >= 'a' && letter <= 'z' ? "Key" + (char) (letter - ' ') : code) {
          case "Escape", "KeyP" -> flow::togglePause;
          case "KeyM" -> () -> settings.flip(Settings.Setting.MUTED);
          case "Backquote" -> hasInspector ? flow::toggleInspector : null;
          default -> null;
        };
    if (action != null && !repeat) {
      action.run();
    }
    return action != null;
  }

  private boolean screenKey(String code, boolean repeat, boolean play) {
    switch (code) {
      case "ArrowUp", "KeyW" -> move(0, -1, repeat);
      case "ArrowDown", "KeyS" -> move(0, 1, repeat);
      case "ArrowLeft", "KeyA" -> move(-1, 0, repeat);
      case "ArrowRight", "KeyD" -> move(1, 0, repeat);
      case "Enter", "NumpadEnter", "Space" -> {
        if (!repeat && !play) {
          choose();
        }
      }
      case "Escape" -> {
        return repeat || goBack();
      }
      default -> {
        return code.startsWith("Digit")
            && !repeat
            && !play
            && menu.chooseNumber(code.charAt(code.length() - 1) - '0');
      }
    }
    return true;
  }

  private boolean captureKey(String code, boolean repeat) {
    if (repeat) {
      return true;
    } else if (code.endsWith("Enter") && !menu.isOnFirst()) {
      // Enter is bound too, unless the player has tabbed to another button.
      menu.choose();
    } else {
      capture(code, false);
    }
    return true;
  }

  private void capture(String input, boolean fromPad) {
    boolean wantsPad = flow.screens.top().slot() >= Bindings.FIRST_PAD_SLOT;
    if (input.equals("Delete")) {
      flow.screens.bind("");
    } else if (fromPad == wantsPad && !List.of("Escape", Pad.START.name(), "").contains(input)) {
      flow.screens.bind(input);
    } else {
      flow.screens.close();
    }
  }

  /** Whether going back is an answer that matters: it chooses to play on unsaved. */
  private boolean backAnswers() {
    return flow.screens.top().kind() == Screen.Kind.REPLACE && guard.isOn();
  }

  /** What Escape and a gamepad's B do. Returns false if the screen has no way back. */
  private boolean goBack() {
    Play play = flow.play();
    switch (flow.screens.top().kind()) {
      case PLAY, FRONT, DIALOG -> {
        return false;
      }
      case PAUSE -> flow.hold(false);
      case END, ERROR, RESUMING -> navigation.toMenu();
      case PRUNE -> flow.questions.answerPrune(false);
      case REPLACE -> {
        if (play != null && play.session.world().tick() > 0) {
          flow.questions.answerReplace(false);
        } else {
          navigation.toMenu();
        }
      }
      default -> flow.screens.close();
    }
    return true;
  }

  /** A gamepad's input has gone down. Returns whether a screen used it. */
  public boolean padDown(Pad input, boolean repeat) {
    devices.use(Devices.Kind.GAMEPAD);
    Screen.Kind screen = flow.screens.top().kind();
    Play playing = flow.playing();
    boolean doubled = !repeat && guard.isDouble(input.name());
    if (screen == Screen.Kind.CAPTURE) {
      if (!repeat && !doubled) {
        capture(input.name(), true);
      }
    } else if (!repeat && flow.answerShortcut(input.name())) {
      return true;
    } else if (screen != Screen.Kind.PLAY) {
      screenButton(input, repeat, doubled);
    } else if (input == Pad.START) {
      flow.togglePause();
    } else if (!driverTakes(input.name(), repeat) && playing != null && !repeat) {
      offerToConfirm(playing, input.name());
      guard.notePlayed(input.name());
      pressAnyKey(playing);
    }
    return screen != Screen.Kind.PLAY;
  }

  private void screenButton(Pad input, boolean repeat, boolean doubled) {
    boolean play = guard.isPlay(input.name());
    int way = Math.max(Pads.CROSS.indexOf(input), Pads.LEFT_STICK.indexOf(input));
    if (isTyping() && menu.spell(input)) {
      return;
    } else if (way >= 0) {
      move(way < 2 ? 0 : 2 * way - 5, way < 2 ? 2 * way - 1 : 0, repeat);
    } else if (play
        || (doubled && (input == guard.padChooser() || (input == Pad.B && backAnswers())))) {
      return;
    } else if (input == guard.padChooser()) {
      choose();
    } else if (input == Pad.B) {
      goBack();
    } else if (input == Pad.START) {
      flow.togglePause();
    }
  }

  /** A finger has come down on the touch controls. */
  public void touchDown() {
    Play play = flow.playing();
    if (play != null) {
      pressAnyKey(play);
    }
  }

  /** The pointer is at shares, from 0 to 1, of the way across and down the game's screen. */
  public void point(double across, double down) {
    hover(across, down);
    Play play = flow.playing();
    if (play != null) {
      Runnable aim = () -> play.aim(across, down);
      // Now for a click, and again on each tick, since the camera may move under a still mouse.
      aim.run();
      play.simulation.seats.beforeEachTick(aim);
    }
  }

  /**
   * A mouse button has gone down on the game, or on the card that waits for an input to bind. It
   * works as a key does. Returns whether it was used, so that the browser opens no menu for it.
   */
  public boolean buttonDown(String code) {
    Play play = flow.playing();
    if (flow.screens.top().kind() == Screen.Kind.CAPTURE) {
      capture(code, false);
      return true;
    } else if (play == null || choseLayout || flow.isInspecting() || !play.bindings.isBound(code)) {
      return false;
    }
    return !touchesInsteadOfMouse(play) && playKey(code, "", false);
  }

  public void pointerDown() {
    Play play = flow.playing();
    if (play != null) {
      play.session.controls().holdPointer(true);
      Position at = new Position(mouseAcross * play.screenWidth(), mouseDown * play.screenHeight());
      play.commands.click(at, play.screenWidth(), play.screenHeight());
      if (devices.lastUsed() == Devices.Kind.KEYBOARD
          && play.commands.clickLayout(at, play.bindings)) {
        choseLayout = true;
        flow.screens.changed();
      }
      pressAnyKey(play);
    }
  }

  public void pointerUp() {
    choseLayout = false;
    Play play = flow.play();
    if (play != null) {
      play.session.controls().holdPointer(false);
    }
  }

  /** Returns whether the game took it. */
  public boolean turnWheel(double notches) {
    Play play = flow.playing();
    if (play != null && !play.simulation.isBehind()) {
      play.session.controls().turnWheel(notches);
    }
    return play != null;
  }
}
