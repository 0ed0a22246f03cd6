package dev.pekoe.bench;

import dev.pekoe.collision.Fast;
import dev.pekoe.collision.Solid;
import dev.pekoe.ecs.Component;
import dev.pekoe.ecs.Entity;
import dev.pekoe.ecs.Query;
import dev.pekoe.ecs.Schedule;
import dev.pekoe.ecs.Table;
import dev.pekoe.ecs.World;
import dev.pekoe.input.Player;
import dev.pekoe.motion.Motion;
import dev.pekoe.motion.Position;
import dev.pekoe.motion.PositionColumns;
import dev.pekoe.motion.Spin;
import dev.pekoe.motion.Velocity;
import dev.pekoe.motion.VelocityColumns;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;

/**
 * Pekoe's side of the race between entity-component-systems. The peers' side says what each
 * scenario starts with.
 */
final class EcsScenes {
  record A(int value) implements Component {}

  record B(int value) implements Component {}

  record C(int value) implements Component {}

  record D(int value) implements Component {}

  record E(int value) implements Component {}

  /** With B to E, its presence or absence makes enough different tables. */
  record F() implements Component {}

  private final World world = new World(0, 60);
  private final Schedule systems = new Schedule();
  private int found;

  EcsScenes(String scenario) {
    switch (scenario) {
      case "move" -> move();
      case "churn" -> churn();
      case "churnAtOnce" -> churnAtOnce();
      case "addRemoveAtOnce" -> addRemoveAtOnce();
      case "packed" -> packed();
      case "simple" -> simple();
      case "fragmented" -> fragmented();
      case "cycle" -> cycle();
      case "addRemove" -> addRemove();
      default -> throw new IllegalArgumentException(scenario);
    }
  }

  void run(int times) {
    for (int i = 0; i < times; i++) {
      systems.tick(world);
    }
  }

  double check() {
    double[] sum = {found};
    if (found == 0) {
      world.query(Position.class).forEach((entity, at) -> sum[0] += at.x() + at.y());
      world.query(A.class).forEach((entity, a) -> sum[0] += a.value());
      world.query(B.class).forEach((entity, b) -> sum[0] += 2.0 * b.value());
      world.query(C.class).forEach((entity, c) -> sum[0] += 3.0 * c.value());
      world.query(D.class).forEach((entity, d) -> sum[0] += 4.0 * d.value());
      world.query(E.class).forEach((entity, e) -> sum[0] += 5.0 * e.value());
    }
    return sum[0];
  }

  private void spawn(int entity, int... components) {
    Entity spawned = world.spawn();
    for (int component : components) {
      int value = (entity + 1) * (component + 1);
      world.add(
          spawned,
          List.of(new A(value), new B(value), new C(value), new D(value), new E(value))
              .get(component));
    }
  }

  private void move() {
    for (int i = 0; i < 100_000; i++) {
      world.spawn(new Position(0, 0), new Velocity(i, 2 * i));
    }
    systems.add("move", Motion::move);
  }

  private void churn() {
    systems.add(
        "spawn",
        w -> {
          for (int i = 0; i < 10_000; i++) {
            w.spawn(new Position(i, i), new Velocity(i, i));
          }
        });
    systems.add("despawn", w -> despawnAll(w.query(Position.class, Velocity.class)));
  }

  private void churnAtOnce() {
    systems.add(
        "spawn",
        w -> w.spawnMany(10_000, EcsScenes::number, new Position(0, 0), new Velocity(0, 0)));
    systems.add(
        "despawn",
        w -> {
          found = w.entityCount();
          w.despawnAll(w.query(Position.class, Velocity.class));
        });
  }

  private static void number(Table table) {
    PositionColumns position = PositionColumns.of(table);
    VelocityColumns velocity = VelocityColumns.of(table);
    for (int row = 0, rows = table.size(); row < rows; row++) {
      position.x[row] = row;
      position.y[row] = row;
      velocity.dx[row] = row;
      velocity.dy[row] = row;
    }
  }

