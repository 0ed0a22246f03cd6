package dev.pekoe.editor;

import dev.pekoe.input.Action;
import dev.pekoe.internal.Internal;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * A level editor's link to the page. An editor is a game of its own that passes one of these to
 * {@code GameInfo.editor}. It is never replayed or rewound, so it may keep its level and its undo
 * history in ordinary fields, where they outlast a test run.
 *
 * <p>On the JVM the drafts are kept in memory, and a test takes the page's part with {@link
 * #takeRun}, {@link #takeQuestion} and {@link #open}.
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
   * Text that the editor has asked for.
   *
   * @param label what it is, such as "Title"
   * @param preset what the field starts with
   * @param mostCharacters its limit, in UTF-16 units
   * @param answer takes the text, unless the player cancels
   */
  public record Question(
      String label, String preset, int mostCharacters, Consumer<String> answer) {}

  /**
   * Where drafts are kept.
   *
   * @hidden
   */
  @Internal("the page keeps drafts with the player's saved data")
  public interface Store {
    /** The latest first. */
    List<Draft> list();

    /** Saves a new version, in place of an earlier one if that is given. */
    Draft save(@Nullable Draft earlier, byte[] bytes);

    /** Removes one. */
    void delete(Draft draft);
  }

  private final String game;
  private final Action testKey;
  private Store store = new MemoryStore();
  private @Nullable Run run;
  private @Nullable Question question;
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
    return store.save(earlier, bytes.clone());
  }

  /** Removes a draft for good. */
  public void delete(Draft draft) {
    store.delete(draft);
  }

  /** Starts a test run of the game after this tick. The editor is set up again when it ends. */
  public void play(Map<String, Integer> options, byte[] data) {
    run = new Run(options, data.clone());
  }

  /** Shows a card on which the player types a line of text. */
  public void ask(String label, String preset, int mostCharacters, Consumer<String> answer) {
    question = new Question(label, preset, mostCharacters, answer);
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

  /** What {@link #ask} last asked, once, or null. */
  public @Nullable Question takeQuestion() {
    Question taken = question;
    question = null;
    return taken;
  }

  /**
   * Keeps the drafts somewhere lasting.
   *
   * @hidden
   */
  @Internal("the page keeps drafts with the player's saved data")
  public void keepIn(Store lasting) {
    store = lasting;
  }

  private static final class MemoryStore implements Store {
    private final List<Draft> drafts = new ArrayList<>();
    private int nextId = 1_000_000;

    @Override
    public List<Draft> list() {
      return new ArrayList<>(drafts);
    }

    @Override
    public Draft save(@Nullable Draft earlier, byte[] bytes) {
      if (earlier != null) {
        delete(earlier);
      }
      drafts.add(0, new Draft(Integer.toString(nextId++), bytes));
      return drafts.get(0);
    }

    @Override
    public void delete(Draft draft) {
      drafts.removeIf(other -> other.id().equals(draft.id()));
    }
  }
}
