package dev.pekoe.app.internal.shell.flow;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pekoe.app.Bot;
import dev.pekoe.app.Session;
import dev.pekoe.app.internal.runtime.replay.ReplayText;
import dev.pekoe.arcade.encore.EncoreGame;
import dev.pekoe.arcade.encore.bot.Understudy;
import dev.pekoe.arcade.encore.model.Keys;
import dev.pekoe.arcade.encore.model.Pace;
import dev.pekoe.arcade.encore.model.Result;
import dev.pekoe.graphics.Graphics;
import dev.pekoe.graphics.internal.Viewport;
import dev.pekoe.input.Action;
import dev.pekoe.math.Rng;
import dev.pekoe.replay.Replay;
import dev.pekoe.replay.ReplayPolicy;
import dev.pekoe.replay.Verdict;
import dev.pekoe.testing.MapStore;
import dev.pekoe.testing.RecordingSurface;
import dev.pekoe.testing.Recordings;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** Encore in the page: a cleared room as a link of its own, and the ghosts of it. */
class RacingTest {
  private static final int ROOM = 3;
  private static final int CHANGES_A_SECOND = 6;
  private static final int OUTLINE_COPIES = 4;

  private final MapStore store = new MapStore();

  private static List<String> draw(Tab tab) {
    Session session = tab.flow.play().session;
    RecordingSurface surface = new RecordingSurface();
    session.draw(
        new Graphics(surface, session.world(), session.simulation().interpolation, keys -> "K"),
        Viewport.fit(320, 180, 320, 180),
        1);
    List<String> heroes =
        surface.images.stream()
            .filter(image -> image.key().contains("hero"))
            .map(image -> image.alpha() + " " + image.x() + " " + image.y())
            .toList();
    // A ghost comes first, after the copies that make its outline.
    return heroes.size() > OUTLINE_COPIES ? heroes.subList(OUTLINE_COPIES, heroes.size()) : heroes;
  }

  /** Wastes a take, and then plays the room as a bot does. */
  private static void clear(Tab tab, Runnable eachFrame) {
    tab.frames(200);
    tab.press("KeyR");
    tab.flow.play().session.playedBy(new Understudy());
    while (!tab.world().hasState(Result.class)) {
      tab.frames(1);
      eachFrame.run();
    }
    tab.frames(2);
  }

  @Test
  void aClearedRoomIsAReplayOfItsOwnAndThenTheGhostToBeat() {
    Tab first = new Tab(store, "room=" + ROOM, new EncoreGame());
    clear(first, () -> assertThat(draw(first)).hasSizeLessThan(2));
    Verdict verdict =
        Replay.read(first.controller.liveReplays().excerpt().toText())
            .verify(new EncoreGame(), ReplayPolicy.ANY_RUN);
    assertThat(verdict.problem()).isEmpty();
    assertThat(verdict.result()).isEqualTo(new EncoreGame().status(first.world()));

    Tab second = new Tab(store, "room=" + ROOM, new EncoreGame());
    List<Double> apart = new ArrayList<>();
    clear(
        second,
        () -> {
          List<String> heroes = draw(second);
          if (heroes.size() == 2) {
            apart.add(Math.abs(xOf(heroes.get(0)) - xOf(heroes.get(1))));
          }
        });
    assertThat(apart).hasSizeGreaterThan(200).allMatch(distance -> distance <= 1);
  }

  private static double xOf(String hero) {
    return Double.parseDouble(hero.split(" ", -1)[1]);
  }

  @Test
  void theGoldRunAndAFriendsLinkCanBeRacedAndChangeNoHash() {
    Tab friend = new Tab(new MapStore(), "room=" + ROOM, new EncoreGame());
    clear(friend, () -> {});
    Tab tab = new Tab(store, "", new EncoreGame());
    tab.controller.open(friend.controller.liveReplays().excerpt(), false);
    tab.controller.race();
    tab.frames(20);
    tab.press("ArrowUp");
    tab.frames(40);
    String hash = tab.world().hash();
    List<String> withFriend = draw(tab);
    assertThat(withFriend).hasSize(2);
    assertThat(tab.world().hash()).isEqualTo(hash);
    tab.flow.play().session.edit(world -> world.setState(new Pace(Pace.Rival.GOLD)));
    assertThat(draw(tab)).hasSize(2).isNotEqualTo(withFriend);
  }

  @Test
  void thirtyRestlessSecondsOfARoomFitAShortLink() {
    Rng random = new Rng(1);
    List<Action> keys =
        List.of(
            Keys.RIGHT, Keys.RIGHT, Keys.LEFT, Keys.JUMP, Keys.JUMP, Keys.JUMP, Keys.DASH, Keys.UP);
    List<Action> held = new ArrayList<>();
    Bot restless =
        (world, controls) -> {
          if (random.chance(CHANGES_A_SECOND / 60.0)) {
            boolean release = held.size() > 2 || (!held.isEmpty() && random.chance(0.5));
            List<Action> from = release ? held : keys;
            Action key = from.get(random.nextInt(from.size()));
            if (!held.remove(key)) {
              held.add(key);
            }
            controls.hold(key, held.contains(key));
          }
        };
    String text =
        Recordings.of(
            new EncoreGame(), Map.of("room", 12), session -> session.playedBy(restless).step(1800));
    assertThat("https://someone.github.io/pekoe/" + ReplayText.FRAGMENT + text)
        .hasSizeLessThan(400);
  }
}
