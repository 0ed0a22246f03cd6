package dev.pekoe.internal;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Marks what is public only so that the engine's packages can reach it. It is not API, and may
 * change in any release. So may all of {@code tools}, and each package named {@code internal}.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target({ElementType.TYPE, ElementType.METHOD, ElementType.CONSTRUCTOR})
public @interface Internal {
  /**
   * Who needs it to be public. The engine always says, which a test checks. The default keeps
   * programs compiling that use this mark without a reason.
   */
  @Internal("only the engine has reasons to give")
  String value() default "";
}
