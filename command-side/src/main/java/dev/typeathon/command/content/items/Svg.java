package dev.typeathon.command.content.items;

import dev.typeathon.command.Refusal;
import java.io.ByteArrayInputStream;
import java.nio.charset.StandardCharsets;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamConstants;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;

/** Refuses a drawing that could run script. The route that serves media forbids script as well. */
final class Svg {
    private static final Set<String> ACTIVE =
            Set.of("script", "foreignobject", "handler", "listener", "iframe", "embed", "object");
    private static final Pattern ACTIVE_ADDRESS =
            Pattern.compile("(^|;)((java|vb)script:|data:(?!image/(png|jpe?g|gif|webp)))");
    private static final Pattern BLANKS = Pattern.compile("[\\s\\p{Cc}]");

    private Svg() {}

    static void check(String name, byte[] bytes) {
        XMLInputFactory factory = XMLInputFactory.newDefaultFactory();
        factory.setProperty(XMLInputFactory.SUPPORT_DTD, false);
        factory.setProperty(XMLInputFactory.IS_SUPPORTING_EXTERNAL_ENTITIES, false);
        try {
            // A browser would apply these declarations, and so see a drawing other than the one checked here.
            String text = new String(bytes, StandardCharsets.ISO_8859_1).replace("\0", "");
            if (text.contains("<!ENTITY") || text.contains("<!ATTLIST")) {
                throw active(name, "declarations of its own");
            }
            XMLStreamReader xml = factory.createXMLStreamReader(new ByteArrayInputStream(bytes));
            boolean root = true;
            while (xml.hasNext()) {
                int event = xml.next();
                if (event == XMLStreamConstants.PROCESSING_INSTRUCTION
                        && xml.getPITarget().equals("xml-stylesheet")) {
                    throw active(name, "an outside style sheet");
                }
                if (event == XMLStreamConstants.START_ELEMENT) {
                    if (root && !xml.getLocalName().equals("svg")) {
                        throw malformed(name);
                    }
                    root = false;
                    checkElement(name, xml);
                }
            }
        } catch (XMLStreamException e) {
            throw malformed(name);
        }
    }

    private static void checkElement(String name, XMLStreamReader element) {
        if (ACTIVE.contains(element.getLocalName().toLowerCase(Locale.ROOT))
                || "http://www.w3.org/1999/xhtml".equals(element.getNamespaceURI())) {
            throw active(name, "the element " + Text.quote(element.getLocalName()));
        }
        for (int index = 0; index < element.getAttributeCount(); index++) {
            String attribute = element.getAttributeLocalName(index).toLowerCase(Locale.ROOT);
            String value = BLANKS.matcher(element.getAttributeValue(index))
                    .replaceAll("")
                    .toLowerCase(Locale.ROOT);
            if (attribute.matches("on[a-z]+")
                    || (attribute.equals("attributename") && value.startsWith("on"))
                    || ACTIVE_ADDRESS.matcher(value).find()) {
                throw active(name, "the attribute " + Text.quote(attribute));
            }
        }
    }

    private static Refusal active(String name, String what) {
        return new Refusal("%s could run script, because it has %s. Save it as a plain SVG or a PNG."
                .formatted(Text.quote(name), what));
    }

    private static Refusal malformed(String name) {
        return new Refusal("%s is not a well-formed SVG.".formatted(Text.quote(name)));
    }
}
