package dev.pekoe.arcade.shardstorm.rules;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pekoe.arcade.shardstorm.model.hazards.Aim;
import dev.pekoe.arcade.shardstorm.model.hazards.Boss;
import dev.pekoe.arcade.shardstorm.model.hazards.Foe;
import dev.pekoe.arcade.shardstorm.model.hazards.Kind;
import dev.pekoe.arcade.shardstorm.model.run.Phase;
import dev.pekoe.arcade.shardstorm.model.ship.Hull;
import dev.pekoe.ecs.Entity;
import dev.pekoe.motion.Position;
import java.util.Map;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BossesTest extends Stage {
  @ParameterizedTest
  @CsvSource({"ANVIL, 5, 4", "HIVE, 10, 4", "EYE, 15, 5"})
  void aShieldsPulseMayEndABossInAnyOfItsMoves(Kind kind, int wave, int moves) {
    for (int step = 0; step < moves; step++) {
      start(Map.of("wave", wave));
      Position at = ship().at();
      Entity boss = Foes.spawn(world, kind, new Position(at.x() - kind.radius - 60, at.y()));
      world.set(boss, new Foe(kind, 1, 0, 0));
      world.set(boss, new Boss(step, 1));
      world.set(boss, new Aim(0));
      int shield = ship().hull().shield();
      world.set(ship().entity, new Hull(shield, 0, 0));

      // The Eye's beam strikes first. In any other move it takes a bolt.
      run(1);
      if (world.isAlive(boss)) {
        hit(ship());
      }
      run(1);

      assertThat(world.isAlive(boss)).as("alive after move %d", step).isFalse();
      assertThat(ship().hull().shield()).isEqualTo(shield - 1);
      assertThat(Phase.in(world)).isEqualTo(Phase.DOWNFALL);
    }
  }
}
