/**
 * The rigid-body solver. {@code PhysicsWorld.step} lists its stages.
 *
 * <p>The components are the truth. {@code Bodies} and {@code JointSet} mirror them as objects, and
 * find changes by comparing columns. {@code Proxies} keeps a fat box for each {@code Fixture} in
 * collision's grids, and offers new pairs to the {@code PairList}. {@code NarrowPhase} gives pairs
 * their points, {@code Islands} groups them into batches, and {@code Solver} takes the sub-steps of
 * Box2D 3's "soft step". {@code TunnelGuard} has the last word on walls.
 *
 * <p>Every field is either <i>state</i> or <i>cache</i>. State is what {@code SavedState} writes:
 * the warm start, sleep, and digests of what the last step saw. Only a step or a call of the game's
 * changes it. A cache may be refreshed at any time, such as by a query while drawing, and a restore
 * does not bring it back, so it must never show in a result. When {@code CacheUsage} finds them
 * mostly unused, a step drops them all.
 *
 * <p>There is no unit of length. Each tolerance is a share of the size of the bodies concerned, and
 * each speed a share of that of a fall through that size.
 */
@NullMarked
package dev.pekoe.physics.internal;

import org.jspecify.annotations.NullMarked;
