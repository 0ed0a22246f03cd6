package dev.pekoe.web.internal.screens;

import dev.pekoe.app.Session;
import dev.pekoe.app.internal.runtime.sim.Overlays;
import dev.pekoe.ui.Numerals;
import dev.pekoe.web.internal.dom.Dom;
import org.teavm.jso.browser.Performance;
import org.teavm.jso.dom.html.HTMLElement;

/** Tells screen readers how the game stands. */
public final class Announcer {
  /** A score changes far faster than it can be spoken. */
  private static final double SCORE_EVERY_MS = 5000;

  private final HTMLElement title;
  private final HTMLElement element;
  private String status = "";
  private int score;
  private double saidAtMs;

  public Announcer(HTMLElement parent) {
    title = Dom.add(parent, "h1", "unseen");
    element = Dom.add(parent, "p", "#announcer");
    element.setClassName("unseen");
    element.setAttribute("role", "status");
  }

  public void watch(Session session) {
    Dom.setText(title, session.info().title());
    String spoken = Overlays.of(session.world()).words(session.world());
    String now = spoken.isEmpty() ? session.game().status(session.world()) : spoken;
    int points = session.game().score(session.world());
    if (!now.equals(status) || (points != score && Performance.now() - saidAtMs > SCORE_EVERY_MS)) {
      status = now;
      score = points;
      saidAtMs = Performance.now();
      element.setTextContent(points == 0 ? now : now + " Score " + Numerals.grouped(points) + ".");
    }
  }
}
