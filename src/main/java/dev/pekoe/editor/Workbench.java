package dev.pekoe.editor;

import dev.pekoe.ecs.World;
import dev.pekoe.input.Action;
import dev.pekoe.input.InputState;
import dev.pekoe.internal.Internal;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * A level editor's link to the page. An editor is a game of its own that passes one of these to
 * {@code GameInfo.editor}. It is never replayed or rewound, so it may keep its level and its undo
 * history in ordinary fields, where they outlast a test run.
 *
 * <p>On the JVM the drafts are kept in memory, and a test takes the page's part with {@link
 * #toolbars}, {@link #card}, {@link #gestures}, {@link #takeRun} and {@link #open}.
 */
public final class Workbench {
  /** The command that the page sends for Ctrl+Z or Command+Z. */
  public static final String UNDO = "Undo";

  /** The command that the page sends for Ctrl+Y, or Z with Shift as well. */
  public static final String REDO = "Redo";

  /**
   * A run that the editor has asked for.
   *
   * @param options the game's options
   * @param data its starting data
   */
  public record Run(Map<String, Integer> options, byte[] data) {}

  /**
   * A card over the editor.
   *
   * @param title its heading
   * @param tools gives what is on it, on every frame
   */
  public record Card(String title, Supplier<List<Tool>> tools) {}

  private final String game;
  private final Action testKey;
  private DraftStore store = new DraftsInMemory();
  private @Nullable Run run;
  private Supplier<Toolbars> toolbars = () -> Toolbars.NONE;
  private @Nullable Card card;
  private @Nullable Gestures gestures;
  private double width = 1280;
  private double height = 720;
  private double covered;
  private byte @Nullable [] opened;

  /**
   * For the editor of the game with an id, whose assets and theme it shares. The keys of {@code
   * testKey}, an action of the editor's, also lead back from a test run.
   */
  public Workbench(String game, Action testKey) {
    this.game = game;
    this.testKey = testKey;
  }

  /** The id of the game whose levels are edited. */
  public String game() {
    return game;
  }

  /** The action that leads back from a test run. */
  public Action testKey() {
    return testKey;
  }

  /** The player's drafts, the latest first, with those that other tabs have saved. */
  public List<Draft> drafts() {
    return store.list();
  }

  /**
   * Saves a draft in place of its earlier version, or as a new one if that is null. Pass the result
   * to the next save. If two tabs change one draft, both versions are kept.
   */
  public Draft save(@Nullable Draft earlier, byte[] bytes) {
    Draft saved = store.save(earlier, bytes.clone());
    workOn(saved);
    return saved;
  }

  /** False while the browser's storage is full or blocked. The page then goes on trying. */
  public boolean isStored(Draft draft) {
    return store.isStored(draft);
  }

  /** Makes a draft the {@link #current} one, as saving it does. */
  public void workOn(Draft draft) {
    store.remember(draft.id());
  }

  /**
   * The draft to open after a reload: this tab's own, or else the latest. Null if there is none.
   */
  public @Nullable Draft current() {
    List<Draft> drafts = drafts();
    for (Draft draft : drafts) {
      if (draft.id().equals(store.remembered())) {
        return draft;
      }
    }
    return drafts.isEmpty() ? null : drafts.get(0);
  }

  /** The draft that has these bytes, which is saved now if there is none. */
  public Draft keep(byte[] bytes) {
    for (Draft draft : drafts()) {
      if (Arrays.equals(draft.bytes(), bytes)) {
        workOn(draft);
        return draft;
      }
    }
    return save(null, bytes);
  }

  /** Removes a draft for good. */
  public void delete(Draft draft) {
    store.delete(draft);
  }

  /** Starts a test run of the game after this tick. The editor is set up again when it ends. */
  public void play(Map<String, Integer> options, byte[] data) {
    run = new Run(options, data.clone());
  }

  /** The width of the editor's screen. It fills the window, and a unit is one CSS pixel. */
  public double width() {
    return width;
  }

  /** See {@link #width}. */
  public double height() {
    return height;
  }

  /** How much of the foot of the screen the options lie over. */
  public double coveredHeight() {
    return covered;
  }

  /** Sets those three, as the page does when the window or the options change. */
  public void resize(double newWidth, double newHeight, double newCovered) {
    covered = newCovered;
    width = newWidth;
    height = newHeight;
  }

  /** Has the page show controls around the picture. It asks for them on every frame. */
  public void showToolbars(Supplier<Toolbars> present) {
    toolbars = present;
  }

  /** The controls as they now stand. */
  public Toolbars toolbars() {
    return toolbars.get();
  }

  /** A system that presses each button of the toolbars whose shortcut has been pressed. */
  public void pressShortcuts(World world) {
    Toolbars shown = toolbars();
    for (List<Tool> bar : List.of(shown.actions(), shown.modes(), shown.options())) {
      for (Tool tool : bar) {
        if (tool instanceof Tool.Button button && button.state() != Tool.State.DISABLED) {
          Action shortcut = button.shortcut();
          if (shortcut != null && InputState.of(world).pressed(shortcut)) {
            button.press().run();
            // The other buttons may be for a state that has now gone.
            return;
          }
        }
      }
    }
  }

  /** Shows a card in place of any other. The page adds a button that closes it. */
  public void showCard(String title, Supplier<List<Tool>> tools) {
    card = new Card(title, tools);
  }

  /** Closes the card, if one is open. */
  public void closeCard() {
    card = null;
  }

  /** The card that is open, or null. */
  public @Nullable Card card() {
    return card;
  }

  /** Has the page tell a listener what the mouse and the fingers do on the picture. */
  public void onGestures(Gestures listener) {
    gestures = listener;
  }

  /** That listener, or null. */
  public @Nullable Gestures gestures() {
    return gestures;
  }

  /**
   * The starting data that the player has chosen to open in the editor, or null. It is given once,
   * so look in {@code setUp}.
   */
  public byte @Nullable [] takeOpened() {
    byte[] taken = opened;
    opened = null;
    return taken;
  }

  /** Hands the editor some starting data, as the page's "Open in the editor" does. */
  public void open(byte[] data) {
    opened = data.clone();
  }

  /** The run that {@link #play} last asked for, once, or null. */
  public @Nullable Run takeRun() {
    Run taken = run;
    run = null;
    return taken;
  }

  /**
   * Keeps the drafts somewhere lasting.
   *
   * @hidden
   */
  @Internal("the page keeps drafts with the player's saved data")
  public void keepIn(DraftStore lasting) {
    store = lasting;
  }
}
