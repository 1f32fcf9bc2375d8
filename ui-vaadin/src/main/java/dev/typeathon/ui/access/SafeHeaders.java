package dev.typeathon.ui.access;

import java.util.List;
import org.springframework.security.web.header.HeaderWriter;
import org.springframework.security.web.header.writers.CacheControlHeadersWriter;
import org.springframework.security.web.header.writers.CompositeHeaderWriter;
import org.springframework.security.web.header.writers.ContentSecurityPolicyHeaderWriter;
import org.springframework.security.web.header.writers.HstsHeaderWriter;
import org.springframework.security.web.header.writers.XContentTypeOptionsHeaderWriter;

/** The headers of every reply. One that does not say how long it may be kept is never stored. */
public final class SafeHeaders {
    /** Vaadin needs inline scripts and eval. Nothing comes from another host. */
    private static final String POLICY = "default-src 'self' 'unsafe-inline' 'unsafe-eval' data: blob:;"
            + " object-src 'none'; base-uri 'self'; frame-ancestors 'self'";

    public static final HeaderWriter WRITER = new CompositeHeaderWriter(List.of(
            new XContentTypeOptionsHeaderWriter(),
            new CacheControlHeadersWriter(),
            new HstsHeaderWriter(),
            new ContentSecurityPolicyHeaderWriter(POLICY)));

    private SafeHeaders() {}
}
