package dev.pekoe.collision.internal.mover;

import dev.pekoe.ecs.Table;
import dev.pekoe.ecs.World;
import java.util.List;

/** What sliding needs of bouncing: solids that bounce must move before the walkers on them. */
public interface BouncingSolids {
  /** The one for a world that a snapshot is restored into. */
  BouncingSolids in(ResponseContext context);

  /** Whether there are solids that bounce, and that have not been moved in this tick. */
  boolean hasSolids(World world);

  List<Table> solids(World world);

  void moveSolids(World world);
}
