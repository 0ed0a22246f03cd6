package dev.pekoe.app.internal.shell.lobby;

import dev.pekoe.app.internal.runtime.net.Match;
import dev.pekoe.app.internal.runtime.net.Round;
import dev.pekoe.math.DeterminismExempt;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * How online play stands, as {@code window.pekoe} tells it.
 *
 * @param lobby null while there is none
 * @param match null until that has connected
 * @param banner why the match stands still, or nothing
 */
public record MatchReport(@Nullable Lobby lobby, @Nullable Match match, String banner) {
  private @Nullable Round round() {
    return match == null ? null : match.round();
  }

  /** Throws, with what there is, unless the tick has a confirmed hash. */
  public String hashAt(int tick) {
    Round round = round();
    String hash = round == null ? "" : round.rollback.confirmed.hashAt(tick);
    if (hash.isEmpty()) {
      throw new IllegalArgumentException(
          "Tick " + tick + " is not a confirmed multiple of 60, within the last minute of a match");
    }
    return hash;
  }

  @DeterminismExempt("only the console reads it")
  public Map<String, Object> status() {
    Round round = round();
    Map<String, Object> status = new LinkedHashMap<>();
    status.put("state", state());
    status.put("seat", lobby == null ? 0 : lobby.seat());
    status.put("pingMs", match == null ? 0 : match.pingMs());
    status.put("rollbacks", round == null ? 0 : round.rollback.rollbacks());
    status.put("confirmedTick", round == null ? 0 : round.rollback.confirmed.ticks());
    status.put("desync", match != null && match.driftTick() >= 0);
    status.put("delay", round == null ? 0 : round.delay());
    status.put("shareWaited", round == null ? 0 : round.shareWaited());
    status.put("message", message());
    return status;
  }

  public String message() {
    return match != null ? match.ending() + banner : lobby == null ? "" : lobby.problem();
  }

  public String state() {
    if (match != null) {
      boolean done = match.hasEnded() || match.isOver();
      return done ? "ended" : match.holdUp().isEmpty() ? "playing" : "waiting";
    }
    return lobby == null ? "idle" : lobby.step() == Lobby.Step.FAILED ? "ended" : "connecting";
  }
}
