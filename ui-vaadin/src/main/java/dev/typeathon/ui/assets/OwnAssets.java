package dev.typeathon.ui.assets;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;
import org.springframework.util.DigestUtils;

/**
 * The program's own static files. Each has a plain address, such as {@code /js/api.js}, and one that holds a hash of all of
 * them, {@code /static/HASH/js/api.js}. One hash for all keeps the modules' relative imports within their build.
 */
@Component
final class OwnAssets {
    static final String HASHED = "/static/";
    static final List<String> FOLDERS = List.of("/js/", "/css/", "/fonts/", "/img/");
    private static final int HASH_LENGTH = 12;

    private final Map<String, Asset> byAddress = new HashMap<>();
    private final String prefix;

    OwnAssets() {
        this(ClassPathFiles.in(FOLDERS));
    }

    /** @param files by their plain addresses */
    OwnAssets(Map<String, byte[]> files) {
        var listing = new StringBuilder();
        new TreeMap<>(files).forEach((address, file) -> {
            byte[] content =
                    address.endsWith(".css") ? StyleSheets.whole(address, files).getBytes(UTF_8) : file;
            var asset = new Asset(address, content, null);
            byAddress.put(address, asset);
            listing.append(address).append(asset.digest());
        });
        prefix = HASHED
                + DigestUtils.md5DigestAsHex(listing.toString().getBytes(UTF_8)).substring(0, HASH_LENGTH);
    }

    /** What stands before a plain address to make it this build's. */
    String prefix() {
        return prefix;
    }

    @Nullable
    Asset at(String plainAddress) {
        return byAddress.get(plainAddress);
    }
}
