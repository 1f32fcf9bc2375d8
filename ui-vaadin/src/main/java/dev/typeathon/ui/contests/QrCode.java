package dev.typeathon.ui.contests;

import com.google.zxing.BarcodeFormat;
import com.google.zxing.WriterException;
import com.google.zxing.common.BitMatrix;
import com.google.zxing.qrcode.QRCodeWriter;
import org.springframework.http.MediaType;
import org.springframework.http.ResponseEntity;

/** Draws a link as a QR code, dark on light in either theme, since that is what cameras read. */
public final class QrCode {
    private QrCode() {}

    public static String svg(String url) {
        BitMatrix modules = encode(url);
        var path = new StringBuilder();
        for (int y = 0; y < modules.getHeight(); y++) {
            for (int x = 0; x < modules.getWidth(); x++) {
                if (modules.get(x, y)) {
                    path.append('M').append(x).append(' ').append(y).append("h1v1h-1z");
                }
            }
        }
        return """
                <svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 %1$s %1$s" shape-rendering="crispEdges">\
                <rect width="%1$s" height="%1$s" fill="#fff"/><path d="%2$s"/></svg>""".formatted(modules.getWidth(), path);
    }

    /** As a route's reply. */
    public static ResponseEntity<String> reply(String url) {
        return ResponseEntity.ok()
                .contentType(MediaType.valueOf("image/svg+xml"))
                .body(svg(url));
    }

    private static BitMatrix encode(String url) {
        try {
            return new QRCodeWriter().encode(url, BarcodeFormat.QR_CODE, 0, 0);
        } catch (WriterException e) {
            throw new IllegalStateException("The site's address is too long for a QR code.", e);
        }
    }
}
