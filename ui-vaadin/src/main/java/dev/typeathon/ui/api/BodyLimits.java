package dev.typeathon.ui.api;

import dev.typeathon.command.Refusal;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.lang.reflect.Type;
import java.util.Arrays;
import org.springframework.core.MethodParameter;
import org.springframework.http.HttpInputMessage;
import org.springframework.http.converter.HttpMessageConverter;
import org.springframework.http.converter.json.MappingJacksonInputMessage;
import org.springframework.web.bind.annotation.RestControllerAdvice;
import org.springframework.web.servlet.mvc.method.annotation.RequestBodyAdviceAdapter;

/** Holds a request's body to its route's limit, whatever length it claims. */
@RestControllerAdvice
public class BodyLimits extends RequestBodyAdviceAdapter {
    public static final int USUAL_KILOBYTES = 64;

    /** Room for a usual batch of keys. */
    private static final int FIRST_BYTES = 256;

    @Override
    public boolean supports(MethodParameter body, Type type, Class<? extends HttpMessageConverter<?>> converter) {
        return true;
    }

    @Override
    public HttpInputMessage beforeBodyRead(
            HttpInputMessage message,
            MethodParameter body,
            Type type,
            Class<? extends HttpMessageConverter<?>> converter)
            throws IOException {
        BodyLimit stated = body.getMethodAnnotation(BodyLimit.class);
        int kilobytes = stated == null ? USUAL_KILOBYTES : stated.kilobytes();
        byte[] bytes = read(message.getBody(), kilobytes);
        return new MappingJacksonInputMessage(new ByteArrayInputStream(bytes), message.getHeaders());
    }

    public static byte[] read(InputStream body, int kilobytes) throws IOException {
        int most = kilobytes * 1024;
        var bytes = new byte[FIRST_BYTES];
        int length = body.readNBytes(bytes, 0, bytes.length);
        while (length == bytes.length && length <= most) {
            bytes = Arrays.copyOf(bytes, Math.min(4 * length, most + 1));
            length += body.readNBytes(bytes, length, bytes.length - length);
        }
        if (length > most) {
            String limit = kilobytes % 1024 == 0 ? kilobytes / 1024 + " MB" : kilobytes + " KB";
            throw new Refusal(Refusal.Kind.TOO_LARGE, "This request may be at most %s.".formatted(limit))
                    .onPage("That is too long to send. The limit is %s.".formatted(limit));
        }
        return Arrays.copyOf(bytes, length);
    }
}
