/**
 * Removes the branches of the engine that one program can never take.
 *
 * <p>TeaVM compiles the whole of each method that it reaches. So {@code if (listing.replays !=
 * null)} keeps the code of replays in a game that never sets the field. This package runs sparse
 * conditional constant propagation over the whole program's bytecode instead. It starts by assuming
 * that nothing runs and that no class has an instance, and follows a branch only once some {@link
 * dev.pekoe.tools.compiler.shrink.Value} could take it.
 *
 * <p>{@code Reachability} holds what is known of the program, and evaluates methods until that
 * stops growing. {@code MethodFlow} evaluates one method, and {@code DeadCode} then rewrites it.
 * Only the engine's classes are rewritten. A game's code and its libraries are read for the values
 * that they pass in, and the JDK is assumed to do anything with what it is given.
 */
@NullMarked
package dev.pekoe.tools.compiler.shrink;

import org.jspecify.annotations.NullMarked;
