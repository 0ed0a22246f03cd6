package dev.pekoe.tools.project;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.StringReader;
import javax.xml.parsers.DocumentBuilder;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.parsers.ParserConfigurationException;
import org.w3c.dom.Document;
import org.xml.sax.InputSource;
import org.xml.sax.SAXException;
import org.xml.sax.helpers.DefaultHandler;

/** Parses a project's XML. */
public final class XmlFiles {
  private XmlFiles() {}

  /** Nothing that the document points at is fetched, and no error is printed. */
  public static Document parse(byte[] bytes) throws IOException, SAXException {
    try {
      DocumentBuilder parser = DocumentBuilderFactory.newDefaultInstance().newDocumentBuilder();
      parser.setEntityResolver((name, address) -> new InputSource(new StringReader("")));
      parser.setErrorHandler(new DefaultHandler());
      return parser.parse(new ByteArrayInputStream(bytes));
    } catch (ParserConfigurationException e) {
      throw new IllegalStateException("Every JDK can parse XML", e);
    }
  }
}
