package dev.pekoe.tools.maven;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Properties;
import java.util.stream.Stream;
import org.apache.maven.model.Dependency;
import org.apache.maven.model.Plugin;
import org.apache.maven.model.PluginExecution;
import org.apache.maven.project.MavenProject;
import org.codehaus.plexus.util.xml.Xpp3Dom;
import org.eclipse.aether.artifact.Artifact;
import org.eclipse.aether.artifact.DefaultArtifact;

/** What a POM and its parents tell maven-compiler-plugin about the main sources. */
final class CompilerConfiguration {
  private final MavenProject project;
  private final Properties commandLine;
  private final Xpp3Dom configuration;

  CompilerConfiguration(MavenProject project, Properties commandLine) {
    this.project = project;
    this.commandLine = commandLine;
    Plugin compiler = project.getPlugin("org.apache.maven.plugins:maven-compiler-plugin");
    PluginExecution main =
        compiler == null ? null : compiler.getExecutionsAsMap().get("default-compile");
    // Maven has merged the plugin's own configuration into that of each execution.
    configuration =
        main != null && main.getConfiguration() instanceof Xpp3Dom found
            ? found
            : new Xpp3Dom("configuration");
  }

  String encoding() {
    String encoding = firstOf("encoding", "encoding", "project.build.sourceEncoding");
    return encoding.isEmpty() ? "UTF-8" : encoding;
  }

  /** For javac, without the paths and the encoding. */
  List<String> options() {
    List<String> options = new ArrayList<>();
    String release = setting("release");
    if (release.isEmpty()) {
      addValue(options, "-source", setting("source"));
      addValue(options, "-target", setting("target"));
    }
    addValue(options, "--release", release);
    addValue(options, "-processor", String.join(",", list("annotationProcessors")));
    addFlag(options, "-parameters", setting("parameters").equals("true"));
    addFlag(options, "--enable-preview", setting("enablePreview").equals("true"));
    addFlag(options, "-Werror", setting("failOnWarning").equals("true"));
    addFlag(options, "-proc:" + setting("proc"), setting("proc").matches("none|only"));
    addFlag(options, setting("compilerArgument"), !setting("compilerArgument").isEmpty());
    // Those that start with -J are for a JVM of javac's own, and it has none here.
    list("compilerArgs").stream().filter(arg -> !arg.startsWith("-J")).forEach(options::add);
    return options;
  }

  /** The values of a list, which may be written as elements or with commas. */
  List<String> list(String name) {
    Xpp3Dom list = configuration.getChild(name);
    Stream<String> values =
        list == null || list.getChildCount() == 0
            ? Stream.of(text(configuration, name).split("\\s*,\\s*"))
            : Stream.of(list.getChildren()).map(Xpp3Dom::getValue).filter(Objects::nonNull);
    return values.filter(value -> !value.isEmpty()).toList();
  }

  /** Without what they depend on. */
  List<Artifact> processors() {
    Xpp3Dom paths = configuration.getChild("annotationProcessorPaths");
    return paths == null ? List.of() : Stream.of(paths.getChildren()).map(this::artifact).toList();
  }

  private Artifact artifact(Xpp3Dom path) {
    String group = text(path, "groupId");
    String name = text(path, "artifactId");
    String version = text(path, "version");
    if (version.isEmpty() && project.getDependencyManagement() != null) {
      for (Dependency managed : project.getDependencyManagement().getDependencies()) {
        if (managed.getGroupId().equals(group) && managed.getArtifactId().equals(name)) {
          version = managed.getVersion();
        }
      }
    }
    return new DefaultArtifact(group, name, text(path, "classifier"), "jar", version);
  }

  private String setting(String name) {
    return firstOf(name, "maven.compiler." + name);
  }

  /** The element if there is one, and otherwise the first of the properties that is set. */
  private String firstOf(String name, String... properties) {
    String value = text(configuration, name);
    for (int i = 0; i < properties.length && value.isEmpty(); i++) {
      String inPom = project.getProperties().getProperty(properties[i], "");
      value = commandLine.getProperty(properties[i], inPom);
    }
    return value;
  }

  private static String text(Xpp3Dom parent, String name) {
    Xpp3Dom child = parent.getChild(name);
    return child == null || child.getValue() == null ? "" : child.getValue();
  }

  private static void addValue(List<String> options, String option, String value) {
    if (!value.isEmpty()) {
      options.addAll(List.of(option, value));
    }
  }

  private static void addFlag(List<String> options, String flag, boolean wanted) {
    if (wanted) {
      options.add(flag);
    }
  }
}
