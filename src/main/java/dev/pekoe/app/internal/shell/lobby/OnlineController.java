package dev.pekoe.app.internal.shell.lobby;

import dev.pekoe.app.Game;
import dev.pekoe.app.Option;
import dev.pekoe.app.internal.runtime.RunConfig;
import dev.pekoe.app.internal.runtime.net.Match;
import dev.pekoe.app.internal.runtime.net.PeerStatus;
import dev.pekoe.app.internal.runtime.net.Round;
import dev.pekoe.app.internal.shell.flow.Address;
import dev.pekoe.app.internal.shell.flow.Flow;
import dev.pekoe.app.internal.shell.flow.Host;
import dev.pekoe.app.internal.shell.flow.Navigation;
import dev.pekoe.app.internal.shell.flow.Play;
import dev.pekoe.app.internal.shell.flow.Screen;
import dev.pekoe.app.internal.shell.saves.PlayerData;
import dev.pekoe.app.internal.shell.saves.Saves;
import dev.pekoe.app.internal.shell.saves.Settings;
import dev.pekoe.math.DeterminismExempt;
import dev.pekoe.math.Rng;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Takes the page from its menu through a lobby into a match, and back. */
public final class OnlineController {
  /** What comes before an invite or a room's code in a link. */
  public static final String FRAGMENT = SignallingMessage.FRAGMENT;

  public final Network network;

  private final Flow flow;
  private final Navigation navigation;
  private final Host host;
  private final List<Game> games;
  private final Settings settings;
  private final Saves saves;
  private @Nullable Lobby lobby;
  private @Nullable Match match;

  /** One that has been left, and may still be saying so. */
  private @Nullable Match former;

  private @Nullable MatchDriver driver;

  /** The round that the flow has been asked to start. */
  private @Nullable RunConfig awaited;

  private Lobby.@Nullable Step shown;
  private boolean endShown;
  private boolean autoplay;

  public OnlineController(
      Flow flow,
      Navigation navigation,
      Host host,
      List<Game> games,
      PlayerData data,
      Network network) {
    this.flow = flow;
    this.navigation = navigation;
    this.host = host;
    this.games = games;
    settings = data.settings();
    saves = data.saves();
    this.network = network;
    flow.onBegin(this::seat);
  }

  public @Nullable Lobby lobby() {
    return lobby;
  }

  public @Nullable Match match() {
    return match;
  }

  /** Whether the run on screen is the match's. */
  public boolean isOnShow() {
    return driver != null && driver.play().equals(flow.play());
  }

  public List<Game> games() {
    List<Game> online = new ArrayList<>(games);
    online.removeIf(game -> game.info().listing().online == null);
    return online;
  }

  /** Shows the card from which to host or join, and leaves whatever was going on. */
  public void open() {
    close();
    if (!flow.screens.isCovered(Screen.Kind.FRONT)) {
      flow.showMenu(List.of());
    }
    if (isCardUp()) {
      flow.screens.say("");
    } else {
      flow.screens.open(Screen.of(Screen.Kind.ONLINE));
    }
  }

  /** The seed and the options that the address gives hold for the match. */
  public void host(String id) {
    Game game = Address.find(id, games);
    Address address = navigation.address();
    Map<String, Integer> options = new HashMap<>();
    for (Option option : game.info().options()) {
      Integer value = address.options().get(option.name());
      if (value != null && value >= option.min() && value <= option.max()) {
        options.put(option.name(), value);
      }
    }
    int seed = Objects.requireNonNullElse(address.seed(), host.freshSeed());
    enter(Lobby.hosting(MatchSettings.runOf(game, seed, options), network, host, settings::name));
  }

  /** Throws with the cause, and with nothing changed, if the text is no invite for this page. */
  public void join(String invite) {
    enter(Lobby.joining(invite, games, network, host, settings::name));
  }

  /** A host in a room is sent no reply, and so takes an empty one. */
  public void accept(String reply) {
    if (lobby == null || lobby.seat != 0) {
      throw new IllegalStateException("No invite is waiting for a reply.");
    } else if (!reply.isEmpty() || !network.hasRooms()) {
      lobby.accept(reply);
    }
  }

  private void enter(Lobby next) {
    autoplay = navigation.address().autoplay();
    open();
    lobby = next;
    shown = null;
  }

  /** Asks for a rematch, or goes to the lobby if the other side has gone. */
  public void playAgain() {
    if (match == null || match.hasEnded()) {
      open();
    } else {
      match.askForRematch();
    }
  }

  /** Ends the match or the lobby, and says so on screen. */
  public void leave() {
    if (match != null) {
      match.leave();
    } else if (lobby != null) {
      lobby.fail("It was called off.");
    }
  }

  private void close() {
    leave();
    former = match != null ? match : former;
    lobby = null;
    match = null;
    driver = null;
    awaited = null;
  }

  /**
   * Call it on each frame, and now and then while there are none.
   *
   * @param loading whether the game's art and sound are still on their way
   */
  public void update(boolean hidden, boolean loading) {
    if (former != null) {
      former.update();
    }
    if (match != null) {
      follow(match, hidden ? PeerStatus.HIDDEN : loading ? PeerStatus.LOADING : stanceOnShow());
    } else if (lobby != null) {
      follow(lobby);
    }
  }

  private PeerStatus stanceOnShow() {
    return isOnShow() && flow.isRunning() ? PeerStatus.PLAYING : PeerStatus.PAUSED;
  }

