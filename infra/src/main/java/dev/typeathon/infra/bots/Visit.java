package dev.typeathon.infra.bots;

import java.io.IOException;
import java.util.List;

/**
 * A Vaadin page as it was when it opened.
 *
 * @deprecated use {@link VaadinPage}
 */
@Deprecated
public record Visit(Line line, String view) {
    public static Visit to(String url, String route, List<String> headers) throws IOException {
        VaadinPage page = VaadinPage.open(url, route, headers);
        return new Visit(new Line(page.connection()), page.view());
    }
}
