package dev.pekoe.app.internal.shell.flow;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pekoe.app.Game;
import dev.pekoe.app.internal.shell.lobby.OnlineController;
import dev.pekoe.app.internal.shell.lobby.RoomRejoiner;
import dev.pekoe.arcade.pong.PongGame;
import dev.pekoe.testing.FakeNetwork;
import dev.pekoe.testing.MapStore;
import java.util.ArrayList;
import java.util.List;

/** Players with a tab each, on one fake network and one clock. */
final class OnlinePlayers {
  private static final double FRAME_MS = 1000.0 / 60;

  final FakeNetwork.Between between = new FakeNetwork.Between();

  private final List<Player> players = new ArrayList<>();
  private int frames;

  final class Player {
    final Tab tab;
    final FakeNetwork network = new FakeNetwork(between);
    OnlineController controller;
    RoomRejoiner rejoiner;
    boolean loading;

    /** A hidden tab has no frames, and a timer once a second. */
    boolean hidden;

    private Player(String name, String query, Game game) {
      tab = new Tab(new MapStore(), query, game, new PongGame());
      tab.data.settings().setName(name);
      install();
    }

    private void install() {
      controller =
          new OnlineController(tab.flow, tab.navigation, tab, tab.games, tab.data, network);
      rejoiner = new RoomRejoiner(controller, tab.data.tab());
    }

    private void frame() {
      if (hidden || network.isFrozen()) {
        tab.nowMs += FRAME_MS;
      } else {
        tab.frames(1);
      }
      if (!network.isFrozen() && (!hidden || frames % 60 == 0)) {
        rejoiner.update(hidden, loading);
      }
    }

    void host(String game, boolean internet) {
      controller.host(controller.runOf(game), internet);
    }

    void close() {
      rejoiner.suspend();
      discard();
    }

    /** The page goes with no warning, as a hidden one may on a phone. */
    void discard() {
      network.unload();
      players.remove(this);
    }

    /** Loads the page again, in the same tab. */
    void load(String fragment) {
      hidden = false;
      tab.nowMs = 0;
      tab.crashAndReload();
      install();
      players.add(this);
      rejoiner.arrive(fragment);
    }

    void reload() {
      close();
      load("");
    }

    String state() {
      return controller.report().state();
    }

    String message() {
      return controller.report().message();
    }

    int confirmed() {
      return (Integer) controller.report().status().get("confirmedTick");
    }

    void press(String code) {
      tab.down(code);
      pass(0.1);
      tab.router.keyUp(code);
      pass(0.3);
    }
  }

  Player add(String name, String query, Game game) {
    Player player = new Player(name, query, game);
    players.add(player);
    return player;
  }

  void pass(double seconds) {
    for (int i = 0; i < seconds * 60; i++) {
      frames++;
      between.pass(FRAME_MS);
      players.forEach(Player::frame);
    }
  }

  /** Until both have played for two seconds on end, or a minute has passed. */
  void settle(Player host, Player guest) {
    for (int calm = 0, tenths = 0; calm < 20 && tenths < 600; tenths++) {
      pass(0.1);
      calm = host.state().equals("playing") && guest.state().equals("playing") ? calm + 1 : 0;
    }
  }

  /** Both go on for two seconds, and agree on the latest hash. */
  void assertPlaying(Player host, Player guest) {
    int before = Math.max(host.confirmed(), guest.confirmed());
    pass(2);
    assertThat(List.of(host.state(), guest.state()))
        .as(host.message() + guest.message())
        .containsOnly("playing");
    int tick = Math.min(host.confirmed(), guest.confirmed()) / 60 * 60;
    assertThat(tick).isGreaterThan(before);
    assertThat(host.controller.report().hashAt(tick))
        .isEqualTo(guest.controller.report().hashAt(tick));
  }
}
