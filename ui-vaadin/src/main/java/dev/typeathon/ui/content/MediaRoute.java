package dev.typeathon.ui.content;

import com.vaadin.flow.server.streams.DownloadHandler;
import dev.typeathon.command.Refusal;
import dev.typeathon.command.content.Library;
import dev.typeathon.command.content.reading.MediaFile;
import dev.typeathon.events.content.Media;
import dev.typeathon.ui.access.Audience;
import dev.typeathon.ui.access.OpenTo;
import java.time.Duration;
import java.util.Optional;
import org.springframework.core.io.ByteArrayResource;
import org.springframework.core.io.Resource;
import org.springframework.http.CacheControl;
import org.springframework.http.MediaType;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RestController;

/** Serves pictures and sounds. An address names its bytes, so a browser may keep them for good. */
@RestController
@OpenTo(Audience.EVERYONE)
class MediaRoute {
    /** An SVG that is opened by itself is a document. This one can run nothing and fetch nothing. */
    private static final String POLICY =
            "default-src 'none'; style-src 'unsafe-inline'; img-src data:; font-src data:; sandbox";

    private static final CacheControl FOR_GOOD =
            CacheControl.maxAge(Duration.ofDays(365)).cachePrivate().immutable();

    private final Library library;

    MediaRoute(Library library) {
        this.library = library;
    }

    @GetMapping(Media.ROUTE + "{hash}")
    ResponseEntity<Resource> media(@PathVariable String hash) {
        MediaFile file = Optional.of(hash)
                .filter(name -> Media.isAddress(Media.ROUTE + name))
                .flatMap(library::media)
                .orElseThrow(() -> Refusal.unknown("There is no such picture or sound."));
        return ResponseEntity.ok()
                .contentType(MediaType.parseMediaType(file.media().type()))
                .cacheControl(FOR_GOOD)
                .header("Content-Security-Policy", POLICY)
                .body(new ByteArrayResource(file.bytes()));
    }

    /** Serves a file that is not stored yet: only in this session, and while the element that names it is shown. */
    static DownloadHandler unsaved(MediaFile file) {
        return download -> {
            download.setContentType(file.media().type());
            download.setContentLength(file.bytes().length);
            download.getResponse().setHeader("Content-Security-Policy", POLICY);
            download.getOutputStream().write(file.bytes());
        };
    }
}
