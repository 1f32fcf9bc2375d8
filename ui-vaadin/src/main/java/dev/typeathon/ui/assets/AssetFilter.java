package dev.typeathon.ui.assets;

import dev.typeathon.ui.access.SafeHeaders;
import jakarta.servlet.FilterChain;
import jakarta.servlet.ServletException;
import jakarta.servlet.http.HttpFilter;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.util.Objects;
import org.springframework.core.Ordered;
import org.springframework.core.annotation.Order;
import org.springframework.http.HttpHeaders;
import org.springframework.stereotype.Component;
import org.springframework.web.context.request.ServletWebRequest;

/**
 * Sends static files from memory. They are nearly all of a new visitor's requests, and the same for everyone, so this
 * comes before the filters that find out who is calling.
 */
@Component
@Order(Ordered.HIGHEST_PRECEDENCE + 100)
final class AssetFilter extends HttpFilter {
    private static final long serialVersionUID = 1;
    private static final String FOR_GOOD = "public, max-age=31536000, immutable";

    private final transient OwnAssets own;
    private final transient LibraryAssets libraries = new LibraryAssets();

    AssetFilter(OwnAssets own) {
        this.own = own;
    }

    @Override
    protected void doFilter(HttpServletRequest request, HttpServletResponse response, FilterChain chain)
            throws IOException, ServletException {
        boolean reads = request.getMethod().equals("GET") || request.getMethod().equals("HEAD");
        if (!reads || !answer(request, response)) {
            chain.doFilter(request, response);
        }
    }

    private boolean answer(HttpServletRequest request, HttpServletResponse response) throws IOException {
        String address = request.getRequestURI();
        Asset library = libraries.at(address);
        if (library != null) {
            sendForGood(library, request, response);
            return true;
        }
        int hashEnd = address.startsWith(OwnAssets.HASHED) ? address.indexOf('/', OwnAssets.HASHED.length()) : 0;
        Asset asset = hashEnd < 0 ? null : own.at(address.substring(hashEnd));
        boolean thisBuild = hashEnd == own.prefix().length() && address.startsWith(own.prefix());
        // A page of another build can do with this one's fonts and pictures, but must not run a mix of scripts.
        if (asset == null || (hashEnd > 0 && !thisBuild && asset.isScript())) {
            return false;
        }
        if (thisBuild) {
            sendForGood(asset, request, response);
        } else {
            sendUnlessUnchanged(asset, request, response);
        }
        return true;
    }

    private static void sendForGood(Asset asset, HttpServletRequest request, HttpServletResponse response)
            throws IOException {
        describe(FOR_GOOD, request, response);
        send(asset, request, response);
    }

    private static void sendUnlessUnchanged(Asset asset, HttpServletRequest request, HttpServletResponse response)
            throws IOException {
        describe("no-cache", request, response);
        if (!new ServletWebRequest(request, response).checkNotModified("W/\"" + asset.digest() + "\"")) {
            send(asset, request, response);
        }
    }

    private static void describe(String caching, HttpServletRequest request, HttpServletResponse response) {
        response.setHeader(HttpHeaders.CACHE_CONTROL, caching);
        response.setHeader(HttpHeaders.VARY, HttpHeaders.ACCEPT_ENCODING);
        SafeHeaders.WRITER.writeHeaders(request, response);
    }

    private static void send(Asset asset, HttpServletRequest request, HttpServletResponse response) throws IOException {
        Asset.Body body = asset.bodyFor(Objects.toString(request.getHeader(HttpHeaders.ACCEPT_ENCODING), ""));
        if (body.encoding() != null) {
            response.setHeader(HttpHeaders.CONTENT_ENCODING, body.encoding());
        }
        response.setContentType(asset.type());
        response.setContentLength(body.bytes().length);
        response.getOutputStream().write(body.bytes());
    }
}
