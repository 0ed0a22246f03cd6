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
 * Connects a level editor to the page. An editor is a separate game that passes a workbench to
 * {@code GameInfo.editor}. It is never replayed or rewound, so it may keep its level and its undo
 * history in ordinary fields, where they survive a test run.
 *
 * <p>On the JVM, drafts are kept in memory, and a test can stand in for the page by calling {@link
 * #toolbars}, {@link #card}, {@link #gestures}, {@link #takeRun} and {@link #open}.
 */
public final class Workbench {
  /** The command that the page sends for Ctrl+Z or Command+Z. */
  public static final String UNDO = "Undo";

  /** The command that the page sends for Ctrl+Y, or for the undo shortcut with Shift. */
  public static final String REDO = "Redo";

  /**
   * A test run that the editor has requested.
   *
   * @param options the game's options
   * @param data its starting data
   */
  public record Run(Map<String, Integer> options, byte[] data) {}

  /**
   * A panel that is shown over the editor, like a dialog.
   *
   * @param title its heading
   * @param tools supplies its controls, and is called on every frame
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
   * Creates a workbench for editing the game with this id, whose assets and theme the editor
   * shares. {@code testKey} is one of the editor's actions; its keys also return from a test run to
   * the editor.
   */
  public Workbench(String game, Action testKey) {
    this.game = game;
    this.testKey = testKey;
  }

  /** The id of the game whose levels are edited. */
  public String game() {
    return game;
  }

  /** The action that returns from a test run to the editor. */
  public Action testKey() {
    return testKey;
  }

  /** Returns the player's drafts, newest first, including those saved in other tabs. */
  public List<Draft> drafts() {
    return store.list();
  }

  /**
   * Saves a draft, replacing {@code earlier}, or as a new draft if that is null. Pass the result to
   * the next save. If two tabs change the same draft, both versions are kept.
   */
  public Draft save(@Nullable Draft earlier, byte[] bytes) {
    Draft saved = store.save(earlier, bytes.clone());
    workOn(saved);
    return saved;
  }

  /**
   * Whether a draft has reached the browser's storage. It is false while the storage is full or
   * blocked, and the page keeps retrying.
   */
  public boolean isStored(Draft draft) {
    return store.isStored(draft);
  }

  /** Makes a draft the {@link #current} one. Saving a draft does this too. */
  public void workOn(Draft draft) {
    store.remember(draft.id());
  }

  /**
   * Returns the draft to open after a reload: the one this tab was working on, or else the newest.
   * Returns null if there are no drafts.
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

  /**
   * Returns the draft that has these bytes, saving a new one if there is none, and makes it the
   * current draft.
   */
  public Draft keep(byte[] bytes) {
    for (Draft draft : drafts()) {
      if (Arrays.equals(draft.bytes(), bytes)) {
        workOn(draft);
        return draft;
      }
    }
    return save(null, bytes);
  }

  /** Deletes a draft permanently. */
  public void delete(Draft draft) {
    store.delete(draft);
  }

  /**
   * Starts a test run of the game after this tick. When the run ends, the editor's {@code setUp} is
   * called again.
   */
  public void play(Map<String, Integer> options, byte[] data) {
    run = new Run(options, data.clone());
  }

  /**
   * The width of the editor's canvas in CSS pixels, which are also its screen units. The canvas
   * fills the window.
   */
  public double width() {
    return width;
  }

  /** The height of the editor's canvas in CSS pixels. */
  public double height() {
    return height;
  }

  /** The height of the strip at the bottom of the canvas that the options toolbar covers. */
  public double coveredHeight() {
    return covered;
  }

  /**
   * Sets {@link #width}, {@link #height} and {@link #coveredHeight}. The page calls this when the
   * window or the options change.
   */
  public void resize(double newWidth, double newHeight, double newCovered) {
    covered = newCovered;
    width = newWidth;
    height = newHeight;
  }

  /** Shows toolbars around the canvas. The page calls the supplier on every frame. */
  public void showToolbars(Supplier<Toolbars> present) {
    toolbars = present;
  }

  /** Returns the current toolbars. */
  public Toolbars toolbars() {
    return toolbars.get();
  }

  /**
   * A system that presses the toolbar button whose shortcut was pressed on this tick, unless the
   * button is disabled.
   */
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

  /** Shows a card, replacing any that is open. The page adds a button that closes it. */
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

  /** Sets the listener for mouse and touch gestures on the canvas. */
  public void onGestures(Gestures listener) {
    gestures = listener;
  }

  /** Returns the listener that {@link #onGestures} set, or null. */
  public @Nullable Gestures gestures() {
    return gestures;
  }

  /**
   * Returns the starting data that the player chose to open in the editor, or null. It is returned
   * only once, so check for it in {@code setUp}.
   */
  public byte @Nullable [] takeOpened() {
    byte[] taken = opened;
    opened = null;
    return taken;
  }

  /** Passes starting data to the editor, as the page's "Open in the editor" button does. */
  public void open(byte[] data) {
    opened = data.clone();
  }

  /** Returns and clears the run that {@link #play} last requested, or returns null. */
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