  private void follow(Lobby joining) {
    joining.update();
    if (!isCardUp()) {
      close();
    } else if (joining.step() == Lobby.Step.CONNECTED) {
      match = new Match(joining.peer, host::nowMs, joining.seat, joining.rival());
      endShown = false;
      startRound(match);
    } else if (joining.step() != shown) {
      shown = joining.step();
      flow.screens.say("");
    }
  }

  private void follow(Match playing, PeerStatus status) {
    boolean failed = flow.screens.isCovered(Screen.Kind.ERROR);
    if (driver != null ? !driver.play().equals(flow.guestRuns.ownPlay()) : hasLeftLoading()) {
      close();
      return;
    } else if (failed && (isOnShow() || driver == null)) {
      playing.fail();
    }
    playing.stand(status);
    playing.update();
    if (playing.round() == null && awaited == null) {
      startRound(playing);
    } else if (playing.hasEnded() && isOnShow() && !failed) {
      showEnding(playing);
    }
  }

  private boolean hasLeftLoading() {
    return flow.play() != null || flow.screens.isCovered(Screen.Kind.FRONT);
  }

  /** After a whole game its own end card stays, and says that there can be no rematch. */
  private void showEnding(Match ended) {
    if (ended.isOver() && ended.driftTick() < 0) {
      return;
    } else if (!endShown) {
      endShown = true;
      // First, since a dialog that closes takes every card with it.
      flow.drive(play -> {});
      flow.screens.open(Screen.of(Screen.Kind.ONLINE));
    } else if (flow.screens.depth() == 0) {
      navigation.toMenu();
    }
  }

  private void startRound(Match playing) {
    RunConfig first = Objects.requireNonNull(Objects.requireNonNull(lobby).run());
    RunConfig run =
        MatchSettings.runOf(first.game(), playing.seedAfter(first.seed()), first.options());
    driver = null;
    awaited = run;
    navigation.restartBy(this::open);
    flow.start(run, false, false);
  }

  private void seat(Play play) {
    RunConfig run = awaited;
    Match playing = match;
    if (run == null || playing == null || play.keeper.run.seed() != run.seed()) {
      return;
    }
    awaited = null;
    if (autoplay) {
      play.session.playedBy(run.game().bot(new Rng(run.seed() + playing.seat), playing.seat));
    }
    playing.begin(play.session);
    driver = new MatchDriver(playing, play, host, autoplay, nameOf(0) + " and " + nameOf(1));
    play.share(driver, saves);
  }

  private boolean isCardUp() {
    return flow.screens.top().kind() == Screen.Kind.ONLINE;
  }

  /** The name of the player in a seat of the match. */
  public String nameOf(int seat) {
    Match playing = Objects.requireNonNull(match);
    return seat == playing.seat ? SignallingMessage.nameIn(seat, settings.name()) : playing.rival;
  }

  /** Why the match stands still, or nothing. */
  public String banner() {
    if (match == null || driver == null || !isOnShow()) {
      return "";
    }
    String holdUp = match.holdUp();
    return holdUp.isEmpty() && driver.isAsked(1 - match.seat)
        ? match.rival + " is choosing…"
        : holdUp;
  }

  /** Why a lobby, or the match that came of it, is over. Nothing while it is not. */
  public String failureOf(Lobby tried) {
    if (tried.step() == Lobby.Step.FAILED) {
      return tried.problem();
    }
    return !tried.equals(lobby) ? "It was called off." : match == null ? "" : match.ending();
  }

  /** A file about a drift. The two sides' files can be compared line by line. */
  public String evidence(String backend) {
    Match drifted = Objects.requireNonNull(match);
    MatchSettings matchSettings =
        MatchSettings.of(network.build(), Objects.requireNonNull(driver).play().keeper.run);
    List<String> lines = new ArrayList<>(drifted.evidence());
    lines.add(
        0,
        matchSettings.game()
            + ", seed "
            + matchSettings.seed()
            + ", options "
            + matchSettings.options());
    lines.add(0, "Build " + matchSettings.build() + ", as " + backend);
    return String.join("\n", lines) + "\n";
  }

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

  /** As {@code window.pekoe} tells it. */
  @DeterminismExempt("only the console reads it")
  public Map<String, Object> status() {
    Round round = round();
    Map<String, Object> status = new LinkedHashMap<>();
    status.put("state", state());
    status.put("seat", lobby == null ? 0 : lobby.seat);
    status.put("pingMs", match == null ? 0 : match.pingMs());
    status.put("rollbacks", round == null ? 0 : round.rollback.rollbacks());
    status.put("confirmedTick", round == null ? 0 : round.rollback.confirmed.ticks());
    status.put("desync", match != null && match.driftTick() >= 0);
    status.put("delay", round == null ? 0 : round.delay());
    status.put("shareWaited", round == null ? 0 : round.shareWaited());
    String own = match == null ? "" : match.ending() + banner();
    status.put("message", match == null && lobby != null ? lobby.problem() : own);
    return status;
  }

  public String state() {
    if (match != null) {
      boolean done = match.hasEnded() || match.isOver();
      return done ? "ended" : match.holdUp().isEmpty() ? "playing" : "waiting";
    }
    return lobby == null ? "idle" : lobby.step() == Lobby.Step.FAILED ? "ended" : "connecting";
  }
}
