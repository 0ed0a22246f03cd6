package dev.pekoe.web.internal.page;

import dev.pekoe.app.Game;
import java.util.List;

/** The launcher was called on the JVM. A tool can catch this to learn a project's games. */
public final class NotInBrowser extends IllegalStateException {
  private static final long serialVersionUID = 1;

  private final String site;
  private final transient List<Game> games;
  private final boolean atOnce;

  public NotInBrowser(String site, List<Game> games, boolean atOnce) {
    super("A game runs in a browser. Start it with ./mvnw pekoe:dev or pekoe:play.");
    this.site = site;
    this.games = games;
    this.atOnce = atOnce;
  }

  /** The site's name, which is in the keys of its saved data. */
  public String site() {
    return site;
  }

  /** Whether the first game starts without a menu. */
  public boolean atOnce() {
    return atOnce;
  }

  public List<Game> games() {
    return games;
  }
}
