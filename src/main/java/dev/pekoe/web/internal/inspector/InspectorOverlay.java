package dev.pekoe.web.internal.inspector;

import dev.pekoe.assets.AssetManager;
import dev.pekoe.collision.CollisionEvents;
import dev.pekoe.collision.Contact;
import dev.pekoe.collision.Space;
import dev.pekoe.collision.internal.broadphase.ColliderKind;
import dev.pekoe.collision.internal.geometry.Shape;
import dev.pekoe.ecs.Entity;
import dev.pekoe.ecs.Table;
import dev.pekoe.ecs.World;
import dev.pekoe.graphics.Appearance;
import dev.pekoe.graphics.Camera;
import dev.pekoe.graphics.Graphics;
import dev.pekoe.graphics.Sprite;
import dev.pekoe.math.Maths;
import dev.pekoe.motion.Interpolation;
import dev.pekoe.motion.Position;
import dev.pekoe.motion.PositionColumns;
import dev.pekoe.motion.Velocity;
import dev.pekoe.motion.VelocityColumns;
import dev.pekoe.physics.internal.PhysicsInspection;
import dev.pekoe.web.internal.dom.Browser;
import dev.pekoe.web.internal.dom.Dom;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.dom.html.HTMLElement;

/** Draws colliders, contacts, velocities and cells over the game, and finds what a click is on. */
final class InspectorOverlay {
  private enum Layer {
    COLLIDERS("Colliders", 0x2fd980),
    BODIES("Bodies", 0xffb454),
    CONTACTS("Contacts", 0xff4d79),
    VELOCITIES("Velocities", 0xf5b800),
    CELLS("Cells", 0x6c8cff);

    final String label;
    final int color;

    Layer(String label, int color) {
      this.label = label;
      this.color = color;
    }
  }

  /** More marks than this in one layer would be unreadable, and would slow the game. */
  private static final int MOST_MARKS = 1500;

  /** In a world with more entities than that, things smaller than this on screen get no marks. */
  private static final double LEGIBLE_PIXELS = 5;

  private static final int SELECTED = 0x00c8ff;
  private static final double VELOCITY_SECONDS = 0.25;
  private static final double PICK_SCREEN_UNITS = 10;

  private final World world;
  private final @Nullable PhysicsInspection physics;
  private final Shape shape = new Shape();
  private final List<Layer> shown = new ArrayList<>();
  private final HTMLElement note;
  private final Contact contact = new Contact();
  private int marksLeft;
  private boolean cut;
  private double smallestMarked;

  InspectorOverlay(HTMLElement parent, World world) {
    this.world = world;
    physics =
        world.hasService(PhysicsInspection.class) ? world.service(PhysicsInspection.class) : null;
    for (Layer layer : Layer.values()) {
      if (layer == Layer.BODIES && physics == null) {
        continue;
      }
      HTMLElement[] button = new HTMLElement[1];
      button[0] = Dom.button(parent, layer.label, () -> toggle(layer, button[0]));
      button[0].getStyle().setProperty("--swatch", Browser.css(layer.color).stringValue());
      button[0].setAttribute("aria-pressed", "false");
      if (layer != Layer.CELLS) {
        toggle(layer, button[0]);
      }
    }
    note = Dom.add(parent, "p", "problem");
  }

  private void toggle(Layer layer, HTMLElement button) {
    if (!shown.remove(layer)) {
      shown.add(layer);
    }
    button.setAttribute("aria-pressed", Boolean.toString(shown.contains(layer)));
  }

  void draw(Graphics graphics, @Nullable Entity selected) {
    graphics.inWorld();
    cut = false;
    smallestMarked = world.entityCount() > MOST_MARKS ? LEGIBLE_PIXELS * graphics.pixel() : 0;
    String problem = "";
    try {
      for (Layer layer : shown) {
        marksLeft = MOST_MARKS;
        graphics.alpha(layer == Layer.CELLS ? 0.55 : 1);
        switch (layer) {
          case CELLS -> drawCells(graphics);
          case CONTACTS -> drawContacts(graphics);
          case COLLIDERS, VELOCITIES -> drawEntities(graphics, layer);
          case BODIES -> drawBodies(graphics);
        }
      }
    } catch (IllegalArgumentException e) {
      // A bad collider cannot be indexed, and is just what the inspector is opened to find.
      problem = String.valueOf(e.getMessage());
    }
    graphics.alpha(1);
    if (selected != null && world.has(selected, Position.class)) {
      Position at = graphics.at(selected);
      double margin = 12 * graphics.pixel();
      graphics.outline(
          at.x(),
          at.y(),
          size(selected, true) + margin,
          size(selected, false) + margin,
          3 * graphics.pixel(),
          SELECTED);
    }
    Dom.setText(note, cut ? "Some marks are left out: too many, or too small to see." : problem);
  }

  /** The smallest thing under a point, so that a trigger zone does not hide what is inside it. */
  @Nullable Entity entityAt(double x, double y, Camera camera) {
    Entity best = null;
    double bestScore = Double.POSITIVE_INFINITY;
    double reach = PICK_SCREEN_UNITS / camera.zoom();
    Entity inside = physics == null ? null : physics.entityAt(x, y, reach / 2);
    if (inside != null) {
      return inside;
    }
    for (Table table : world.query(Position.class).tables()) {
      PositionColumns position = PositionColumns.of(table);
      for (int row = 0;
          (physics == null || !physics.isTurned(table)) && row < table.size();
          row++) {
        double width = size(table.entity(row), true);
        double height = size(table.entity(row), false);
        double gap =
            Math.max(
                Math.abs(position.x[row] - x) - width / 2,
                Math.abs(position.y[row] - y) - height / 2);
        // Negative, and lower for smaller things, when the point is inside.
        double score = gap <= 0 ? -1 / (1 + width * height) : gap;
        if (gap <= reach && score < bestScore) {
          best = table.entity(row);
          bestScore = score;
        }
      }
    }
    return best;
  }

