package dev.pekoe.app.internal.runtime.net;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pekoe.input.internal.InputFrame;
import dev.pekoe.input.internal.TapeReader;
import dev.pekoe.internal.bytes.ByteWriter;
import dev.pekoe.math.Rng;
import dev.pekoe.motion.Position;
import dev.pekoe.testing.Cable.Weather;
import dev.pekoe.testing.Duel;
import dev.pekoe.testing.TugGame;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** What can happen in an evening, and what a stranger can send. */
class MatchTest {
  private static final Weather USUAL = new Weather(40, 10, 0.05, 0);

  private final Duel duel = new Duel(new TugGame(1), 1, Map.of(), USUAL).byBots();
  private final Match host = duel.host.match;
  private final Match guest = duel.guest.match;

  private void assertPlaysOn() {
    int before = duel.host.confirmed().ticks();
    duel.pass(4);
    assertThat(host.ending() + guest.ending() + host.holdUp() + guest.holdUp()).isEmpty();
    assertThat(duel.host.confirmed().ticks()).isGreaterThan(before + 120);
  }

  @Test
  void aPauseStopsBothUntilItsOwnerResumes() {
    duel.pass(3).guest.status = PeerStatus.PAUSED;
    int stopped = duel.pass(1).host.tick();
    assertThat(duel.pass(100).host.tick()).isEqualTo(stopped);
    assertThat(host.holdUp()).isEqualTo("Bo has paused.");
    duel.guest.status = PeerStatus.PLAYING;
    duel.pass(0.4);
    assertThat(host.holdUp()).isEqualTo("Get ready…");
    assertPlaysOn();
  }

  @Test
  void aHiddenTabAnswersWithoutFramesOrTimers() {
    duel.pass(3).guest.status = PeerStatus.HIDDEN;
    duel.pass(45);
    assertThat(host.holdUp()).startsWith("Bo's tab is hidden");
    duel.guest.status = PeerStatus.PLAYING;
    assertPlaysOn();
  }

  @Test
  void aCutOfFiveSecondsIsToldAndSurvived() {
    duel.pass(3).cable.weather = new Weather(0, 0, 1, 0);
    duel.pass(5);
    assertThat(host.holdUp()).isEqualTo("No word from Bo. Waiting for 10 s more…");
    assertThat(guest.holdUp()).startsWith("No word from Al");
    duel.cable.weather = USUAL;
    assertPlaysOn();
  }

  private void sleep(int seconds) {
    duel.pass(3).cable.weather = new Weather(0, 0, 1, 0);
    duel.pass(0.1).guest.frozen = true;
    duel.pass(seconds).guest.frozen = false;
    duel.cable.weather = USUAL;
  }

  @Test
  void aShortSleepIsSurvivedAndALongOneIsNamed() {
    sleep(10);
    assertPlaysOn();
    sleep(600);
    duel.pass(5);
    assertThat(host.ending()).startsWith("Nothing came from Bo for 15 s");
    assertThat(guest.ending()).startsWith("This device was asleep");
  }

  @Test
  void leavingIsToldEvenBeforeTheFirstTick() {
    guest.leave();
    duel.pass(2);
    assertThat(host.ending()).isEqualTo("Bo has left.");
    assertThat(duel.host.tick()).isZero();
    assertThat(duel.host.end.isClosed()).isTrue();
  }

  @Test
  void aRematchNeedsBothAndHasAnotherSeed() {
    Duel brief = new Duel(new TugGame(1), 1, Map.of("length", 3), new Weather(60, 60, 0.2, 0.1));
    for (int round = 0; round < 4; round++) {
      brief.byBots().passUntil(() -> brief.host.match.isOver() && brief.guest.match.isOver());
      assertThat(brief.host.session.world().hash()).isEqualTo(brief.guest.session.world().hash());
      int seed = brief.host.session.seed();
      Match first = brief.sides.get(round % 2).match;
      Match second = brief.sides.get(1 - round % 2).match;
      first.askForRematch();
      brief.pass(2);
      assertThat(first.aboutRematch()).endsWith("to agree…");
      assertThat(second.aboutRematch()).endsWith("would like a rematch.");
      second.askForRematch();
      brief.pass(2);
      assertThat(brief.host.session.seed())
          .isEqualTo(brief.guest.session.seed())
          .isNotEqualTo(seed);
    }
  }

