package dev.pekoe.app.internal.runtime.edit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.pekoe.app.Session;
import dev.pekoe.arcade.pong.PongGame;
import dev.pekoe.ecs.Component;
import dev.pekoe.ecs.Entity;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class EditorTest {
  record Gem(String name, int carats, Entity owner) {}

  record Casket(Gem best, List<Gem> gems, List<List<Integer>> code) implements Component {}

  sealed interface Orders {}

  record Wait() implements Orders {}

  record March(float pace, long until) implements Orders {}

  record Soldier(long pay, float morale, Orders orders) implements Component {}

  private final Session session = new Session(new PongGame(), 1);
  private final Editor editor = new Editor(session);

  @Test
  void settingChangesSomeFieldsOrAddsAWholeComponent() {
    Entity entity =
        editor.spawn(Map.of("Position", Map.of("x", 1, "y", 2), "Paddle", Map.of("side", "RIGHT")));
    editor.set(entity.id(), Map.of("Position", Map.of("y", 5.5), "Player", Map.of()));
    assertThat(session.world().componentsOf(entity))
        .map(Editor::fieldsOf)
        .containsExactlyInAnyOrder(Map.of("side", "RIGHT"), Map.of(), Map.of("x", 1.0, "y", 5.5));
  }

  @Test
  void longsFloatsAndSealedInterfacesAreShownPlainlyAndTakenBackExactly() {
    Soldier soldier = new Soldier(Long.MIN_VALUE + 1, 0.1f, new March(Float.MIN_VALUE, 7));
    assertThat(Editor.fieldsOf(soldier))
        .containsEntry("pay", "-9223372036854775807")
        .containsEntry("morale", 0.1)
        .containsEntry("orders", Map.of("March", Map.of("pace", 0x1p-149, "until", 7.0)));
    Entity entity = editor.spawn(Map.of("Soldier", Editor.fieldsOf(soldier)));
    assertThat(session.world().get(entity, Soldier.class)).isEqualTo(soldier);
    assertThat(order(entity, Map.of("March", Map.of("pace", 2.0)))).isEqualTo(new March(2, 7));
    assertThat(order(entity, "Wait")).isEqualTo(new Wait());
    assertThatThrownBy(() -> order(entity, Map.of("March", Map.of("pace", 2.0))))
        .hasMessage("Soldier.orders.March.until is missing");
    assertThatThrownBy(() -> order(entity, "Run")).hasMessageContainingAll("[Wait, March]", "Run");
    assertThatThrownBy(() -> order(entity, Map.of("March", Map.of("pace", 1e39, "until", 1.0))))
        .hasMessageContaining("pace must be a finite number that fits a float");
    for (Object until : List.of(0x1p53, 1.5, "9223372036854775808", "", true)) {
      assertThatThrownBy(() -> order(entity, Map.of("March", Map.of("pace", 1.0, "until", until))))
          .hasMessageContaining("until must be a 64-bit whole number");
    }
  }

  private Orders order(Entity soldier, Object orders) {
    editor.set(soldier.id(), Map.of("Soldier", Map.of("orders", orders)));
    return session.world().get(soldier, Soldier.class).orders();
  }

  @Test
  void listsAreReplacedWholeAndNestedRecordsInPartAndWhatIsReadCanBeGivenBack() {
    Gem unnamed = new Gem(null, 1, new Entity(0, 1));
    Casket casket = new Casket(new Gem("ruby", 2, null), List.of(unnamed), List.of(List.of(4, 5)));
    Entity entity = editor.spawn(Map.of("Casket", Editor.fieldsOf(casket)));
    assertThat(session.world().get(entity, Casket.class)).isEqualTo(casket);
    editor.set(
        entity.id(),
        Map.of("Casket", Map.of("best", Map.of("carats", 3.0), "code", List.of(List.of(6.0)))));
    session.step(2);
    session.seek(0);
    assertThat(session.world().get(entity, Casket.class))
        .isEqualTo(new Casket(new Gem("ruby", 3, null), List.of(unnamed), List.of(List.of(6))));
  }

  private static Arguments casket(Object gems, Object code, String message) {
    Map<String, Object> best = Map.of("name", "", "carats", 1, "owner", 1);
    return Arguments.of("Casket", Map.of("best", best, "gems", gems, "code", code), message);
  }

  static Stream<Arguments> badInput() {
    return Stream.of(
        casket(Map.of(), List.of(), "Casket.gems must be an array, but is an object"),
        casket(List.of(3), List.of(), "Casket.gems[0] must be an object, but is 3"),
        casket(List.of(Map.of("name", "")), List.of(), "Casket.gems[0].carats is missing"),
        casket(List.of(Map.of("size", 1)), List.of(), "Casket.gems[0] has no field \"size\""),
        casket(
            List.of(),
            List.of(Arrays.asList(1, null)),
            "Casket.code[0][1] must be a 32-bit whole number, but is null"),
        Arguments.of("Positon", Map.of(), "no component named \"Positon\""),
        Arguments.of("Score", Map.of(), "no component named \"Score\""),
        Arguments.of(
            "Position", Map.of("z", 1), "Position has no field \"z\". Its fields are [x, y]"),
        Arguments.of(
            "Position",
            Map.of("x", "1", "y", 1),
            "Position.x must be a finite number, but is \"1\""),
        Arguments.of(
            "Position", Map.of("x", 1, "y", Double.NaN), "Position.y must be a finite number"),
        Arguments.of("CircleCollider", Map.of(), "CircleCollider.radius is missing"),
        Arguments.of(
            "CollisionLayers",
            Map.of("layers", 1.5, "mask", 1),
            "layers must be a 32-bit whole number"),
        Arguments.of(
            "Collider", Map.of("width", -5, "height", 1), "is -5.0, but must be from 0 to 1e15"),
        Arguments.of("Bounce", Map.of("mass", 0, "restitution", 1), "Bounce.mass of"),
        Arguments.of("Paddle", Map.of("side", "UP"), "Paddle.side must be one of [LEFT, RIGHT]"));
  }

  @ParameterizedTest
  @MethodSource("badInput")
  void badInputNamesTheCauseAndChangesNothing(
      String name, Map<String, Object> fields, String message) {
    String before = session.world().hash();
    Map<String, Map<String, Object>> components = new LinkedHashMap<>();
    components.put("Velocity", Map.of("dx", 9, "dy", 9));
    components.put(name, fields);
    assertThatThrownBy(() -> editor.spawn(components)).hasMessageContaining(message);
    assertThatThrownBy(() -> editor.set(1, components)).hasMessageContaining(message);
    assertThat(session.world().hash()).isEqualTo(before);
  }

  @ParameterizedTest
  @ValueSource(doubles = {0, 2, 1.5, -1, 1e300, Double.NaN})
  void anIdOfNothingAliveIsRefused(double id) {
    assertThatThrownBy(() -> editor.despawn(id))
        .hasMessageMatching("There is no living entity .*|.* is not an entity id");
  }
}
