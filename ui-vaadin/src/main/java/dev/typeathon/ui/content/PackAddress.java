package dev.typeathon.ui.content;

import com.vaadin.flow.router.Location;
import com.vaadin.flow.router.QueryParameters;
import dev.typeathon.command.content.Contents;
import dev.typeathon.command.content.Search;
import dev.typeathon.events.content.PackKind;
import dev.typeathon.ui.frame.Pager;
import java.nio.charset.StandardCharsets;
import java.util.LinkedHashMap;
import java.util.Optional;
import org.springframework.web.util.UriUtils;

/**
 * What a pack's page shows. It is all in the address, so that a reload brings it back. The name is in the query, where
 * {@code #} and {@code ?} get through Vaadin's router.
 *
 * @param page counted from 0
 * @param open what is open over the list or in its place: an item's id, one of the constants, or nothing
 * @param edition the one that was seen when that was opened, or 0
 */
record PackAddress(PackKind kind, String name, String search, int page, String open, int edition) {
    static final String PATH = "admin/packs";
    static final String NEW_ITEM = "new";
    static final String COPY = "copy";
    static final String REPLACE = "replace";

    static PackAddress of(PackKind kind, String name) {
        return new PackAddress(kind, name, "", 0, "", 0);
    }

    static PackAddress of(Contents pack, QueryParameters query) {
        return new PackAddress(
                pack.kind(),
                pack.name(),
                query.getSingleParameter("search")
                        .filter(text -> text.length() <= Search.LONGEST)
                        .orElse(""),
                Pager.pageIn(query),
                query.getSingleParameter("open").orElse(""),
                query.getSingleParameter("edition")
                        .flatMap(PackAddress::number)
                        .filter(edition -> edition <= pack.edition())
                        .orElse(pack.edition()));
    }

    PackAddress listing(String newSearch, int newPage) {
        return new PackAddress(kind, name, newSearch, newPage, open, edition);
    }

    PackAddress opening(String what, int seen) {
        return new PackAddress(kind, name, search, page, what, seen);
    }

    PackAddress closed() {
        return opening("", 0);
    }

    Optional<Integer> item() {
        return number(open);
    }

    String href() {
        return "/" + location().getPathWithQueryParameters();
    }

    String download() {
        return "/api/packs/%s/%s/download".formatted(kind.label(), UriUtils.encode(name, StandardCharsets.UTF_8));
    }

    Location location() {
        var query = new LinkedHashMap<String, String>();
        query.put("name", name);
        query.put("search", search);
        query.put("page", page == 0 ? "" : Integer.toString(page + 1));
        query.put("open", open);
        query.put("edition", item().isPresent() ? Integer.toString(edition) : "");
        query.values().removeIf(String::isEmpty);
        return new Location(PATH + "/" + kind.label(), QueryParameters.simple(query));
    }

    private static Optional<Integer> number(String text) {
        return Optional.of(text)
                .filter(digits -> digits.matches("[1-9][0-9]{0,8}"))
                .map(Integer::valueOf);
    }
}
