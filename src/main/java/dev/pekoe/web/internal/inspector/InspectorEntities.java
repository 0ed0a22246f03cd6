package dev.pekoe.web.internal.inspector;

import dev.pekoe.app.Session;
import dev.pekoe.app.internal.runtime.edit.Editor;
import dev.pekoe.app.internal.runtime.edit.EntityTree;
import dev.pekoe.ecs.Component;
import dev.pekoe.ecs.Entity;
import dev.pekoe.ecs.Relations;
import dev.pekoe.ecs.Table;
import dev.pekoe.ecs.World;
import dev.pekoe.ecs.internal.schema.Schema;
import dev.pekoe.math.Maths;
import dev.pekoe.ui.Numerals;
import dev.pekoe.web.internal.console.JsValues;
import dev.pekoe.web.internal.dom.Dom;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.dom.html.HTMLElement;
import org.teavm.jso.dom.html.HTMLSelectElement;

/** The tree of entities and the fields of the selected one. Only the rows in view are elements. */
final class InspectorEntities {
  private static final int ROW_PIXELS = 24;
  private static final int ROWS_IN_VIEW = 10;

  /** Browsers cannot scroll further than a few million pixels. */
  private static final int MOST_PIXELS = 4_000_000;

  /** A row is indented no further, so that its names stay in view. */
  private static final int DEEPEST_INDENT = 10;

  private final Session session;
  private final World world;
  private final HTMLSelectElement filter;
  private final HTMLElement count;
  private final HTMLElement list;
  private final HTMLElement spacer;
  private final HTMLElement title;
  private final HTMLElement despawn;
  private final InspectorFields fields;
  private final List<HTMLElement> rows = new ArrayList<>();
  private final List<EntityTree.Row> inView = new ArrayList<>();
  private final Set<Entity> folded = new HashSet<>();
  private final List<Schema<?>> filters = new ArrayList<>();
  private @Nullable Entity selected;

  InspectorEntities(HTMLElement page, Session session) {
    this.session = session;
    world = session.world();
    HTMLElement top = Dom.add(page, "div", "line");
    filter = (HTMLSelectElement) Dom.add(top, "select", "");
    filter.setAttribute("aria-label", "Filter by component");
    Dom.add(filter, "option", "", "All components");
    count = Dom.add(top, "span", "count");
    list = Dom.add(page, "div", "list");
    spacer = Dom.add(list, "div", "");
    HTMLElement window = Dom.add(spacer, "div", "rows");
    for (int i = 0; i < ROWS_IN_VIEW; i++) {
      int number = i;
      HTMLElement row = Dom.button(window, "", () -> press(inView.get(number)));
      Dom.add(row, "b", "");
      Dom.add(row, "span", "");
      rows.add(row);
    }
    HTMLElement heading = Dom.add(page, "div", "line");
    title = Dom.add(heading, "h2", "");
    despawn = Dom.button(heading, "Despawn", this::despawnSelected);
    fields = new InspectorFields(page, this::edit);
    Dom.on(list, "scroll", this::update);
    filter.addEventListener(
        "change",
        event -> {
          list.setScrollTop(0);
          filter.blur();
          update();
        });
  }

  @Nullable Entity selected() {
    return selected;
  }

  void select(@Nullable Entity entity) {
    selected = entity;
    fields.show(List.of());
    update();
  }

  /** A press on the selected parent folds its children away, or shows them again. */
  private void press(EntityTree.Row row) {
    if (!folded.remove(row.entity()) && row.hasChildren() && row.entity().equals(selected)) {
      folded.add(row.entity());
    }
    select(row.entity());
  }

