package dev.pekoe.web.internal.dom;

import org.teavm.jso.JSBody;

/**
 * The title or the menu that the build wrote into the HTML. The loader works it, and records the
 * player's presses, until the engine takes over.
 */
public final class FirstScreen {
  private FirstScreen() {}

  /** Runs a task now, or after the click that the player is in the middle of. */
  @JSBody(params = "task", script = "window.pekoeSite.betweenClicks(task);")
  public static native void betweenClicks(Browser.Task task);

  /**
   * Removes it, and sends the recorded keys and the choice to the page as events. Returns whether
   * the player has clicked or tapped the title.
   */
  @JSBody(script = "return window.pekoeSite.handOver();")
  public static native boolean handOver();

  @JSBody(script = "return window.pekoeSite.manifest.firstScreen.hasMenu;")
  public static native boolean hasMenu();

  /** Stores the text under a game's Continue button, which is empty if it has no saved run. */
  @JSBody(
      params = {"game", "note"},
      script = "var keep = window.pekoeSite.keepNote; if (keep) keep(game, note);")
  public static native void keepNote(String game, String note);
}