  private void packed() {
    for (int i = 0; i < 1000; i++) {
      spawn(i, 0, 1, 2, 3, 4);
    }
    addDoubling(A.class, table -> AColumns.of(table).value);
    addDoubling(B.class, table -> BColumns.of(table).value);
    addDoubling(C.class, table -> CColumns.of(table).value);
    addDoubling(D.class, table -> DColumns.of(table).value);
    addDoubling(E.class, table -> EColumns.of(table).value);
  }

  private void simple() {
    int[][] shapes = {{0, 1}, {0, 1, 2}, {0, 1, 2, 3}, {0, 1, 2, 4}};
    for (int i = 0; i < 4000; i++) {
      spawn(i, shapes[i / 1000]);
    }
    systems.add(
        "ab",
        w ->
            w.query(A.class, B.class)
                .tables()
                .forEach(
                    table ->
                        swap(AColumns.of(table).value, BColumns.of(table).value, table.size())));
    systems.add(
        "cd",
        w ->
            w.query(C.class, D.class)
                .tables()
                .forEach(
                    table ->
                        swap(CColumns.of(table).value, DColumns.of(table).value, table.size())));
    systems.add(
        "ce",
        w ->
            w.query(C.class, E.class)
                .tables()
                .forEach(
                    table ->
                        swap(CColumns.of(table).value, EColumns.of(table).value, table.size())));
  }

  /**
   * The peers have 26 marker components. Here, 22 sets of five markers stand in for all but the
   * first four: either way it is 26 tables.
   */
  private void fragmented() {
    List<Component> markers = List.of(new F(), new Player(), new Solid(), new Fast(), new Spin(0));
    for (int i = 0; i < 2600; i++) {
      int group = i / 100;
      spawn(i, group < 4 ? new int[] {0, group + 1} : new int[] {0});
      for (int bit = 0; group >= 4 && bit < markers.size(); bit++) {
        if ((group >> bit & 1) == 1) {
          world.add(Objects.requireNonNull(world.entityAt(i)), markers.get(bit));
        }
      }
    }
    addDoubling(A.class, table -> AColumns.of(table).value);
  }

  private void cycle() {
    for (int i = 0; i < 1000; i++) {
      spawn(i, 0);
    }
    systems.add(
        "spawn",
        w ->
            w.query(A.class)
                .forEach(
                    (entity, a) -> {
                      w.spawn(new B(a.value()));
                      w.spawn(new B(a.value()));
                    }));
    systems.add("despawn", w -> despawnAll(w.query(B.class)));
  }

  private void addRemove() {
    for (int i = 0; i < 1000; i++) {
      spawn(i, 0);
    }
    systems.add("add", w -> w.query(A.class).forEach((entity, a) -> w.add(entity, new B(0))));
    systems.add(
        "remove",
        w -> {
          found = 0;
          w.query(B.class)
              .forEach(
                  (entity, b) -> {
                    found++;
                    w.remove(entity, B.class);
                  });
        });
  }

  private void addRemoveAtOnce() {
    for (int i = 0; i < 1000; i++) {
      spawn(i, 0);
    }
    systems.add("add", w -> w.addAll(w.query(A.class), new B(0)));
    systems.add(
        "remove",
        w -> {
          found = w.query(B.class).count();
          w.removeAll(w.query(B.class), B.class);
        });
  }

  private void despawnAll(Query query) {
    found = 0;
    for (Table table : query.tables()) {
      found += table.size();
      for (int row = table.size() - 1; row >= 0; row--) {
        world.despawn(table.entity(row));
      }
    }
  }

  private void addDoubling(Class<? extends Component> type, Function<Table, int[]> column) {
    systems.add(
        type.getName(),
        w -> {
          for (Table table : w.query(type).tables()) {
            int[] values = column.apply(table);
            for (int row = 0, rows = table.size(); row < rows; row++) {
              values[row] *= 2;
            }
          }
        });
  }

  private static void swap(int[] first, int[] second, int rows) {
    for (int row = 0; row < rows; row++) {
      int held = first[row];
      first[row] = second[row];
      second[row] = held;
    }
  }
}
