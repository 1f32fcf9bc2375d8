package dev.typeathon.ui.content;

import dev.typeathon.command.Refusal;
import dev.typeathon.command.content.Change;
import dev.typeathon.command.content.Contents;
import dev.typeathon.command.content.Library;
import dev.typeathon.command.content.Listing;
import dev.typeathon.command.content.PackName;
import dev.typeathon.command.content.Publication;
import dev.typeathon.command.content.Publishing;
import dev.typeathon.command.content.Saved;
import dev.typeathon.command.content.Search;
import dev.typeathon.command.content.reading.MediaFile;
import dev.typeathon.events.content.PackKind;
import dev.typeathon.query.Paging;
import dev.typeathon.ui.access.Audience;
import dev.typeathon.ui.access.Caller;
import dev.typeathon.ui.access.OpenTo;
import dev.typeathon.ui.api.BodyLimit;
import io.swagger.v3.oas.annotations.Operation;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;

/** Reads and edits a pack's items, which hold its right answers. */
@RestController
@OpenTo(Audience.ORGANISERS)
class EditRoutes {
    /** All the media that a pack may have, in base64, and the items. */
    private static final int MOST_KILOBYTES = 25 * 1024;

    private final Library library;
    private final Publishing publishing;

    /** @param total how many items match the search */
    record PackItems(
            PackKind kind, String name, int edition, int size, boolean playable, int total, List<ItemJson> items) {}

    /**
     * @param edition the one that was read
     * @param items with an id, each takes that item's place; without, it is added
     * @param files new pictures and sounds, in base64
     */
    record PackEdit(
            @Nullable Integer edition,
            @Nullable List<ItemJson> items,
            @Nullable List<Integer> delete,
            @Nullable List<String> files) {}

    record PackStart(
            @Nullable String name,
            @Nullable String copyOf,
            @Nullable String host,
            @Nullable String background,
            @Nullable Boolean contestsOnly,
            @Nullable Boolean practice) {}

    EditRoutes(Library library, Publishing publishing) {
        this.library = library.forContests();
        this.publishing = publishing;
    }

    @Operation(summary = "Begin a pack, empty or as a copy")
    @PostMapping("/api/packs/{kind}")
    @ResponseStatus(HttpStatus.CREATED)
    Listing startPack(Caller caller, @PathVariable String kind, @RequestBody PackStart start) {
        var choices = new Publication(
                new PackName(Objects.requireNonNullElse(start.name(), "")),
                start.host(),
                start.background(),
                false,
                Boolean.TRUE.equals(start.contestsOnly()),
                Boolean.TRUE.equals(start.practice()),
                caller.author());
        return publishing.start(PackRoutes.kindOf(kind), start.copyOf(), choices);
    }

    @Operation(summary = "Read or search a pack's items")
    @GetMapping("/api/packs/{kind}/{name}/items")
    PackItems items(
            @PathVariable String kind,
            @PathVariable String name,
            @RequestParam(defaultValue = "") String search,
            @RequestParam(required = false) @Nullable Integer limit,
            @RequestParam(required = false) @Nullable Integer offset) {
        Contents pack = library.contents(PackRoutes.kindOf(kind), name);
        List<Contents.Entry> found = new Search(search).in(pack);
        List<ItemJson> items = Paging.of(limit, offset).cut(found).stream()
                .map(entry -> ItemJson.of(pack.kind(), entry))
                .toList();
        return new PackItems(
                pack.kind(), pack.name(), pack.edition(), pack.size(), pack.playable(), found.size(), items);
    }

    @Operation(summary = "Add, change and delete items, as one new edition")
    @PostMapping("/api/packs/{kind}/{name}/edits")
    @BodyLimit(kilobytes = MOST_KILOBYTES)
    Saved editPack(Caller caller, @PathVariable String kind, @PathVariable String name, @RequestBody PackEdit edit) {
        PackKind known = PackRoutes.kindOf(kind);
        Integer seen = edit.edition();
        if (seen == null) {
            throw new Refusal("Send the \"edition\" that the items were read from.");
        }
        var changes = new ArrayList<Change>();
        ItemJson.whole("items", edit.items()).forEach(item -> changes.add(item.change(known)));
        ItemJson.whole("delete", edit.delete()).forEach(id -> changes.add(Change.delete(id)));
        var files = new ArrayList<MediaFile>();
        ItemJson.whole("files", edit.files()).forEach(encoded -> files.add(file(files.size() + 1, encoded)));
        return publishing.edit(known, name, seen, changes, files, caller.author());
    }

    private static MediaFile file(int number, String encoded) {
        byte[] bytes;
        try {
            bytes = Base64.getDecoder().decode(encoded);
        } catch (IllegalArgumentException e) {
            throw new Refusal("File %d is not in base64.".formatted(number));
        }
        return MediaFile.of("File " + number, bytes);
    }
}
