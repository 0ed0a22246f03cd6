package dev.pekoe.app.internal.runtime.net;

import dev.pekoe.app.Session;
import dev.pekoe.math.Maths;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.DoubleSupplier;
import org.jspecify.annotations.Nullable;

/** Two sides' time together: a round and its rematches, what holds play up, and how it ends. */
public final class Match {
  /** So many damaged packets end it. Those before are dropped. */
  static final int MOST_DAMAGED = 5;

  private static final double QUIET_MS = 750;
  private static final double READY_MS = 800;
  private static final int WAITS_BEFORE_SAYING = 15;

  /** The last word is repeated for this long, since any packet may be lost. */
  private static final double FAREWELL_MS = 1000;

  public final int seat;

  /** The other player's name. */
  public final String rival;

  /** The first round can begin once this is complete. */
  public final DataTransfer startingData;

  private final Transport transport;
  private final DoubleSupplier clock;
  private final PingAndRateLimit line;
  private final Silence silence;
  private @Nullable Round round;
  private @Nullable MatchState restored;
  private boolean away;
  private int roundNumber;
  private PeerStatus ours = PeerStatus.LOADING;
  private Packet theirs = Packet.bare(0, PeerStatus.LOADING);
  private double stoppedMs;
  private int damaged;
  private String ending = "";
  private double endedMs;
  private int driftTick = -1;

  /** For {@code data}, see {@link DataTransfer}. */
  public Match(Transport transport, DoubleSupplier clock, int seat, String rival, byte[] data) {
    startingData = new DataTransfer(transport, clock, seat, data);
    this.transport = transport;
    this.clock = clock;
    this.seat = seat;
    this.rival = rival;
    line = new PingAndRateLimit(transport, clock);
    silence = new Silence(transport, line, rival);
    transport.listen(this::receive);
  }

  /** Goes on from what {@link #save} gave. Call it before {@link #begin}. */
  public void restore(MatchState saved) {
    restored = saved;
    roundNumber = saved.round();
    ours = saved.wantsRematch() ? PeerStatus.WANTS_REMATCH : ours;
  }

  /** Null if the match has had more input than is kept. */
  public @Nullable MatchState save() {
    if (round == null) {
      return restored != null ? restored : MatchState.beforeFirstTick(roundNumber);
    }
    return round.save(roundNumber, ours == PeerStatus.WANTS_REMATCH);
  }

  /** Changes whenever a {@link #save} from before would no longer do. */
  public String saveMark() {
    return roundNumber + "," + ours + "," + (round == null ? 0 : round.framesHeld());
  }

  /** While the page is going, the match stands as it was saved, and says so to the other side. */
  public void setAway(boolean going) {
    away = going && !hasEnded();
    if (away) {
      line.send(packet());
    }
  }

  /** Null while the match needs a session for {@link #begin}. */
  public @Nullable Round round() {
    return round;
  }

  /** The seed of the present round, given that of the first. */
  public int seedAfter(int first) {
    return first + roundNumber * 0x9e3779b9;
  }

  public void begin(Session session) {
    round = new Round(session, seat, clock);
    if (restored != null) {
      round.restore(restored);
      restored = null;
    }
    stoppedMs = clock.getAsDouble();
  }

  /** Says whether this side is loading, playing, paused or hidden. */
  public void stand(PeerStatus status) {
    if (round != null && !hasEnded() && ours != PeerStatus.WANTS_REMATCH) {
      ours = round.isReady() ? status : PeerStatus.LOADING;
    }
  }

  public void askForRematch() {
    if (isOver()) {
      stand(PeerStatus.WANTS_REMATCH);
    }
  }

  public void leave() {
    end(PeerStatus.LEFT, "You have left the match.");
  }

  /** Ends it before its first tick, since the game's reader refuses the host's data. */
  public void refuseData(String cause) {
    end(PeerStatus.REFUSED, "What " + rival + " wants to play was refused. " + cause);
  }

  public void fail() {
    end(PeerStatus.FAILED, "The game stopped with an error.");
  }

