package dev.pekoe.testing;

import dev.pekoe.app.Game;
import dev.pekoe.app.Session;
import dev.pekoe.app.internal.runtime.net.ConfirmedTicks;
import dev.pekoe.app.internal.runtime.net.Match;
import dev.pekoe.app.internal.runtime.net.PeerStatus;
import dev.pekoe.audio.AudioManager;
import dev.pekoe.math.Rng;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.BooleanSupplier;
import java.util.function.DoubleSupplier;

/** A whole match in one JVM: two sides, each with a clock of its own, over a {@link Cable}. */
public final class Duel {
  private static final double FRAME_MS = 1000.0 / 60;

  /** One player's machine. */
  public final class Side {
    public final Match match;
    public final Cable.End end;
    public final List<String> heard = new ArrayList<>();
    public Session session;
    public PeerStatus status = PeerStatus.PLAYING;

    /** How fast its clock runs. */
    public double rate = 1;

    /** While it is set, it draws no frames and runs no timers. */
    public boolean frozen;

    /** How long it has spent on ticks, once it is slowed. */
    public double tickingMs;

    private double nextFrameMs;
    private double busyUntilMs;
    private DoubleSupplier drawingMs = () -> 0;

    private Side(int seat) {
      end = cable.ends.get(seat);
      match = new Match(end, () -> nowMs() * rate, seat, seat == 0 ? "Bo" : "Al", new byte[0]);
      nextFrameMs = 7.0 * seat;
      begin();
    }

    private double nowMs() {
      return Math.max(cable.nowMs(), busyUntilMs);
    }

    /**
     * Has each tick and each drawing take time, so that it misses frames as a slow machine does.
     */
    public void slow(double tickMs, DoubleSupplier drawMs) {
      drawingMs = drawMs;
      session
          .systems()
          .add(
              "work",
              world -> {
                busyUntilMs = nowMs() + tickMs;
                tickingMs += tickMs;
              });
    }

    private void begin() {
      session = new Session(game, match.seedAfter(seed), options);
      match.begin(session);
    }

    private void frame() {
      nextFrameMs += FRAME_MS / rate;
      if (!frozen) {
        match.stand(status);
        if (status != PeerStatus.HIDDEN) {
          match.advance(cable.nowMs() * rate);
          match.update();
        }
        AudioManager.of(session.world()).drain().forEach(cue -> heard.add(cue.key()));
        if (match.round() == null) {
          begin();
        }
        for (double free = nowMs() + drawingMs.getAsDouble(); nextFrameMs < free; ) {
          nextFrameMs += FRAME_MS / rate;
        }
      }
    }

    public ConfirmedTicks confirmed() {
      return match.round().rollback.confirmed;
    }

    public int tick() {
      return session.world().tick();
    }
  }

  public final Cable cable;
  public final Side host;
  public final Side guest;
  public final List<Side> sides;

  private final Game game;
  private final int seed;
  private final Map<String, Integer> options;

  public Duel(Game game, int seed, Map<String, Integer> options, Cable.Weather weather) {
    this.game = game;
    this.seed = seed;
    this.options = options;
    cable = new Cable(weather, seed);
    host = new Side(0);
    guest = new Side(1);
    sides = List.of(host, guest);
  }

  public Duel byBots() {
    for (Side side : sides) {
      side.session.playedBy(game.bot(new Rng(seed + side.match.seat), side.match.seat));
    }
    return this;
  }

  public Duel pass(double seconds) {
    double until = cable.nowMs() + 1000 * seconds;
    return passUntil(() -> cable.nowMs() >= until);
  }

  /** Gives up after an hour of the simulated clock. */
  public Duel passUntil(BooleanSupplier done) {
    double limit = cable.nowMs() + 3_600_000;
    while (!done.getAsBoolean()) {
      Side next = host.nextFrameMs <= guest.nextFrameMs ? host : guest;
      cable.passUntil(next.nextFrameMs);
      next.frame();
      if (cable.nowMs() > limit) {
        throw new AssertionError("It stuck on tick " + host.tick() + ": " + host.match.ending());
      }
    }
    return this;
  }

  /** A session on tick 0 of the first round. */
  public Session offline() {
    return new Session(game, seed, options);
  }
}
