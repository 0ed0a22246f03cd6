package dev.pekoe.arcade.elevenses.editor;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.pekoe.arcade.elevenses.model.Contraption;
import dev.pekoe.arcade.elevenses.model.ContraptionKind;
import dev.pekoe.arcade.elevenses.model.Load;
import dev.pekoe.arcade.elevenses.model.Parameter;
import dev.pekoe.arcade.elevenses.model.Place;
import dev.pekoe.arcade.elevenses.model.Surface;
import dev.pekoe.arcade.elevenses.model.Track;
import dev.pekoe.arcade.elevenses.model.Tracks;
import dev.pekoe.editor.Tool;
import dev.pekoe.input.Action;
import java.util.List;
import java.util.Objects;
import java.util.Random;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class TrackEditorTest {
  private final Maker maker = new Maker();

  /** A wave, drawn with a shaking hand. */
  private static double[] wave(int from, int to) {
    double[] places = new double[(to - from) / 10 * 2];
    for (int i = 0; i < places.length; i += 2) {
      places[i] = from + 5 * i;
      places[i + 1] = -60 + 60 * Math.cos(i / 30.0) + (i % 4 == 0 ? 2 : -2);
    }
    return places;
  }

  @Test
  void aStrokeBecomesAFewPointsThatFollowItAndCanBeDriven() {
    assertThat(maker.workbench.drafts()).isEmpty();
    double[] wave = wave(400, 4400);
    maker.drag(wave);
    assertThat(maker.track().ground()).hasSizeBetween(10, 40);
    for (int i = 0; i < wave.length; i += 2) {
      assertThat(maker.ground().heightAt(wave[i])).isCloseTo(wave[i + 1], within(12.0));
    }
    assertThat(maker.ground().table().x()).isGreaterThan(4400);
    assertThat(maker.saved()).isEqualTo(maker.track());
    assertThat(maker.botFinishes()).isTrue();
  }

  @Test
  void aStrokeInTheAirIsJoinedToTheGroundByRampsWhicheverWayItIsDrawn() {
    Track rightwards = new Maker().drag(1500, -90, 1600, -90, 1700, -90).track();
    maker.drag(1700, -90, 1600, -90, 1500, -90);
    assertThat(maker.track()).isEqualTo(rightwards);
    assertThat(maker.ground().heightAt(1200)).isZero();
    assertThat(maker.ground().heightAt(1365)).isCloseTo(-45, within(5.0));
  }

  @Test
  void aGapIsDugFilledAndSpanned() {
    maker.press("Gaps").drag(1300, 0, 1700, 0);
    assertThat(maker.ground().surfaceAt(1500)).isEqualTo(Surface.GAP);
    assertThat(maker.ground().surfaceAt(1710)).isEqualTo(Surface.FLOOR);
    maker.press("Polish").drag(1500, 0);
    assertThat(maker.ground().surfaceAt(1310)).isEqualTo(Surface.POLISH);
    maker.press("Undo").add(ContraptionKind.BRIDGE, 1450);
    Contraption bridge = maker.track().contraptions().get(0);
    assertThat(List.of(bridge.x(), bridge.value(0))).containsExactly(1300, 400);
    maker.drag(1700, 0, 1800, -50);
    assertThat(maker.track().contraptions().get(0).values()).startsWith(500, 50);
  }

  @ParameterizedTest
  @EnumSource
  void eachContraptionWorksAsItIsPutDown(ContraptionKind kind) {
    maker.drag(2000, 0, 3600, 0).add(kind, 2200);
    assertThat(maker.track().contraptions()).singleElement().matches(it -> it.kind() == kind);
    assertThat(maker.botFinishes()).isTrue();
    for (int i = 0; i < kind.parameters.size(); i++) {
      Parameter parameter = kind.parameters.get(i);
      for (int value : List.of(parameter.min(), parameter.max())) {
        maker.slide(parameter.label(), value);
        assertThat(maker.saved().contraptions().get(0).value(i)).isEqualTo(value);
      }
    }
  }

  @Test
  void aDumbWaiterTakesItsShaftAndItsUpperFloorAlong() {
    Track before = maker.drag(2000, 0, 4000, 0).track();
    maker.add(ContraptionKind.LIFT, 2400);
    assertThat(maker.ground().heightAt(3900)).isEqualTo(-300);
    maker.slide("Rise", 400).slide("Rise", 500).drag(2400, 10, 3000, 10);
    assertThat(maker.ground().surfaceAt(2400)).isEqualTo(Surface.FLOOR);
    assertThat(maker.ground().surfaceAt(3000)).isEqualTo(Surface.GAP);
    assertThat(maker.ground().heightAt(3900)).isEqualTo(-500);
    assertThat(maker.press("Remove").track()).isEqualTo(before);
    maker.press("Undo", "Undo", "Undo");
    assertThat(maker.ground().heightAt(3900)).as("a slider is one step").isEqualTo(-300);
  }

  @Test
  void whatStandsOnTheGroundStaysOnItAsItIsRedrawn() {
    maker.add(ContraptionKind.LAMP, 1300).add(ContraptionKind.RAFT, 1700);
    maker.press("Draw").drag(1200, -100, 2000, -100);
    assertThat(maker.track().contraptions()).extracting(Contraption::y).containsOnly(-100);
    assertThat(maker.ground().surfaceAt(1700)).isEqualTo(Surface.GAP);
  }

  @Test
  void aChangeInOnePlaceLeavesTheContraptionsElsewhereAlone() {
    maker.drag(2000, 0, 5000, 0).add(ContraptionKind.BRIDGE, 3000).add(ContraptionKind.BELT, 3550);
    List<Contraption> before = maker.track().contraptions();
    maker.press("Draw").drag(200, -40, 600, -40);
    assertThat(maker.track().contraptions()).isEqualTo(before);
  }

  @Test
  void theKeysAloneDrawAddMoveDeleteAndDrive() {
    Track fresh = maker.track();
    maker.keys.hold(EditorKeys.PRESS);
    maker.hold(EditorKeys.RIGHT, 30).keys.release(EditorKeys.PRESS).run(1);
    assertThat(maker.saved().ground()).isNotEqualTo(fresh.ground());
    maker.hold(EditorKeys.ADD, 1).press("Gong").hold(EditorKeys.PRESS, 1);
    int x = maker.saved().contraptions().get(0).x();
    maker.hold(EditorKeys.LEFT, 10);
    assertThat(maker.saved().contraptions().get(0).x()).isLessThan(x - 50);
    maker.hold(EditorKeys.NEXT, 1).hold(EditorKeys.PREVIOUS, 1).hold(EditorKeys.DELETE, 1);
    assertThat(maker.saved().contraptions()).isEmpty();
    maker.hold(EditorKeys.UNDO, 1).hold(EditorKeys.DRIVE, 1);
    assertThat(Track.read(Objects.requireNonNull(maker.workbench.takeRun()).data()).contraptions())
        .hasSize(1);
  }

  @Test
  void optionsThatGrowOverTheSelectionPushItUp() {
    maker.workbench.resize(360, 530, 50);
    Contraption gong = maker.add(ContraptionKind.GONG, 1500).track().contraptions().get(0);
    maker.workbench.resize(360, 530, 280);
    maker.keys.run(1);
    assertThat(maker.editing.camera.toScreen(gong.x(), gong.y()).y()).isBetween(150.0, 250.0);
  }

  @Test
  void aSecondFingerTakesBackWhatTheFirstBegan() {
    Track before = maker.track();
    maker.editing.press(500, 300, true);
    maker.editing.move(700, 200);
    assertThat(maker.track()).isNotEqualTo(before);
    maker.editing.cancel();
    assertThat(maker.track()).isEqualTo(before);
    assertThat(maker.workbench.drafts()).isEmpty();
  }

  @Test
  void aLimitIsShownBeforeItIsHitAndThenRefusesWithItsCause() {
    for (int i = 0; i < 4; i++) {
      assertThat(maker.note()).doesNotContain("full");
      maker.add(ContraptionKind.BALLS, 2000 + 3000 * i).slide("Count", 16);
    }
    assertThat(maker.note()).isEqualTo("Nearly full. Dominoes and balls: 64 of 80.");
    maker.add(ContraptionKind.BALLS, 14_000).slide("Count", 16);
    Track full = maker.track();
    maker.add(ContraptionKind.DOMINOES, 1500);
    assertThat(maker.note()).contains("No room", "dominoes and balls", "80");
    assertThat(maker.track()).isEqualTo(full);
  }

  @Test
  void aPileIsRefusedWithItsCause() {
    for (int i = 0; i < 6; i++) {
      maker.add(ContraptionKind.SHELF, 1000);
    }
    assertThat(maker.note()).contains("No room. At most 5 things can overlap in one spot");
    assertThat(maker.track().contraptions()).hasSize(5);
  }

  @Test
  void aTitleKeepsMarkupAndEveryScriptButNoControlCharacters() {
    maker.press("Title & place");
    Consumer<String> type = maker.tool(Tool.Field.class, "Title").set();
    type.accept("<b>שלום</b>\t\u202e🫖\0");
    assertThat(maker.saved().title()).isEqualTo("<b>שלום</b> 🫖");
    type.accept("x" + "🫖".repeat(30));
    assertThat(maker.saved().title()).isEqualTo("x" + "🫖".repeat(19));
    maker.press("The manor", "A wedding cake");
    assertThat(List.of(maker.saved().place(), maker.saved().load()))
        .containsExactly(Place.MANOR, Load.CAKE);
  }

  @Test
  void draftsAreListedCopiedAndDeletedAndAnUnreadableOneIsLeftAlone() {
    maker.workbench.save(null, new byte[] {99});
    Track first = maker.drag(1500, -50).track();
    maker.press("Tracks", "Copy this track").drag(1800, -50);
    assertThat(maker.track().title()).isEqualTo("My track 2");
    maker.press("Tracks", "My track");
    assertThat(maker.track()).isEqualTo(first);
    maker.press("Tracks", "Delete this track", "Delete it for good");
    assertThat(maker.track().title()).isEqualTo("My track 2");
    assertThat(maker.workbench.drafts()).hasSize(2);
  }

  @Test
  void eachOfTheFifteenOpensUnchangedAndBecomesADraftOnlyOnceItIsChanged() {
    for (int number = 1; number <= Tracks.COUNT; number++) {
      Track track = Tracks.get(number);
      assertThat(maker.press("Tracks", number + ". " + track.title()).track()).isEqualTo(track);
    }
    assertThat(maker.workbench.drafts()).isEmpty();
    assertThat(maker.press("Draw").drag(100, -300).saved()).isEqualTo(maker.track());
  }

  @Test
  void anyPressesLeaveTheDraftAsShownAndUndoAndRedoRetraceThem() {
    for (int seed = 0; seed < Integer.getInteger("soak.seeds", 8); seed++) {
      Random random = new Random(7919L * seed);
      Track start = Tracks.get(1 + seed % Tracks.COUNT);
      Maker monkey = new Maker().open(start);
      for (int step = 0; step < 250; step++) {
        actAtRandom(monkey, random);
      }
      monkey.editing.cancel();
      Document document = monkey.editor.document;
      Track end = monkey.track();
      assertThat(monkey.saved()).as("seed %d", seed).isEqualTo(end);
      int steps = 0;
      for (; document.canUndo(); steps++) {
        document.undo();
      }
      assertThat(monkey.saved()).as("seed %d", seed).isEqualTo(start);
      for (; steps > 0; steps--) {
        document.redo();
      }
      assertThat(monkey.saved()).as("seed %d", seed).isEqualTo(end);
    }
  }

  /** Buttons and keys also come in the middle of a drag. */
  private static void actAtRandom(Maker monkey, Random random) {
    double x = random.nextInt(1280);
    double y = random.nextInt(720);
    List<Tool> tools = monkey.tools();
    List<Action> keys = monkey.editor.info().actions();
    switch (monkey.workbench.card() != null ? 0 : random.nextInt(9)) {
      case 0, 1 -> {
        Tool tool = tools.get(random.nextInt(tools.size()));
        if (tool instanceof Tool.Slider slider) {
          slider.set().accept(random.nextInt(slider.min(), slider.max() + 1));
        } else if (tool instanceof Tool.Button button && !button.label().equals("Tracks")) {
          monkey.workbench.closeCard();
          button.press().run();
        }
      }
      case 2, 3 -> monkey.editing.press(x, y, random.nextBoolean());
      case 4, 5 -> monkey.editing.move(x, y);
      case 6, 7 -> monkey.editing.release();
      default -> {
        Action key = keys.get(random.nextInt(keys.size()));
        monkey.hold(key.equals(EditorKeys.TRACKS) ? EditorKeys.NEXT : key, 3);
      }
    }
    assertThat(monkey.editor.document.refusal()).doesNotContain("to the right of the last");
  }
}
