package dev.pekoe.arcade.toybox;

import dev.pekoe.arcade.toybox.scenes.Toy;
import dev.pekoe.audio.AudioManager;
import dev.pekoe.audio.Song;
import dev.pekoe.ecs.World;
import dev.pekoe.graphics.Burst;
import dev.pekoe.graphics.Effects;
import dev.pekoe.math.Maths;
import dev.pekoe.motion.Position;
import dev.pekoe.physics.Physics;
import dev.pekoe.physics.RigidBody;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Toybox's sounds. Wooden toys ring on a pentatonic scale, so a falling pile plays a tune. */
final class Sounds {
  /** The strongest impact of a tick on one kind of material. */
  private static final class Loudest {
    double speed = QUIETEST;
    Position at = new Position(0, 0);
    @Nullable Toy toy;
  }

  static final String PICK = "assets/toybox/pick.wav";
  static final String POP = "assets/toybox/pop.wav";
  static final String THROW = "assets/toybox/throw.wav";
  static final String BOOM = "assets/toybox/boom.wav";

  private static final String WOOD = "assets/toybox/wood.wav";
  private static final String BEAD = "assets/toybox/bead.wav";
  private static final String THUD = "assets/toybox/thud.wav";
  private static final String BOING = "assets/toybox/boing.wav";
  private static final String CLANG = "assets/toybox/clang.wav";
  private static final String WIND = "assets/toybox/wind.wav";
  private static final String CHIME = "assets/toybox/chime.wav";
  private static final String BASS = "assets/toybox/bass.wav";

  /** A tune for a music box. Its chords are those of the major key that shares the scale. */
  static final Song LULLABY =
      new Song(92, 2, 0, -2, -1)
          .notes(
              CHIME,
              0.5,
              0,
              "0.2. 4.7. 4.2. 4... 0.2. 4.7. 9.7. 4... 7.4. 2.4. 0.2. 4... 2.0. 2.4. 7... ....")
          .notes(BASS, 0.6, 0, "0... .... 4... ..0.");

  private static final List<String> MATERIALS = List.of(WOOD, BEAD, THUD, BOING, CLANG);
  private static final int[] PENTATONIC = {0, 2, 3, 4, 6, 7};
  private static final double QUIETEST = 90; // room units a second
  private static final double FULL_VOLUME = 700;
  private static final Burst DUST = new Burst(7, 150, 6, 0.4, 0xfffaf0);

  private Sounds() {}

  static double note(int index) {
    return Song.pitch(PENTATONIC[index % PENTATONIC.length]);
  }

  static void play(World world, String key, double volume, double pitch, Position inRoom) {
    double x = Framing.of(world).toScreen(inRoom).x() / Framing.WIDTH;
    // What happens far along the road is not heard.
    if (x > -0.2 && x < 1.2) {
      AudioManager.of(world).play(key, volume, pitch, Maths.clamp(1.4 * x - 0.7, -1, 1));
    }
  }

  static void ofButton(World world, Button button) {
    AudioManager audio = AudioManager.of(world);
    if (button.isTool()) {
      audio.play(PICK, 1, note(button.ordinal()));
    } else if (button == Button.REWIND) {
      audio.play(WIND);
    } else {
      audio.play(POP, 1, 0.75);
      audio.play(CHIME, 1, Song.pitch(9));
    }
  }

  static void ofImpacts(World world) {
    List<Loudest> loudest = MATERIALS.stream().map(key -> new Loudest()).toList();
    Physics.of(world)
        .impacts(
            Toy.class,
            (entity, other, hit) -> {
              if (hit.speed() > QUIETEST && world.has(entity, RigidBody.class)) {
                Toy toy = world.get(entity, Toy.class);
                Loudest best = loudest.get(MATERIALS.indexOf(soundOf(toy)));
                if (hit.speed() > best.speed) {
                  best.speed = hit.speed();
                  best.at = new Position(hit.x(), hit.y());
                  best.toy = toy;
                }
              }
            });
    for (Loudest best : loudest) {
      Toy toy = best.toy;
      if (toy != null) {
        play(
            world,
            soundOf(toy),
            Math.min(1, best.speed / FULL_VOLUME),
            note(toy.variety()),
            best.at);
        if (best.speed > FULL_VOLUME) {
          Effects.of(world).burst(Framing.of(world).toScreen(best.at), DUST);
        }
      }
    }
  }

  private static String soundOf(Toy toy) {
    return switch (toy.kind()) {
      case BLOCK, BRICK, DRUM, TRUCK, PLANK, STOREY, ROOF -> WOOD;
      case BEAD -> BEAD;
      case BALL -> BOING;
      case LINK, WRECKER -> CLANG;
      default -> THUD;
    };
  }
}
