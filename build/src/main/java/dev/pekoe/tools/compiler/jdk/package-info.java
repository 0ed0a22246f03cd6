/**
 * Patches TeaVM's copy of the JDK wherever the tests found it to differ from the JVM's. Each class
 * here is laid over one of TeaVM's by {@link dev.pekoe.tools.compiler.jdk.PatchedJdk}, and never
 * runs on the JVM. Their fields are set by TeaVM's constructors, so nullness is not marked.
 */
package dev.pekoe.tools.compiler.jdk;
