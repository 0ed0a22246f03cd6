package dev.pekoe.app.internal.runtime.replay;

import dev.pekoe.app.Game;
import dev.pekoe.app.Option;
import dev.pekoe.app.StartingData;
import dev.pekoe.app.internal.runtime.RunConfig;
import dev.pekoe.app.internal.runtime.sim.InputLog;
import dev.pekoe.input.internal.TapeReader;
import dev.pekoe.internal.bytes.ByteReader;
import dev.pekoe.internal.bytes.ByteWriter;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** All that it takes to play a replay and check it: its start, its inputs and its hashes. */
public final class ReplayBody {
  /** A short hash is kept of every tick that is a multiple of this. */
  static final int TICKS_BETWEEN_CHECKS = 600;

  static final int CHECK_DIGITS = 4;

  /** A hash finds a run that has gone another way, and so need not be long. */
  private static final int HASH_BYTES = 4;

  private static final int MOST_OPTIONS = 100;

  /** Is added to the count of options if starting data follows them. */
  private static final int HAS_DATA = 128;

  private static final int LONGEST_PROGRESS = 500_000;

  /** The kind of number that a character is, after those on a tape. */
  private static final int CHARACTER = 100;

  public final RunConfig run;
  public final ReplayHeader header;

  /** The version of the engine that recorded it. */
  final int engine;

  /** The first digits of the hash on each checked tick, run together. There may be none. */
  final String checks;

  /** The hash of the last tick, or its first digits. */
  final String hash;

  private final byte[] tape;

  ReplayBody(RunConfig run, ReplayHeader header, String checks, String hash, byte[] tape) {
    this(run, ReplayFile.ENGINE, header, checks, hash, tape);
  }

  private ReplayBody(
      RunConfig run, int engine, ReplayHeader header, String checks, String hash, byte[] tape) {
    this.engine = engine;
    this.run = run;
    this.header = header;
    this.checks = checks;
    this.hash = hash;
    this.tape = tape;
  }

  /** Its inputs, from the first tick. */
  public TapeCursor inputs() {
    return new TapeCursor(tape);
  }

  /** The options that are not at their presets, in the game's order. */
  public List<Option> chosenOptions() {
    List<Option> chosen = new ArrayList<>(run.game().info().options());
    chosen.removeIf(
        option -> run.options().getOrDefault(option.name(), option.preset()) == option.preset());
    return chosen;
  }

  public int valueOf(Option option) {
    return run.options().getOrDefault(option.name(), option.preset());
  }

  byte[] pack() {
    if (tape.length > InputLog.MOST_BYTES) {
      throw new IllegalStateException("This run has too many inputs for a replay.");
    }
    byte[] data = run.data();
    ByteWriter out = new ByteWriter().signed(run.seed());
    out.number(chosenOptions().size() + (data.length > 0 ? HAS_DATA : 0));
    chosenOptions().forEach(option -> out.text(option.name()).signed(valueOf(option)));
    if (data.length > 0) {
      out.number(data.length).all(data);
    }
    String progress = run.writeProgress();
    out.number(checks.length() / CHECK_DIGITS).hex(checks).hex(hash.substring(0, 2 * HASH_BYTES));
    out.number(progress.length()).number(tape.length);
    RangeCoder coder = new RangeCoder(out);
    NumberPacker packer = new NumberPacker(coder);
    codeText(packer, progress, progress.length());
    ByteReader plain = new ByteReader(tape, 0, tape.length);
    walk((part, context) -> packer.code(plain.number(), part.ordinal(), context), header.ticks());
    coder.finish();
    return out.toBytes();
  }

  /** Every size is checked before anything of that size is made. */
  static ReplayBody unpack(Game game, int engine, ReplayHeader header, byte[] body) {
    ByteReader in = new ByteReader(body, 0, body.length);
    int seed = in.signed();
    Map<String, Integer> options = new HashMap<>();
    int count = in.number();
    if ((count & ~HAS_DATA) < 0 || (count & ~HAS_DATA) > MOST_OPTIONS) {
      throw new IllegalArgumentException("It has more than " + MOST_OPTIONS + " options");
    }
    for (int left = count & ~HAS_DATA; left > 0; left--) {
      Option option = game.info().option(in.text(ReplayHeader.LONGEST_ID, "an option's name"));
      options.put(option.name(), option.parse(Integer.toString(in.signed())));
    }
    byte[] data =
        new byte[count < HAS_DATA ? 0 : in.upTo(StartingData.MOST_BYTES, "bytes of starting data")];
    for (int i = 0; i < data.length; i++) {
      data[i] = (byte) in.oneByte();
    }
    String checks =
        in.hex(in.upTo(header.ticks() / TICKS_BETWEEN_CHECKS, "hashes") * CHECK_DIGITS / 2);
    String hash = in.hex(HASH_BYTES);
    int progressLength = in.upTo(LONGEST_PROGRESS, "characters of progress");
    int tapeLength = in.upTo(InputLog.MOST_BYTES, "bytes of input");
    NumberPacker packer = new NumberPacker(new RangeCoder(in));
    RunConfig run =
        RunConfig.of(game, seed, options, header.has(ReplayHeader.DAILY))
            .withData(data)
            .afterWritten(codeText(packer, "", progressLength));
    ByteWriter plain = new ByteWriter();
    walk(
        (part, context) -> {
          int number = packer.code(0, part.ordinal(), context);
          if (plain.number(number).size() > tapeLength) {
            throw new IllegalArgumentException("Its inputs are longer than it says");
          }
          return number;
        },
        header.ticks());
    return new ReplayBody(run, engine, header, checks, hash, plain.toBytes());
  }

  /** Reading a tape is what tells the packer what each of its numbers stands for. */
  private static void walk(TapeReader.Numbers numbers, int ticks) {
    TapeReader reader = new TapeReader(numbers);
    for (int tick = 0; tick < ticks; tick++) {
      reader.next();
    }
  }

  private static String codeText(NumberPacker packer, String given, int length) {
    StringBuilder text = new StringBuilder();
    int lastCharacters = 0;
    for (int i = 0; i < length; i++) {
      char character =
          (char) packer.code(i < given.length() ? given.charAt(i) : 0, CHARACTER, lastCharacters);
      lastCharacters = (lastCharacters << 8 | (character & 0xff)) & 0xffffff;
      text.append(character);
    }
    return text.toString();
  }
}
