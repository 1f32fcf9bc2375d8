package dev.typeathon.ui.content;

import dev.typeathon.command.content.Library;
import dev.typeathon.command.content.PackFile;
import dev.typeathon.ui.access.Audience;
import dev.typeathon.ui.access.OpenTo;
import dev.typeathon.ui.api.Downloads;
import io.swagger.v3.oas.annotations.Operation;
import org.springframework.http.CacheControl;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RestController;

/** Gives organisers a pack as a file, right answers included. */
@RestController
@OpenTo(Audience.ORGANISERS)
class PackDownloadRoute {
    private final Library library;

    PackDownloadRoute(Library library) {
        this.library = library;
    }

    @Operation(summary = "Download a pack as a CSV, or as a zip with its media")
    @GetMapping("/api/packs/{kind}/{name}/download")
    ResponseEntity<byte[]> download(@PathVariable String kind, @PathVariable String name) {
        PackFile.Download file = PackFile.of(library, PackRoutes.kindOf(kind), name);
        return Downloads.reply(
                        file.ending().equals("csv") ? Downloads.CSV : "application/zip", name + "." + file.ending())
                .cacheControl(CacheControl.noStore())
                .body(file.bytes());
    }
}
