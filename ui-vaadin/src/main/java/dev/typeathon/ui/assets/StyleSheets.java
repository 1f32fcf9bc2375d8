package dev.typeathon.ui.assets;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.net.URI;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Puts each imported style sheet in the place of its {@code @import}, which would cost a request and a round trip. */
final class StyleSheets {
    private static final Pattern IMPORT = Pattern.compile("@import \"([^\"]+)\";");

    private StyleSheets() {}

    /** @param files the program's own, by address; a library's sheet is read from the class path */
    static String whole(String address, Map<String, byte[]> files) {
        byte[] sheet = Optional.ofNullable(files.get(address))
                .or(() -> ClassPathFiles.read(ClassPathFiles.PUBLIC + address))
                .orElseThrow(() -> new IllegalStateException("A style sheet imports the missing " + address + "."));
        return IMPORT.matcher(new String(sheet, UTF_8))
                .replaceAll(rule -> Matcher.quoteReplacement(
                        whole(URI.create(address).resolve(rule.group(1)).getPath(), files)));
    }
}
