package dev.typeathon.ui.content;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.typeathon.command.Refusal;
import dev.typeathon.command.content.Library;
import dev.typeathon.command.content.Listing;
import dev.typeathon.command.content.PackName;
import dev.typeathon.command.content.Publication;
import dev.typeathon.command.content.Publishing;
import dev.typeathon.command.content.reading.Draft;
import dev.typeathon.command.content.reading.Layout;
import dev.typeathon.command.content.reading.Problem;
import dev.typeathon.events.content.PackKind;
import dev.typeathon.ui.access.Audience;
import dev.typeathon.ui.access.Caller;
import dev.typeathon.ui.access.OpenTo;
import dev.typeathon.ui.api.Downloads;
import dev.typeathon.ui.api.FileBody;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.media.Content;
import io.swagger.v3.oas.annotations.parameters.RequestBody;
import jakarta.servlet.http.HttpServletRequest;
import java.io.IOException;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;
import org.springframework.http.MediaType;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.DeleteMapping;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;

/** Lists, publishes, replaces and retires packs. */
@RestController
@OpenTo(Audience.ORGANISERS)
class PackRoutes {
    private final Library library;
    private final Publishing publishing;

    /** @param unfinished for organisers, if there are any: those that no game can use yet */
    record Packs(List<Listing> packs, @Nullable List<Listing> unfinished) {}

    record Imported(
            PackKind kind,
            String name,
            int size,
            boolean contestsOnly,
            @JsonInclude(JsonInclude.Include.NON_DEFAULT) boolean practice,
            String format,
            List<Problem> problems) {}

    PackRoutes(Library library, Publishing publishing) {
        this.library = library;
        this.publishing = publishing;
    }

    @Operation(summary = "List the packs that the caller can choose")
    @GetMapping("/api/packs")
    @OpenTo(Audience.EVERYONE)
    Packs list(Caller caller, @RequestParam(required = false) @Nullable String kind) {
        List<PackKind> kinds = kind == null ? List.of(PackKind.values()) : List.of(kindOf(kind));
        Library seen = caller.organiser() ? library.forContests() : library;
        List<Listing> unfinished =
                kinds.stream().flatMap(each -> seen.unfinished(each).stream()).toList();
        return new Packs(
                kinds.stream().flatMap(each -> seen.list(each).stream()).toList(),
                caller.organiser() && !unfinished.isEmpty() ? unfinished : null);
    }

    @Operation(
            summary = "Publish a file as a pack, or replace a pack from it",
            requestBody =
                    @RequestBody(
                            description = "The file itself, up to 20 MB.",
                            required = true,
                            content = @Content(mediaType = MediaType.APPLICATION_OCTET_STREAM_VALUE)))
    @PostMapping("/api/packs")
    @ResponseStatus(HttpStatus.CREATED)
    Imported publish(
            Caller caller,
            HttpServletRequest request,
            @RequestParam String kind,
            @RequestParam String name,
            @RequestParam(required = false) @Nullable String host,
            @RequestParam(required = false) @Nullable String background,
            @RequestParam(required = false) @Nullable List<String> columns,
            @RequestParam(required = false) @Nullable Integer headerLine,
            @RequestParam(required = false) @Nullable String separator,
            @RequestParam(defaultValue = "false") boolean skipErrors,
            @RequestParam(defaultValue = "false") boolean contestsOnly,
            @RequestParam(defaultValue = "false") boolean practice,
            @RequestParam(defaultValue = "false") boolean replace,
            @RequestParam(required = false) @Nullable Integer edition)
            throws IOException {
        var choices = new Publication(
                new PackName(name), host, background, skipErrors, contestsOnly, practice, caller.author());
        Draft draft = Draft.read(
                kindOf(kind),
                FileBody.of(request),
                Layout.of(columns, headerLine).separatedBy(separator));
        Listing pack = publishing.importFile(draft, choices, replace, edition);
        return new Imported(
                pack.kind(),
                pack.name(),
                pack.size(),
                pack.contestsOnly(),
                pack.practice(),
                draft.reading().format(),
                draft.reading().firstProblems());
    }

    @Operation(summary = "Keep a pack of questions for contests only")
    @PostMapping("/api/packs/{kind}/{name}/contests-only")
    @ResponseStatus(HttpStatus.NO_CONTENT)
    void keepForContests(Caller caller, @PathVariable String kind, @PathVariable String name) {
        publishing.setAvailability(kindOf(kind), name, true, caller.author());
    }

    @Operation(summary = "Let anyone play a pack alone again")
    @DeleteMapping("/api/packs/{kind}/{name}/contests-only")
    @ResponseStatus(HttpStatus.NO_CONTENT)
    void openToAll(Caller caller, @PathVariable String kind, @PathVariable String name) {
        publishing.setAvailability(kindOf(kind), name, false, caller.author());
    }

    @Operation(summary = "Mark a word list as practice, which takes its games off the boards")
    @PostMapping("/api/packs/{kind}/{name}/practice")
    @ResponseStatus(HttpStatus.NO_CONTENT)
    void markAsPractice(Caller caller, @PathVariable String kind, @PathVariable String name) {
        publishing.setPractice(kindOf(kind), name, true, caller.author());
    }

    @Operation(summary = "Let the games on a word list be ranked again")
    @DeleteMapping("/api/packs/{kind}/{name}/practice")
    @ResponseStatus(HttpStatus.NO_CONTENT)
    void rankAgain(Caller caller, @PathVariable String kind, @PathVariable String name) {
        publishing.setPractice(kindOf(kind), name, false, caller.author());
    }

    @Operation(summary = "Retire a pack")
    @DeleteMapping("/api/packs/{kind}/{name}")
    @ResponseStatus(HttpStatus.NO_CONTENT)
    void retire(Caller caller, @PathVariable String kind, @PathVariable String name) {
        publishing.retire(kindOf(kind), name, caller.author());
    }

    @Operation(summary = "Download a file to start a pack from")
    @GetMapping(Template.ROUTE + "{kind}")
    ResponseEntity<byte[]> template(@PathVariable String kind) {
        Template template = Template.of(kindOf(kind));
        String type = template.fileName().endsWith(".csv") ? Downloads.CSV : "text/plain;charset=UTF-8";
        return Downloads.reply(type, template.fileName()).body(template.bytes());
    }

    static PackKind kindOf(String label) {
        return PackKind.labelled(label)
                .orElseThrow(() -> new Refusal("A pack's kind is questions, words, quotes or codes."));
    }
}
