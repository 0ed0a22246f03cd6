package dev.pekoe.app.internal;

import dev.pekoe.app.Game;
import dev.pekoe.app.GameInfo;
import dev.pekoe.app.Option;
import dev.pekoe.math.DeterminismExempt;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The one unfinished run that a game keeps: a seed and options, and never a snapshot. */
public final class Checkpoint {
  private final Game game;
  private final GameInfo info;
  private final Saves saves;

  public Checkpoint(Game game, Saves saves) {
    this.game = game;
    this.saves = saves;
    info = game.info();
  }

  /** A run, and the id that its score will have. */
  record Saved(Run run, String id) {}

  public @Nullable Run read() {
    Saved saved = readWithId();
    return saved == null ? null : saved.run();
  }

  @Nullable Saved readWithId() {
    return saves.read(name(), this::parse);
  }

  /** Saves a run, with the options that take it up again over its own. */
  @DeterminismExempt("the options are walked only to check their names")
  public void write(Run run, String id, Map<String, Integer> reached) {
    reached.keySet().forEach(info::option);
    Map<String, Integer> options = new HashMap<>(run.options());
    options.putAll(reached);
    saves.write(
        name(),
        run.seed() + ";" + run.board() + ";" + id + ";" + Run.describe(info, options) + ",",
        this::parse);
  }

  /** Forgets the saved run, unless another tab has put a different one in its place. */
  public void finish(String id) {
    Saved saved = readWithId();
    if (saved != null && saved.id().equals(id)) {
      saves.remove(name(), this::parse);
    }
  }

  private String name() {
    return info.id() + "/run";
  }

  /** Each option ends in a comma, so a number that was cut short is noticed. */
  private Saved parse(String text) {
    List<String> fields = Saves.fields(text, 4);
    String list = fields.get(3);
    Map<String, Integer> options = new HashMap<>();
    do {
      int equals = list.indexOf('=');
      int comma = list.indexOf(',');
      if (equals < 0 || comma < equals) {
        throw new IllegalArgumentException("not an option");
      }
      Option option = info.option(list.substring(0, equals));
      options.put(option.name(), option.parse(list.substring(equals + 1, comma)));
      list = list.substring(comma + 1);
    } while (!list.isEmpty());
    return new Saved(
        new Run(game, Address.parseSeed(fields.get(0)), options, fields.get(1)), fields.get(2));
  }
}
