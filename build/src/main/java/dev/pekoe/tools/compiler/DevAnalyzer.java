package dev.pekoe.tools.compiler;

import java.util.Collection;
import java.util.Collections;
import java.util.Properties;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.teavm.common.ServiceRepository;
import org.teavm.dependency.FastDependencyAnalyzer;
import org.teavm.diagnostics.Diagnostics;
import org.teavm.model.ClassReaderSource;
import org.teavm.model.ReferenceCache;
import org.teavm.parsing.resource.ResourceProvider;

/**
 * TeaVM's quick analysis, with its list of reachable classes made only once. TeaVM asks for that
 * list for each class that it writes, and would copy it every time, which is quadratic.
 */
final class DevAnalyzer extends FastDependencyAnalyzer {
  private @Nullable Collection<String> reached;

  DevAnalyzer(
      ClassReaderSource classes,
      ResourceProvider resources,
      ClassLoader loader,
      ServiceRepository services,
      Diagnostics diagnostics,
      ReferenceCache references,
      String[] platformTags,
      Supplier<Properties> properties) {
    super(classes, resources, loader, services, diagnostics, references, platformTags, properties);
  }

  @Override
  public void processDependencies() {
    reached = null;
    super.processDependencies();
    reached = Collections.unmodifiableCollection(super.getReachableClasses());
  }

  @Override
  public Collection<String> getReachableClasses() {
    return reached != null ? reached : super.getReachableClasses();
  }
}
