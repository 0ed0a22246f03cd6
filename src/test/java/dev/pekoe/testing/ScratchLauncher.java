package dev.pekoe.testing;

public final class ScratchLauncher {
  public static void main(String[] a) {
    dev.pekoe.web.Launcher.launch(
        "tea", java.util.List.of(new dev.pekoe.arcade.elevenses.ElevensesGame()));
  }
}