  @Test
  void aDriftStopsBothWithItsTickAndEvidenceThatShowsIt() {
    duel.cable.weather = Weather.steady(150);
    duel.passUntil(() -> duel.host.confirmed().ticks() > 1000);
    assertThat(host.driftTick()).isEqualTo(-1);
    duel.guest.session.systems().add("cheat", world -> world.spawn(new Position(1234, 0)));
    duel.pass(3);
    assertThat(host.driftTick()).isEqualTo(guest.driftTick()).isBetween(1020, 1080);
    assertThat(host.ending()).isEqualTo(guest.ending()).contains("by tick " + host.driftTick());
    for (Match side : List.of(host, guest)) {
      assertThat(String.join("\n", side.evidence()))
          .contains(duel.host.confirmed().hashAt(host.driftTick()))
          .contains(duel.guest.confirmed().hashAt(host.driftTick()));
    }
    assertThat(guest.evidence().stream().skip(4).toList())
        .isNotEmpty()
        .isNotEqualTo(host.evidence().stream().skip(4).toList());
  }

  private static byte[] stamped(Packet packet) {
    return new ByteWriter().number(1 << 24).number(0).all(packet.toBytes()).toBytes();
  }

  private static Packet naming(int tick, int received, int first) {
    ConfirmedTicks.Check none = Packet.bare(0, PeerStatus.PLAYING).check();
    return new Packet(
        0, PeerStatus.PLAYING, false, tick, 0, received, none, first, List.of(InputFrame.IDLE));
  }

  @Test
  void aFewBadPacketsAreDroppedAndMoreEndTheMatch() {
    duel.pass(3);
    byte[] sound = duel.guest.end.lastSent;
    duel.host.end.deliver(Arrays.copyOf(sound, sound.length - 1));
    duel.host.end.deliver(stamped(naming(99_999, 0, 0)));
    duel.host.end.deliver(stamped(naming(0, 99_999, 0)));
    duel.host.end.deliver(stamped(naming(0, 0, 99_999)));
    assertPlaysOn();
    duel.host.end.deliver(stamped(Packet.bare(1, PeerStatus.PLAYING)));
    duel.pass(1);
    assertThat(host.ending()).endsWith("Bo's page sent damaged or impossible packets.");
    assertThat(guest.ending()).isEqualTo("Al's page could not read what yours sent.");
  }

  @Test
  void aPacketOverTheSizeEndsTheMatch() {
    duel.host.end.deliver(new byte[PingAndRateLimit.MOST_BYTES + 1]);
    assertThat(host.ending()).contains("over 1000 bytes");
  }

  @Test
  void aFloodEndsTheMatch() {
    duel.pass(2);
    for (int i = 0; i <= PingAndRateLimit.MOST_AT_ONCE; i++) {
      duel.host.end.deliver(duel.guest.end.lastSent);
    }
    assertThat(host.ending()).contains("over 200 packets a second");
  }

  /** Whatever comes, nothing throws, and this side's own seat gets only its own input. */
  @Test
  void changedPacketsNeverThrowOrDriveTheOtherSeat() {
    for (int seed = 0; seed < Integer.getInteger("fuzz.tries", 3000) / 20; seed++) {
      Rng random = new Rng(seed);
      Duel fuzzed = new Duel(new TugGame(1), seed, Map.of(), USUAL).byBots();
      fuzzed.host.session.playedBy((world, controls) -> {});
      fuzzed.pass(1.2);
      for (int i = 0; i < 20; i++) {
        byte[] packet = fuzzed.guest.end.lastSent;
        packet =
            Arrays.copyOf(
                packet,
                Math.max(1, packet.length + (random.chance(0.2) ? random.nextInt(9) - 4 : 0)));
        packet[random.nextInt(packet.length)] = (byte) random.nextInt(256);
        fuzzed.host.end.deliver(packet);
        fuzzed.pass(0.03);
      }
      assertThat(TapeReader.read(fuzzed.host.confirmed().inputs(), 1000))
          .allMatch(frames -> frames.get(0).equals(InputFrame.IDLE));
    }
  }
}
