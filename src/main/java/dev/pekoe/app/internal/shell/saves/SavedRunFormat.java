package dev.pekoe.app.internal.shell.saves;

import dev.pekoe.app.Game;
import dev.pekoe.app.GameInfo;
import dev.pekoe.app.Option;
import dev.pekoe.app.Session;
import dev.pekoe.app.internal.progress.ProgressKind;
import dev.pekoe.app.internal.runtime.RunConfig;
import dev.pekoe.ecs.World;
import dev.pekoe.input.internal.TapeReader;
import dev.pekoe.input.internal.TapeWriter;
import java.util.List;
import java.util.Map;

/**
 * The stored text of a {@link SavedRun}.
 *
 * @param game the run's game
 * @param checkpointOnly whether it is the short item of version 0.1.0, which is only ever read
 */
public record SavedRunFormat(Game game, boolean checkpointOnly) implements ItemFormat<SavedRun> {
  private static final int SEED = 0;
  private static final int BOARD = 1;
  private static final int ID = 2;
  private static final int STAMP = 3;
  private static final int POINTS = 4;
  private static final int ENTERED = 5;
  private static final int OPTIONS = 6;
  private static final int CHECKPOINT = 7;
  private static final int HASH = 8;
  private static final int INPUTS = 9;
  private static final int PROGRESS = 10;
  private static final int RULES = 11;
  private static final int AIDS = 12;
  private static final int STATUS = 13;

  /** A run with starting data has no board, so that field holds the data. No board starts so. */
  private static final String DATA = "+";

  /** The short item has this field after its id, and no more. */
  private static final int SHORT_OPTIONS = 3;

  private static final ItemFormat<Integer> NUMBER =
      ItemFormat.number(Integer.MIN_VALUE, Integer.MAX_VALUE);

  static String write(SavedRun run) {
    GameInfo info = run.start().game().info();
    byte[] data = run.start().data();
    return String.join(
        ";",
        List.of(
            Integer.toString(run.start().seed()),
            data.length == 0 ? run.start().board() : DATA + TapeWriter.textOf(data),
            run.id(),
            run.stamp(),
            Integer.toString(run.points()),
            run.entered() ? "1" : "0",
            RunConfig.writeOptions(info, run.start().options()),
            RunConfig.writeOptions(info, run.checkpoint()),
            run.check(),
            run.inputs(),
            run.start().writeProgress(),
            Integer.toString(run.rules()),
            Integer.toString(run.aids()),
            run.status()));
  }

  /** The inputs are not looked at: the checkpoint makes up for damage there. */
  @Override
  public SavedRun parse(String text) {
    List<String> fields = fieldsOf(text);
    GameInfo info = game.info();
    Map<String, Integer> options =
        RunConfig.readOptions(info, fields.get(checkpointOnly ? SHORT_OPTIONS : OPTIONS));
    String board = fields.get(BOARD);
    RunConfig start = new RunConfig(game, numberIn(fields, SEED), options, board);
    if (board.startsWith(DATA)) {
      start = start.withData(TapeReader.bytesOf(board.substring(DATA.length())));
    }
    if (checkpointOnly) {
      return atCheckpoint(start, fields.get(ID));
    }
    return new SavedRun(
        start.afterWritten(fields.get(PROGRESS)),
        fields.get(ID),
        fields.get(STAMP),
        numberIn(fields, POINTS),
        numberIn(fields, ENTERED) == 1,
        RunConfig.readOptions(info, fields.get(CHECKPOINT)),
        fields.get(HASH),
        fields.get(INPUTS),
        numberIn(fields, RULES),
        numberIn(fields, AIDS),
        fields.get(STATUS));
  }

  /** If a repair changes the run, its hash shows that, and it goes on from its checkpoint. */
  @Override
  public String repair(String text) {
    List<String> fields = fieldsOf(text);
    for (int field : checkpointOnly ? List.of(SEED) : List.of(SEED, POINTS, ENTERED, RULES, AIDS)) {
      fields.set(field, formatOf(field).accepts(fields.get(field)) ? fields.get(field) : "0");
    }
    for (int field : checkpointOnly ? List.of(SHORT_OPTIONS) : List.of(OPTIONS, CHECKPOINT)) {
      fields.set(field, repairOptions(fields.get(field)));
    }
    ProgressKind<?> kind = game.info().listing().progress;
    if (!checkpointOnly && kind != null && !fields.get(PROGRESS).isEmpty()) {
      fields.set(PROGRESS, kind.repair(fields.get(PROGRESS)));
    }
    return String.join(";", fields);
  }

  /** An option that the game has dropped goes, and a value that it refuses becomes the preset. */
  private String repairOptions(String text) {
    StringBuilder repaired = new StringBuilder();
    for (Option option : game.info().options()) {
      int at = ("," + text).indexOf("," + option.name() + "=");
      if (at >= 0) {
        int start = at + option.name().length() + 1;
        String value = text.substring(start, Math.max(start, text.indexOf(',', start)));
        boolean sound = ItemFormat.number(option.min(), option.max()).accepts(value);
        repaired.append(
            option.name() + "=" + (sound ? value : Integer.toString(option.preset())) + ",");
      }
    }
    return repaired.toString();
  }

  private SavedRun atCheckpoint(RunConfig start, String id) {
    if (start.options().isEmpty()) {
      throw new IllegalArgumentException("no checkpoint");
    }
    World world = new Session(game, start.seed(), start.options()).world();
    return new SavedRun(
        start, id, id, game.score(world), false, start.options(), "", "", 0, 0, game.status(world));
  }

  private List<String> fieldsOf(String text) {
    return ItemFormat.fields(text, (checkpointOnly ? SHORT_OPTIONS : STATUS) + 1);
  }

  private static int numberIn(List<String> fields, int field) {
    return formatOf(field).parse(fields.get(field));
  }

  private static ItemFormat<Integer> formatOf(int field) {
    return switch (field) {
      case ENTERED -> ItemFormat.number(0, 1);
      case RULES -> ItemFormat.number(0, Integer.MAX_VALUE);
      case AIDS -> ItemFormat.number(0, RunKeeper.ASSISTED | RunKeeper.SLOWED);
      default -> NUMBER;
    };
  }
}