  /** Call it on each frame that is drawn. Returns how many new ticks it ran. */
  public int advance(double frameMs) {
    Round now = round;
    if (now == null || away || hasEnded()) {
      return 0;
    }
    stoppedMs = areBothPlaying() ? stoppedMs : clock.getAsDouble();
    int ticks = now.advance(frameMs, isRunning(), line.pingMs());
    compareHashes();
    line.offer(ticks > 0, this::packet);
    return ticks;
  }

  /** How far through the last tick to draw, from 0 to 1. */
  public double progress() {
    return round != null && isRunning() ? round.progress() : 1;
  }

  /** Call it often, frames or none. It runs no ticks. */
  public void update() {
    if (away) {
      return;
    } else if (hasEnded() && clock.getAsDouble() - endedMs > FAREWELL_MS) {
      transport.close();
      return;
    } else if (transport.isClosed() || silence.isTooLong()) {
      end(PeerStatus.GAVE_UP, silence.ending());
    } else if (ours == PeerStatus.WANTS_REMATCH
        && (theirs.round() > roundNumber || theirStance() == PeerStatus.WANTS_REMATCH)) {
      roundNumber++;
      round = null;
      restored = null;
      ours = PeerStatus.LOADING;
    }
    stoppedMs = areBothPlaying() ? stoppedMs : clock.getAsDouble();
    startingData.update();
    line.offer(false, this::packet);
  }

  /** A hidden tab has no frames and few timers, so this is also where it answers. */
  private void receive(byte[] bytes) {
    if (away || hasEnded()) {
      return;
    }
    String breach = line.breach(bytes);
    try {
      if (breach.isEmpty()) {
        read(bytes);
      }
    } catch (IllegalArgumentException e) {
      breach = ++damaged < MOST_DAMAGED ? "" : "damaged or impossible packets";
    }
    if (!breach.isEmpty()) {
      end(
          PeerStatus.REFUSED,
          "The match was stopped, since " + rival + "'s page sent " + breach + ".");
    }
    update();
  }

  private void read(byte[] bytes) {
    if (DataTransfer.isOwn(bytes)) {
      startingData.receive(bytes);
      return;
    }
    Packet packet = line.read(bytes, this::isPossible);
    if (packet != null) {
      take(packet);
    }
  }

  private boolean isPossible(Packet packet) {
    if (packet.round() != roundNumber) {
      return packet.round() <= roundNumber + (ours == PeerStatus.WANTS_REMATCH ? 1 : 0);
    }
    return round == null || !round.isReady() || round.isPossible(packet);
  }

  private void take(Packet packet) {
    theirs = packet;
    silence.brokenAt(ours, packet.status());
    if (round != null && round.isReady() && packet.round() == roundNumber) {
      round.take(packet);
    }
    switch (packet.status()) {
      case LEFT -> end(PeerStatus.LEFT, rival + " has left.");
      case FAILED -> end(PeerStatus.LEFT, rival + "'s game stopped with an error.");
      case GAVE_UP -> end(PeerStatus.LEFT, rival + " heard nothing from you for too long.");
      case REFUSED -> end(PeerStatus.LEFT, rival + "'s page could not read what yours sent.");
      case DRIFTED -> drift(Math.max(0, packet.check().tick()));
      default -> compareHashes();
    }
  }

  private void compareHashes() {
    if (round != null
        && theirs.round() == roundNumber
        && round.rollback.confirmed.contradicts(theirs.check())) {
      drift(theirs.check().tick());
    }
  }

  private void drift(int tick) {
    driftTick = tick;
    end(
        PeerStatus.DRIFTED,
        "The two games had drifted apart by tick "
            + tick
            + ", so the match was stopped. That is a fault in the game, or one page was altered.");
  }

  private void end(PeerStatus lastWord, String why) {
    if (!hasEnded()) {
      ours = lastWord;
      ending = why;
      endedMs = clock.getAsDouble();
      if (round != null && lastWord != PeerStatus.FAILED && !round.rollback.session.hasFailed()) {
        round.rollback.dropPredictions();
      }
      line.send(packet());
    }
  }

