/**
 * Detection, from candidate pairs to the tick's contacts.
 *
 * <p>{@code ContactManager} has the broad phase offer its candidates to {@code OverlappingPairs},
 * which keeps those that pass the {@code NarrowPhase} and sorts them by entity. {@code ContactList}
 * merges them with the last tick's, which tells the contacts that began and ended. A contact is
 * only two entities: its normal, depth and point are worked out on request.
 */
@NullMarked
package dev.pekoe.collision.internal.contact;

import org.jspecify.annotations.NullMarked;
