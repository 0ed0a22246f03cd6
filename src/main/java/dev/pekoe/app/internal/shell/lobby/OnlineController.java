package dev.pekoe.app.internal.shell.lobby;

import dev.pekoe.app.Game;
import dev.pekoe.app.internal.runtime.RunConfig;
import dev.pekoe.app.internal.runtime.net.Match;
import dev.pekoe.app.internal.runtime.net.MatchState;
import dev.pekoe.app.internal.runtime.net.PeerStatus;
import dev.pekoe.app.internal.shell.flow.Address;
import dev.pekoe.app.internal.shell.flow.Flow;
import dev.pekoe.app.internal.shell.flow.Host;
import dev.pekoe.app.internal.shell.flow.Navigation;
import dev.pekoe.app.internal.shell.flow.Play;
import dev.pekoe.app.internal.shell.flow.Screen;
import dev.pekoe.app.internal.shell.saves.PlayerData;
import dev.pekoe.app.internal.shell.saves.Saves;
import dev.pekoe.app.internal.shell.saves.Settings;
import dev.pekoe.math.Rng;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Takes the page from its menu through a lobby into a match, and back. */
public final class OnlineController {
  /** What comes before an invite or a room's code in a link. */
  public static final String FRAGMENT = SignallingMessage.FRAGMENT;

  /**
   * What waits for the player to say whether servers may be contacted.
   *
   * @param run the one to host, or null
   * @param code the room to join, or nothing
   */
  public record Proposal(@Nullable RunConfig run, String code) {}

  public final Network network;

  private final Flow flow;
  private final Navigation navigation;
  private final Host host;
  private final List<Game> games;
  private final Settings settings;
  private final Saves saves;
  final LocalPlayer player;
  private @Nullable Proposal proposal;
  private @Nullable Lobby lobby;
  private @Nullable Match match;

  /** Those that have been left, and are still saying so. */
  private final List<Match> former = new ArrayList<>();

  private @Nullable MatchDriver driver;

  /** The round that the flow has been asked to start. */
  private @Nullable RunConfig awaited;

  /** Where the match goes on from once the lobby has connected, or null for a new match. */
  private @Nullable MatchState interrupted;

  private Lobby.@Nullable Step shown;

