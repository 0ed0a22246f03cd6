package dev.pekoe.web.internal.inspector;

import dev.pekoe.app.Session;
import dev.pekoe.app.internal.runtime.edit.Editor;
import dev.pekoe.collision.CollisionEvent;
import dev.pekoe.collision.CollisionEvents;
import dev.pekoe.ecs.State;
import dev.pekoe.ecs.World;
import dev.pekoe.input.Action;
import dev.pekoe.input.InputState;
import dev.pekoe.input.internal.GridPointer;
import dev.pekoe.math.Maths;
import dev.pekoe.ui.Numerals;
import dev.pekoe.web.internal.dom.Dom;
import java.util.ArrayList;
import java.util.List;
import org.teavm.jso.dom.html.HTMLElement;

/** The world's state records and services, and this tick's events. */
final class InspectorWorld {
  private static final int MOST_EVENTS = 60;

  private final Session session;
  private final InspectorFields states;
  private final HTMLElement services;
  private final HTMLElement eventsTitle;
  private final HTMLElement events;

  InspectorWorld(HTMLElement page, Session session) {
    this.session = session;
    Dom.add(page, "h2", "", "State");
    states =
        new InspectorFields(
            page,
            (state, change) -> new Editor(session).setState(((State) state).getClass(), change));
    Dom.add(page, "h2", "", "Services");
    services = Dom.add(page, "pre", "services");
    eventsTitle = Dom.add(page, "h2", "");
    events = Dom.add(page, "pre", "events");
  }

  void update() {
    World world = session.world();
    CollisionEvents collisions = CollisionEvents.of(world);
    states.show(world.states());
    Dom.setText(services, describeServices(world, collisions));
    List<Object> emitted = world.allEvents();
    List<String> lines = new ArrayList<>();
    for (int i = 0; i < emitted.size() && lines.size() < MOST_EVENTS; i++) {
      lines.add(emitted.get(i).toString());
    }
    for (int i = 0; i < collisions.size() && lines.size() < MOST_EVENTS; i++) {
      lines.add(line(collisions.began(i) ? "begin" : "stay ", collisions.get(i)));
    }
    for (int i = 0; i < collisions.endedCount() && lines.size() < MOST_EVENTS; i++) {
      lines.add(line("end  ", collisions.ended(i)));
    }
    int more = emitted.size() + collisions.size() + collisions.endedCount() - lines.size();
    if (more > 0) {
      lines.add("and " + Numerals.grouped(more) + " more");
    }
    Dom.setText(eventsTitle, "Events on tick " + Numerals.grouped(world.tick()));
    Dom.setText(events, lines.isEmpty() ? "None" : String.join("\n", lines));
  }

  private String describeServices(World world, CollisionEvents collisions) {
    StringBuilder seats = new StringBuilder();
    for (int seat = 0; seat < InputState.seats(world); seat++) {
      List<String> held = new ArrayList<>();
      for (Action action : session.info().actions()) {
        if (action.name().equals(action.readAs()) && InputState.of(world, seat).held(action)) {
          held.add(action.name());
        }
      }
      seats.append("InputState ").append(seat).append("     holds ");
      seats.append(held.isEmpty() ? "nothing" : String.join(", ", held)).append('\n');
    }
    GridPointer pointer = session.simulation().inputs.frame(0).pointer();
    return seats
        + "Pointer          at "
        + Maths.round(pointer.worldX())
        + ", "
        + Maths.round(pointer.worldY())
        + "\nCollisionEvents  "
        + Numerals.grouped(collisions.size())
        + " live"
        + "\nHistory          "
        + Numerals.oneDecimal(session.simulation().historyBytes() / (1 << 20))
        + " MB";
  }

  private static String line(String phase, CollisionEvent event) {
    return phase + "  " + event.entityA() + " × " + event.entityB();
  }
}