  void update() {
    addFilters();
    List<Table> tables =
        filter.getSelectedIndex() > 0
            ? tablesWith(filters.get(filter.getSelectedIndex() - 1))
            : null;
    boolean[] listed = new boolean[tables == null ? 0 : world.indexLimit()];
    int total = tables == null ? world.entityCount() : mark(tables, listed);
    Dom.setText(count, Numerals.grouped(total) + (total == 1 ? " entity" : " entities"));
    inView.clear();
    Relations relations = world.relations();
    if (tables == null && relations != null && relations.any()) {
      List<EntityTree.Row> tree = EntityTree.rows(world, relations, folded::contains);
      int first = firstInView(tree.size());
      inView.addAll(tree.subList(first, Math.min(tree.size(), first + ROWS_IN_VIEW)));
    } else {
      int skip = firstInView(total);
      for (int index = 0; index < world.indexLimit() && inView.size() < ROWS_IN_VIEW; index++) {
        Entity entity = tables == null || listed[index] ? world.entityAt(index) : null;
        if (entity != null && skip-- <= 0) {
          inView.add(new EntityTree.Row(entity, 0, false));
        }
      }
    }
    showRows();
    showSelected();
  }

  /** Makes the list as long as some rows, and returns the one that it is scrolled to. */
  private int firstInView(int total) {
    int height = Math.min(MOST_PIXELS, total * ROW_PIXELS);
    spacer.getStyle().setProperty("height", height + "px");
    double scrolled =
        Math.min(1, (double) list.getScrollTop() / Math.max(1, height - ROWS_IN_VIEW * ROW_PIXELS));
    return Maths.round(scrolled * Math.max(0, total - ROWS_IN_VIEW));
  }

  private static int mark(List<Table> tables, boolean[] listed) {
    int total = 0;
    for (Table table : tables) {
      for (int row = 0; row < table.size(); row++) {
        listed[table.index(row)] = true;
      }
      total += table.size();
    }
    return total;
  }

  /** Offers each component from when some entity first has it. */
  private void addFilters() {
    for (Schema<?> schema : Schema.all()) {
      if (!schema.isState() && !filters.contains(schema) && !tablesWith(schema).isEmpty()) {
        filters.add(schema);
        Dom.add(filter, "option", "", schema.name());
      }
    }
  }

  @SuppressWarnings("unchecked") // Only the schemas of components come here.
  private List<Table> tablesWith(Schema<?> schema) {
    return world.query((Class<? extends Component>) schema.type()).tables();
  }

  private void showRows() {
    for (int i = 0; i < rows.size(); i++) {
      HTMLElement row = rows.get(i);
      row.setHidden(i >= inView.size());
      if (i < inView.size()) {
        show(row, inView.get(i));
      }
    }
  }

  private void show(HTMLElement row, EntityTree.Row line) {
    Entity entity = line.entity();
    List<String> names = new ArrayList<>();
    world.componentsOf(entity).forEach(component -> names.add(Schema.ofValue(component).name()));
    Dom.setText(row.querySelector("b"), JsValues.print(entity.id()));
    Dom.setText(row.querySelector("span"), String.join(" ", names));
    row.setAttribute("aria-pressed", Boolean.toString(entity.equals(selected)));
    row.setClassName(line.depth() > 0 ? "child" : "");
    row.getStyle().setProperty("--depth", Integer.toString(Math.min(DEEPEST_INDENT, line.depth())));
    if (line.hasChildren()) {
      row.setAttribute("aria-expanded", Boolean.toString(!folded.contains(entity)));
    } else {
      row.removeAttribute("aria-expanded");
    }
  }

  private void showSelected() {
    boolean alive = selected != null && world.isAlive(selected);
    despawn.setHidden(!alive);
    Dom.setText(
        title,
        selected == null
            ? "Click an entity, here or in the game"
            : "Entity "
                + JsValues.print(selected.id())
                + (alive ? "" : " is not alive on this tick"));
    fields.show(selected == null ? List.of() : world.componentsOf(selected));
  }

  private void edit(Object component, Map<String, @Nullable Object> change) {
    if (selected != null) {
      new Editor(session).set(selected.id(), Map.of(Schema.ofValue(component).name(), change));
    }
  }

  private void despawnSelected() {
    if (selected != null && world.isAlive(selected) && !session.hasFailed()) {
      new Editor(session).despawn(selected.id());
    }
  }
}
