package dev.pekoe.tools.assets;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.pekoe.tools.project.XmlFiles;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.w3c.dom.Element;

class SvgSizeTest {
  private final List<String> warnings = new ArrayList<>();

  private static String svg(String attributes) {
    return "<svg xmlns='http://www.w3.org/2000/svg' " + attributes + "><text>é</text></svg>";
  }

  private List<String> sizeAndText(byte[] svg) throws Exception {
    Element root = XmlFiles.parse(SvgSize.sized(svg, warnings::add)).getDocumentElement();
    assertThat(root.getAttribute("xmlns")).isEqualTo("http://www.w3.org/2000/svg");
    return List.of(root.getAttribute("width"), root.getAttribute("height"), root.getTextContent());
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "viewBox='0 0 48 24'",
        "viewBox=' -4,-4, 4.8e1,24 '",
        "width='100%' height='100%' viewBox='0 0 48 24'"
      })
  void aViewBoxGivesTheSizeWhereNothingElseDoes(String attributes) throws Exception {
    assertThat(sizeAndText(svg(attributes).getBytes(UTF_8))).containsExactly("48.0", "24.0", "é");
    assertThat(sizeAndText(svg(attributes).getBytes(UTF_16))).containsExactly("48.0", "24.0", "é");
    assertThat(warnings).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "",
        "width='9' height='9' viewBox='0 0 48 24'",
        "width='2cm' viewBox='0 0 48 24'",
        "viewBox='0 0 a 0'",
        "<"
      })
  void anyOtherDrawingIsLeftAsItIs(String attributes) {
    byte[] bytes = svg(attributes).getBytes(UTF_8);
    assertThat(SvgSize.sized(bytes, warnings::add)).isSameAs(bytes);
  }

  @Test
  void theBuildGetsTheSizedDrawingAndTheFileIsNotTouched(@TempDir Path folder) throws Exception {
    Path file = Files.writeString(folder.resolve("a.SVG"), svg("viewBox='0 0 4 2'"));
    assertThat(AssetFolder.read(folder).files().get("assets/a.SVG").bytes())
        .asString(UTF_8)
        .contains("width=\"4.0\"");
    assertThat(file).content(UTF_8).doesNotContain("width");
  }

  @Test
  void aViewBoxTooLargeToDrawKeepsItsShape() throws Exception {
    assertThat(sizeAndText(svg("viewBox='0 0 32768 8192'").getBytes(UTF_8)))
        .startsWith("4096.0", "1024.0");
    assertThat(warnings).singleElement().asString().contains("Give it a width and a height");
  }

  @Test
  void aDoctypeIsNotFollowedButItsOwnEntitiesAreKept(@TempDir Path folder) throws Exception {
    Path broken = Files.writeString(folder.resolve("svg.dtd"), "not a DTD");
    String doctype = "<!DOCTYPE svg SYSTEM '" + broken.toUri() + "' [<!ENTITY word 'own'>]>";
    assertThat(
            sizeAndText(
                (doctype + svg("viewBox='0 0 4 2'").replace("é", "&word;")).getBytes(UTF_8)))
        .containsExactly("4.0", "2.0", "own");
  }
}
