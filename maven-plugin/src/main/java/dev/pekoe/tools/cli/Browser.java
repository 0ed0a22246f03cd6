package dev.pekoe.tools.cli;

import java.awt.AWTError;
import java.awt.Desktop;
import java.io.IOException;
import java.net.URI;

/** The user's own browser. */
public final class Browser {
  private Browser() {}

  /** Prints a server's address, and opens it unless {@code BROWSER} is {@code none}. */
  public static void announce(URI address) {
    System.out.println("Play at " + address + " (Ctrl+C stops the server)");
    try {
      if ("none".equals(System.getenv("BROWSER"))) {
        return;
      } else if (Desktop.isDesktopSupported()
          && Desktop.getDesktop().isSupported(Desktop.Action.BROWSE)) {
        Desktop.getDesktop().browse(address);
      } else if (System.getenv("DISPLAY") != null || System.getenv("WAYLAND_DISPLAY") != null) {
        new ProcessBuilder("xdg-open", address.toString()).inheritIO().start();
      }
    } catch (IOException | LinkageError | AWTError e) {
      System.out.println("No browser could be opened, so open that address yourself.");
    }
  }
}
