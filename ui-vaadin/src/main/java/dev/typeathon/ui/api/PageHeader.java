package dev.typeathon.ui.api;

import jakarta.servlet.http.HttpServletRequest;
import java.util.Optional;

/** The header by which {@code js/api.js} marks a page's requests, and names whom the page was made for. */
public final class PageHeader {
    private static final String NAME = "Typeathon-Page";

    private PageHeader() {}

    /** The id of a player or a guest; nothing if the request is a script's. */
    public static Optional<String> personIn(HttpServletRequest request) {
        return Optional.ofNullable(request.getHeader(NAME));
    }
}
