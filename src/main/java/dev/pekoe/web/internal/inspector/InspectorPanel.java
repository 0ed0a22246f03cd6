package dev.pekoe.web.internal.inspector;

import dev.pekoe.app.internal.shell.flow.Flow;
import dev.pekoe.app.internal.shell.flow.Play;
import dev.pekoe.ecs.Entity;
import dev.pekoe.graphics.Camera;
import dev.pekoe.graphics.Graphics;
import dev.pekoe.internal.InstalledBy;
import dev.pekoe.motion.Position;
import dev.pekoe.web.internal.dom.Dom;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.browser.Performance;
import org.teavm.jso.dom.html.HTMLElement;

/** The inspector: opens and closes its parts, and keeps them up to date while it is open. */
public final class InspectorPanel implements Inspector {
  /**
   * Lists and fields are refreshed this often while the game runs, and at once when it does not.
   */
  private static final double REFRESH_MS = 120;

  /** Makes the panel for the page, which does not name it. */
  @InstalledBy(InstalledBy.InspectorSetting.class)
  public static final class Provider implements InspectorFactory {
    @Override
    public Inspector create(HTMLElement parent, Flow flow) {
      return new InspectorPanel(parent, flow);
    }
  }

  /** The parts exist only while the inspector is open, so a closed one costs nothing. */
  private record Parts(
      Play play,
      InspectorOverlay overlay,
      InspectorEntities entities,
      InspectorWorld world,
      InspectorTimings timings,
      InspectorTimeline timeline) {}

  private final Flow flow;
  private final HTMLElement panel;
  private final HTMLElement bar;
  private final List<HTMLElement> tabs = new ArrayList<>();
  private final List<HTMLElement> pages = new ArrayList<>();
  private @Nullable Parts parts;
  private boolean changed;
  private int page;
  private double refreshedAtMs;
  private int refreshedRevision;

  private InspectorPanel(HTMLElement parent, Flow flow) {
    this.flow = flow;
    panel = Dom.add(parent, "aside", "#inspector");
    bar = Dom.add(parent, "section", "#timeline");
    panel.setClassName("tool");
    bar.setClassName("tool");
    panel.setAttribute("aria-label", "Inspector");
    bar.setAttribute("aria-label", "Timeline");
    for (String type : List.of("pointerdown", "click", "input", "change", "keydown")) {
      parent.addEventListener(type, event -> changed |= isOpen(), true);
    }
  }

  @Override
  public boolean exists() {
    return true;
  }

  @Override
  public boolean isOpen() {
    return parts != null;
  }

  @Override
  public void open(Play play) {
    close();
    HTMLElement header = Dom.add(panel, "header", "");
    for (String name : List.of("Entities", "World", "Systems")) {
      int number = tabs.size();
      tabs.add(Dom.button(header, name, () -> showPage(number)));
      pages.add(Dom.add(panel, "div", "page"));
    }
    Dom.button(header, "×", flow::toggleInspector)
        .setAttribute("aria-label", "Close the inspector");
    parts =
        new Parts(
            play,
            new InspectorOverlay(Dom.add(panel, "footer", ""), play.session.world()),
            new InspectorEntities(pages.get(0), play.session),
            new InspectorWorld(pages.get(1), play.session),
            new InspectorTimings(pages.get(2), play),
            new InspectorTimeline(bar, flow, play));
    play.session.systems().observe(parts.timings());
    showPage(page);
  }

  @Override
  public void close() {
    if (parts != null) {
      parts.play().session.systems().observe(null);
    }
    parts = null;
    tabs.clear();
    pages.clear();
    Dom.clear(panel);
    Dom.clear(bar);
  }

  /** Selects the entity under a click. Returns false if the click is the game's. */
  @Override
  public boolean pick(double across, double down) {
    if (parts == null) {
      return false;
    }
    Play play = parts.play();
    Camera camera =
        play.simulation.cameraOver(across * play.screenWidth(), down * play.screenHeight());
    Position place = play.placeAt(across, down);
    parts.entities().select(parts.overlay().entityAt(place.x(), place.y(), camera));
    showPage(0);
    return true;
  }

  @Override
  public void startFrame(double nowMs) {
    if (parts != null) {
      parts.timings().startFrame(nowMs);
    }
  }

  @Override
  public boolean takeChange() {
    boolean was = changed;
    changed = false;
    return was;
  }

  @Override
  public void update(Play play, @Nullable Graphics graphics) {
    if (parts == null) {
      return;
    }
    InspectorOverlay overlay = parts.overlay();
    Entity selected = parts.entities().selected();
    if (graphics != null) {
      graphics.overWorld(() -> overlay.draw(graphics, selected));
    }
    parts.timeline().update();
    int revision = play.session.world().revision();
    double now = Performance.now();
    if (now - refreshedAtMs >= REFRESH_MS || (!flow.isRunning() && revision != refreshedRevision)) {
      refreshedAtMs = now;
      refreshedRevision = revision;
      refresh(parts);
    }
  }

  private void refresh(Parts open) {
    switch (page) {
      case 0 -> open.entities().update();
      case 1 -> open.world().update();
      default -> open.timings().update();
    }
  }

  private void showPage(int number) {
    page = number;
    for (int i = 0; i < pages.size(); i++) {
      pages.get(i).setHidden(i != number);
      tabs.get(i).setAttribute("aria-pressed", Boolean.toString(i == number));
    }
    if (parts != null) {
      refresh(parts);
    }
  }
}
