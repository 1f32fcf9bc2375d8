package dev.typeathon.ui.api;

import dev.typeathon.command.Refusal;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.lang.reflect.Type;
import org.springframework.core.MethodParameter;
import org.springframework.http.HttpInputMessage;
import org.springframework.http.converter.HttpMessageConverter;
import org.springframework.http.converter.json.MappingJacksonInputMessage;
import org.springframework.web.bind.annotation.RestControllerAdvice;
import org.springframework.web.servlet.mvc.method.annotation.RequestBodyAdviceAdapter;

/** Stops reading a request's body at its route's limit, whatever length it claims. */
@RestControllerAdvice
public class BodyLimits extends RequestBodyAdviceAdapter {
    public static final int USUAL_KILOBYTES = 64;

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
        byte[] bytes = body.readNBytes(kilobytes * 1024 + 1);
        if (bytes.length > kilobytes * 1024) {
            String limit = kilobytes % 1024 == 0 ? kilobytes / 1024 + " MB" : kilobytes + " KB";
            throw new Refusal(Refusal.Kind.TOO_LARGE, "This request may be at most %s.".formatted(limit))
                    .onPage("That is too long to send. The limit is %s.".formatted(limit));
        }
        return bytes;
    }
}
