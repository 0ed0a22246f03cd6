package dev.pekoe.web;

import dev.pekoe.ecs.SystemFailure;
import org.teavm.jso.dom.html.HTMLElement;

/** Catches what a game throws, or traps on, and shows the cause in its place. */
final class Failures {
  private final Shell shell;

  Failures(Shell shell) {
    this.shell = shell;
  }

  void guard(Runnable work) {
    Browser.guard(
        () -> {
          try {
            work.run();
          } catch (RuntimeException e) {
            Extras.logTrace(e);
            String cause = e.getMessage() == null ? e.toString() : e.getMessage();
            show(e instanceof SystemFailure ? cause : located(cause));
          }
        },
        cause -> show(located(cause)));
  }

  private String located(String cause) {
    Play play = shell.play();
    return play == null ? "The game failed to start: " + cause : play.locate(cause);
  }

  private void show(String message) {
    Browser.error(message);
    shell.fail();
    HTMLElement card =
        shell.screens.open("card wide", "The game has stopped", shell.navigation::toMenu);
    Dom.add(card, "p", "cause", message);
    HTMLElement row = Dom.add(card, "div", "row");
    if (shell.inspector.exists() && shell.canStepBack()) {
      Dom.button(
          row,
          "Inspect the tick before",
          () -> {
            shell.inspector.close();
            shell.toggleInspector();
          });
    }
    Dom.button(row, "Restart", shell.navigation::restart);
    Dom.button(row, "Menu", shell.navigation::toMenu);
    Dom.focusFirst(row.querySelector("button"));
  }
}
