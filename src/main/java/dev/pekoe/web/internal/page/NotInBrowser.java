package dev.pekoe.web.internal.page;

import dev.pekoe.app.Game;
import java.util.List;

/** The launcher was called on the JVM. A tool can catch this to learn a project's games. */
public final class NotInBrowser extends IllegalStateException {
  private static final long serialVersionUID = 1;

  private final transient List<Game> games;

  public NotInBrowser(List<Game> games) {
    super("A game runs in a browser. Start it with ./mvnw pekoe:dev or pekoe:play.");
    this.games = games;
  }

  public List<Game> games() {
    return games;
  }
}
