package dev.pekoe.tools.compiler;

import org.teavm.ast.Expr;
import org.teavm.backend.javascript.rendering.Precedence;
import org.teavm.backend.javascript.spi.InjectedBy;
import org.teavm.backend.javascript.spi.Injector;
import org.teavm.backend.javascript.spi.InjectorContext;
import org.teavm.dependency.DependencyAgent;
import org.teavm.dependency.DependencyPlugin;
import org.teavm.dependency.MethodDependency;
import org.teavm.dependency.PluggableDependency;
import org.teavm.model.MethodReference;

/**
 * Prints {@code a[i] === void 0 && checkIndex(i, a.length)} before each use of {@code a[i]}. A
 * browser checks bounds anyway, and drops this test from a loop in which it has never been true. A
 * call for every element made such loops up to four times as slow.
 */
public final class InlineIndexCheck implements Injector, DependencyPlugin {
  static final MethodReference MARKER =
      new MethodReference(Marker.class, "check", Object.class, int.class, void.class);

  /** For TeaVM. */
  public InlineIndexCheck() {}

  @Override
  public void methodReached(DependencyAgent agent, MethodDependency method) {
    agent.linkMethod(RuntimeChecks.INDEX).use();
  }

  @Override
  public void generate(InjectorContext context, MethodReference method) {
    Expr array = context.getArgument(0);
    Expr index = context.getArgument(1);
    context.writeExpr(array, Precedence.MEMBER_ACCESS);
    context.getWriter().append('[');
    context.writeExpr(index, Precedence.min());
    context.getWriter().append("]===void 0&&").appendMethod(RuntimeChecks.INDEX).append('(');
    context.writeExpr(index, Precedence.ASSIGNMENT);
    context.getWriter().append(',');
    context.writeExpr(array, Precedence.MEMBER_ACCESS);
    context.getWriter().append(".length)");
  }

  /** Stands in the program until it is printed. */
  static final class Marker {
    private Marker() {}

    @InjectedBy(InlineIndexCheck.class)
    @PluggableDependency(InlineIndexCheck.class)
    static native void check(Object elements, int index);
  }
}
