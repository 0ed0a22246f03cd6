package dev.pekoe.tools.project;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javax.xml.xpath.XPathExpressionException;
import javax.xml.xpath.XPathFactory;
import org.w3c.dom.Document;
import org.xml.sax.SAXException;

/** Finds the release of Java that a project's {@code pom.xml} compiles for. */
public final class JavaRelease {
  private static final String PLUGIN =
      "/project/build//plugin[artifactId='maven-compiler-plugin']/configuration/";
  private static final String PROPERTIES = "/project/properties/";

  /** In the order in which Maven prefers them. */
  private static final List<String> SETTINGS =
      List.of(
          PLUGIN + "release",
          PROPERTIES + "maven.compiler.release",
          PLUGIN + "source",
          PROPERTIES + "maven.compiler.source");

  private static final int MOST_REFERENCES = 10;

  private JavaRelease() {}

  /** If the file does not say, as when a parent does, it is this JDK's, which refuses least. */
  public static int of(Path root) throws IOException {
    int newest = Runtime.version().feature();
    String stated = Files.exists(root.resolve("pom.xml")) ? stated(root.resolve("pom.xml")) : "";
    int release = stated.matches("\\d{1,3}") ? Integer.parseInt(stated) : newest;
    if (release > newest) {
      throw new BuildFailure(
          "pom.xml asks for Java "
              + release
              + ", but this is JDK "
              + newest
              + ". Set JAVA_HOME to a newer one.");
    }
    return release;
  }

  private static String stated(Path file) throws IOException {
    try {
      Document pom = XmlFiles.parse(Files.readAllBytes(file));
      for (String setting : SETTINGS) {
        String value = text(pom, setting);
        for (int i = 0; i < MOST_REFERENCES && value.matches("\\$\\{[\\w.-]+}"); i++) {
          value = text(pom, PROPERTIES + value.substring(2, value.length() - 1));
        }
        if (!value.isEmpty()) {
          return value;
        }
      }
      return "";
    } catch (SAXException | XPathExpressionException e) {
      throw new BuildFailure("pom.xml: " + e.getMessage());
    }
  }

  private static String text(Document pom, String path) throws XPathExpressionException {
    return XPathFactory.newDefaultInstance().newXPath().evaluate(path, pom).strip();
  }
}