  private double size(Entity entity, boolean across) {
    if (readShape(entity)) {
      return 2 * (across ? shape.halfWidth() : shape.halfHeight());
    } else if (world.has(entity, Sprite.class)) {
      Sprite sprite = world.get(entity, Sprite.class);
      AssetManager assets = AssetManager.of(world);
      AssetManager.Size natural = assets.size(assets.imageAt(sprite.assetKey(), 0));
      double size = across ? sprite.width() : sprite.height();
      double scale =
          world.has(entity, Appearance.class) ? world.get(entity, Appearance.class).scale() : 1;
      return Math.abs(
          scale * (size != Sprite.NATURAL ? size : across ? natural.width() : natural.height()));
    }
    return 0;
  }

  private void drawCollider(
      Graphics graphics, boolean round, double x, double y, double width, double height) {
    double thin = 2 * graphics.pixel();
    if (round) {
      if (admit(graphics, x, y, width, height)) {
        graphics.ring(x, y, width / 2, thin, Layer.COLLIDERS.color);
      }
    } else if (isLegible(Math.max(width, height))
        // Grown by the line's width, so that a wall just off screen still shows its edge.
        && admit(graphics, x, y, width + 2 * thin, height + 2 * thin)) {
      graphics.outline(x, y, width + 2 * thin, height + 2 * thin, thin, Layer.COLLIDERS.color);
    }
  }

  private void drawEntities(Graphics graphics, Layer layer) {
    Interpolation between = graphics.interpolation();
    for (Table table : world.query(Position.class).tables()) {
      PositionColumns position = PositionColumns.of(table);
      boolean colliders = layer == Layer.COLLIDERS;
      boolean upright = physics == null || !physics.isTurned(table);
      ColliderKind collider = colliders && upright ? ColliderKind.of(table) : null;
      VelocityColumns velocity =
          !colliders && table.has(Velocity.class) ? VelocityColumns.of(table) : null;
      for (int row = 0; row < table.size() && marksLeft >= 0; row++) {
        between.locate(table.index(row), table.generation(row), position.x[row], position.y[row]);
        double x = between.x();
        double y = between.y();
        if (collider != null) {
          double width = 2 * collider.toHalf * collider.widths(table)[row];
          double height = 2 * collider.toHalf * collider.heights(table)[row];
          drawCollider(graphics, collider.round, x, y, width, height);
        } else if (velocity != null
            && admit(
                graphics,
                x,
                y,
                Math.abs(velocity.dx[row]) * VELOCITY_SECONDS,
                Math.abs(velocity.dy[row]) * VELOCITY_SECONDS)) {
          arrow(
              graphics,
              x,
              y,
              velocity.dx[row] * VELOCITY_SECONDS,
              velocity.dy[row] * VELOCITY_SECONDS,
              layer.color);
        }
      }
    }
  }

  private void drawBodies(Graphics graphics) {
    cut |= physics != null && !physics.draw(graphics, MOST_MARKS);
  }

  private void drawContacts(Graphics graphics) {
    CollisionEvents events = CollisionEvents.of(world);
    for (int i = 0; i < events.size() && marksLeft >= 0; i++) {
      Entity a = events.get(i).entityA();
      Entity b = events.get(i).entityB();
      if (isLegible(Math.max(size(a, true), size(b, true))) && isShape(a) && isShape(b)) {
        events.contact(a, b, contact);
        if (admit(graphics, contact.x(), contact.y(), smallestMarked, smallestMarked)) {
          double length = 26 * graphics.pixel();
          graphics.circle(contact.x(), contact.y(), 4 * graphics.pixel(), Layer.CONTACTS.color);
          arrow(
              graphics,
              contact.x(),
              contact.y(),
              contact.normalX() * length,
              contact.normalY() * length,
              Layer.CONTACTS.color);
        }
      }
    }
  }

  private boolean isShape(Entity entity) {
    return world.has(entity, Position.class) && readShape(entity);
  }

  /** For a turned collider, it is the box around its position that holds it. */
  private boolean readShape(Entity entity) {
    return (physics != null && physics.readExtent(entity, shape))
        || ColliderKind.read(world, entity, shape);
  }

  private void drawCells(Graphics graphics) {
    Space.of(world)
        .forEachCell(
            (left, top, width, height) -> {
              if (admit(graphics, left + width / 2, top + height / 2, width, height)) {
                graphics.outline(
                    left + width / 2,
                    top + height / 2,
                    width,
                    height,
                    graphics.pixel(),
                    Layer.CELLS.color);
              }
            });
  }

  private boolean admit(Graphics graphics, double x, double y, double width, double height) {
    boolean admitted =
        isLegible(Math.max(width, height))
            && graphics.isVisible(x, y, width, height)
            && marksLeft-- > 0;
    cut |= marksLeft < 0;
    return admitted;
  }

  private boolean isLegible(double size) {
    cut |= size < smallestMarked;
    return size >= smallestMarked;
  }

  private static void arrow(
      Graphics graphics, double x, double y, double dx, double dy, int color) {
    double length = Maths.length(dx, dy);
    double thin = 1.5 * graphics.pixel();
    if (length > 2 * thin) {
      double head = Math.min(0.4, 5 * thin / length);
      graphics.line(x, y, x + dx, y + dy, thin, color);
      for (int side = -1; side <= 1; side += 2) {
        graphics.line(
            x + dx,
            y + dy,
            x + dx - (dx + side * dy / 2) * head,
            y + dy - (dy - side * dx / 2) * head,
            thin,
            color);
      }
    }
  }
}
