package dev.typeathon.ui.api;

import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.util.regex.Pattern;
import org.springframework.http.ContentDisposition;
import org.springframework.http.HttpHeaders;
import org.springframework.http.MediaType;
import org.springframework.http.ResponseEntity;

/** Has a browser save a reply as a file. */
public final class Downloads {
    public static final String CSV = "text/csv;charset=UTF-8";

    /** What some file system refuses, and the characters that are not shown, which could disguise a name's ending. */
    private static final Pattern UNFIT = Pattern.compile("[\\\\/:*?\"<>|\\p{Cc}\\p{Cf}]");

    private Downloads() {}

    /** @param fileName in any script; it may hold what a user has typed */
    public static OutputStream begin(HttpServletResponse response, String type, String fileName) throws IOException {
        response.setContentType(type);
        response.setHeader(HttpHeaders.CONTENT_DISPOSITION, disposition(fileName));
        return response.getOutputStream();
    }

    /** The same, for a route that has the whole file at hand. */
    public static ResponseEntity.BodyBuilder reply(String type, String fileName) {
        return ResponseEntity.ok()
                .contentType(MediaType.parseMediaType(type))
                .header(HttpHeaders.CONTENT_DISPOSITION, disposition(fileName));
    }

    private static String disposition(String fileName) {
        String name = UNFIT.matcher(fileName).replaceAll("");
        boolean ascii = StandardCharsets.US_ASCII.newEncoder().canEncode(name);
        return ContentDisposition.attachment()
                .filename(name, ascii ? null : StandardCharsets.UTF_8)
                .build()
                .toString();
    }
}
