package dev.pekoe.web.internal.inspector;

import dev.pekoe.app.internal.shell.flow.Flow;
import org.teavm.jso.dom.html.HTMLElement;

/** The service that a build with an inspector has. */
public interface InspectorFactory {
  Inspector create(HTMLElement parent, Flow flow);
}