  /** Whether the match has left the lobby's card for its first round. */
  private boolean begun;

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
    player = new LocalPlayer(network, host::nowMs, games, settings::name);
    flow.onBegin(this::seat);
  }

  public @Nullable Proposal proposal() {
    return proposal;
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
    showCard();
  }

  /** Each step is a card of its own, so that the second half of a double press answers nothing. */
  private void showCard() {
    if (!flow.screens.isCovered(Screen.Kind.FRONT)) {
      flow.showMenu(List.of());
    }
    if (isCardUp()) {
      flow.screens.close();
    }
    flow.screens.open(Screen.of(Screen.Kind.ONLINE));
  }

  /** Asks where the friend is, if the site has more than one way to reach them. */
  public void proposeHosting(RunConfig run) {
    if (network.servers().hasRooms()) {
      propose(new Proposal(run, ""));
    } else {
      host(run, false);
    }
  }

  /** Asks first, if the text is a room's code or link. Throws if it is no invite for this page. */
  public void proposeJoining(String text) {
    String code = RoomCode.in(text);
    if (code.isEmpty()) {
      join(text, false);
    } else {
      Lobbies.require(true, network.servers());
      propose(new Proposal(null, code));
    }
  }

  private void propose(Proposal next) {
    close();
    proposal = next;
    showCard();
  }

  /** After a failure, a guest knocks at the same room again, and a host offers the same run. */
  public void tryAgain() {
    RoomTicket ticket = lobby == null ? null : lobby.ticket();
    if (ticket != null && ticket.seat() == 1) {
      join(ticket.code(), true);
    } else if (lobby != null && lobby.seat() == 0) {
      proposeHosting(Objects.requireNonNull(lobby.run()));
    } else {
      open();
    }
  }

  /** A game's run for two, with the seed and the options that the address gives. */
  public RunConfig runOf(String id) {
    return MatchSettings.runOf(Address.find(id, games), navigation.address(), host.freshSeed());
  }

  /** The run on screen for two, if it has starting data and its game has online play. Or null. */
  public @Nullable RunConfig runWithDataOnShow() {
    Play play = flow.play();
    if (play == null || !play.isLocal() || play.session.info().listing().online == null) {
      return null;
    }
    RunConfig run = play.keeper.run;
    return run.data().length == 0 ? null : MatchSettings.again(run, host.freshSeed(), run.data());
  }

  /** Only with {@code internet} is any server contacted. */
  public void host(RunConfig run, boolean internet) {
    enter(Lobbies.hosting(run, internet, player));
  }

  /** Throws with the cause, and with nothing changed, if the text is no invite for this page. */
  public void join(String invite, boolean internet) {
    enter(Lobbies.joining(invite, internet, player));
  }

  /** A host in a room is sent no reply, and so takes an empty one. */
  public void accept(String reply) {
    if (lobby == null || lobby.seat() != 0) {
      throw new IllegalStateException("No invite is waiting for a reply.");
    } else if (lobby instanceof LocalLobby byHand) {
      byHand.accept(reply);
    } else if (!reply.isEmpty()) {
      throw new IllegalStateException(
          "A room needs no reply. The guest only has to open the link.");
    }
  }

  /** Enters a lobby that leads back into a match, if there is one. */
  void enter(Lobby next, @Nullable MatchState state) {
    enter(next);
    interrupted = state;
  }

  private void enter(Lobby next) {
    autoplay = navigation.address().autoplay();
    close();
    lobby = next;
    shown = next.step();
    showCard();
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
    if (match != null) {
      former.add(match);
    }
    proposal = null;
    interrupted = null;
    begun = false;
    endShown = false;
    lobby = null;
    match = null;
    driver = null;
    awaited = null;
  }

  /**
   * Moves the lobby and the match on. The page calls {@link RoomRejoiner#update}, which calls this.
   */
  void update(boolean hidden, boolean loading) {
    former.forEach(Match::update);
    former.removeIf(Match::isClosed);
    if (lobby != null) {
      lobby.update();
    }
    if (match != null && begun) {
      follow(match, hidden ? PeerStatus.HIDDEN : loading ? PeerStatus.LOADING : stanceOnShow());
    } else if (lobby != null) {
      follow(lobby);
    } else if (!isCardUp()) {
      proposal = null;
    }
  }

  private PeerStatus stanceOnShow() {
    return isOnShow() && flow.isRunning() ? PeerStatus.PLAYING : PeerStatus.PAUSED;
  }

  /** Until the first round, the card follows the lobby. */
  private void follow(Lobby joining) {
    if (!isCardUp()) {
      close();
      return;
    } else if (match == null && joining.step() == Lobby.Step.CONNECTED) {
      byte[] data = Objects.requireNonNull(joining.run()).data();
      match = new Match(joining.transport(), host::nowMs, joining.seat(), joining.rival(), data);
      if (interrupted != null) {
        match.restore(interrupted);
      }
    }
    if (match != null) {
      match.update();
      if (match.isClosed()) {
        joining.fail(match.ending());
      } else if (match.startingData.isComplete() && !match.hasEnded()) {
        startRound(match);
      }
    }
    if (!begun && joining.step() != shown) {
      shown = joining.step();
      showCard();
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
    RunConfig run;
    try {
      run =
          MatchSettings.again(first, playing.seedAfter(first.seed()), playing.startingData.data());
    } catch (IllegalArgumentException refusal) {
      playing.refuseData(String.valueOf(refusal.getMessage()));
      return;
    }
    begun = true;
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
    return Objects.requireNonNull(driver).evidence(network.build(), backend);
  }

  public MatchReport report() {
    return new MatchReport(lobby, match, banner());
  }
}