  private Packet packet() {
    if (away) {
      return Packet.bare(roundNumber, PeerStatus.AWAY);
    } else if (round == null || !round.isReady()) {
      return Packet.bare(roundNumber, ours);
    }
    ConfirmedTicks confirmed = round.rollback.confirmed;
    String atDrift = confirmed.hashAt(driftTick);
    return round.packet(
        roundNumber,
        ours,
        atDrift.isEmpty() ? confirmed.latest() : new ConfirmedTicks.Check(driftTick, atDrift));
  }

  private PeerStatus theirStance() {
    return theirs.round() == roundNumber ? theirs.status() : PeerStatus.LOADING;
  }

  private boolean areBothPlaying() {
    return ours == PeerStatus.PLAYING
        && (theirStance() == PeerStatus.PLAYING || hasTheirGameEnded())
        && !isSilent();
  }

  private boolean isSilent() {
    return line.silentMs() >= QUIET_MS || theirs.status() == PeerStatus.AWAY;
  }

  /** Whatever they do next, this side must still play up to that end. */
  private boolean hasTheirGameEnded() {
    return theirs.round() == roundNumber && theirs.over();
  }

  /** After any stop, both players get a moment to find their keys. */
  private boolean isRunning() {
    return areBothPlaying() && clock.getAsDouble() - stoppedMs >= READY_MS;
  }

  /** Why the game stands still, for the player. Nothing if it runs, or is over. */
  public String holdUp() {
    if (hasEnded() || isOver()) {
      return "";
    } else if (isSilent()) {
      return silence.countdown();
    } else if (hasTheirGameEnded() && isRunning()) {
      return "";
    } else if (theirStance() == PeerStatus.PAUSED) {
      return rival + " has paused.";
    } else if (theirStance() == PeerStatus.HIDDEN) {
      return rival + "'s tab is hidden. Play goes on when they are back.";
    } else if (ours == PeerStatus.LOADING) {
      return "Loading…";
    } else if (theirStance() == PeerStatus.LOADING) {
      return "Waiting for " + rival + "'s game to load…";
    } else if (ours != PeerStatus.PLAYING) {
      return rival + " is waiting for you.";
    } else if (!isRunning()) {
      return "Get ready…";
    }
    return round == null || round.waitedInARow() < WAITS_BEFORE_SAYING
        ? ""
        : "Waiting for " + rival + "…";
  }

  /** How a rematch stands, for the player. */
  public String aboutRematch() {
    if (hasEnded()) {
      return ending;
    } else if (isSilent()) {
      return silence.countdown();
    } else if (ours == PeerStatus.WANTS_REMATCH) {
      return "Waiting for " + rival + " to agree…";
    }
    return theirStance() == PeerStatus.WANTS_REMATCH ? rival + " would like a rematch." : "";
  }

  /** Whether the round's game has ended, on a confirmed tick. */
  public boolean isOver() {
    return round != null && round.rollback.isOver();
  }

  public boolean hasEnded() {
    return ours.isFinal();
  }

  /** Whether it has ended, and has stopped saying so. */
  public boolean isClosed() {
    return hasEnded() && transport.isClosed();
  }

  /** Why the two have parted, or nothing. */
  public String ending() {
    return ending;
  }

  public int pingMs() {
    return Maths.round(line.pingMs());
  }

  /** The tick on which the hashes differed, or -1. */
  public int driftTick() {
    return driftTick;
  }

  /** After a drift: both sides' hashes, the inputs that led there, and this side's state. */
  public List<String> evidence() {
    Rollback rollback = Objects.requireNonNull(round).rollback;
    List<String> lines = new ArrayList<>();
    String own = rollback.confirmed.hashAt(driftTick);
    lines.add("Drifted by tick " + driftTick);
    lines.add("Seat " + seat + ", this side: " + (own.isEmpty() ? "no hash of that tick" : own));
    lines.add("Seat " + (1 - seat) + ", the other side: " + theirs.check().hash());
    lines.add("Inputs: " + rollback.confirmed.inputs());
    lines.addAll(rollback.dumpNear(driftTick));
    return lines;
  }
}
