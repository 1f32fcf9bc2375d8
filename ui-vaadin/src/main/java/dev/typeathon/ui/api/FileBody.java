package dev.typeathon.ui.api;

import dev.typeathon.command.Refusal;
import dev.typeathon.command.content.reading.Limits;
import jakarta.servlet.http.HttpServletRequest;
import java.io.IOException;
import java.util.Objects;
import java.util.regex.Pattern;

/** A file that is the whole body of a request. */
public final class FileBody {
    private static final Pattern FORM = Pattern.compile("(?i)multipart/|application/x-www-form-urlencoded");

    private FileBody() {}

    /** The container may have read a form's body already, and the file would then seem to be empty. */
    public static byte[] of(HttpServletRequest request) throws IOException {
        if (FORM.matcher(Objects.toString(request.getContentType(), "")).lookingAt()) {
            throw new Refusal("Send the file itself as the body, with Content-Type: application/octet-stream.");
        }
        return Limits.readAll(request.getInputStream());
    }
}
