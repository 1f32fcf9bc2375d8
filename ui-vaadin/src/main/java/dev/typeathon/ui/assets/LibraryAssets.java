package dev.typeathon.ui.assets;

import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Vaadin's bundle and the WebJars, whose addresses hold a hash or a version already. Each is read when first asked for. */
final class LibraryAssets {
    private static final String BUNDLE = "/VAADIN/build/";
    private static final String WEBJARS = "/webjars/";
    private static final Pattern SCRIPT_OR_STYLE = Pattern.compile("(/\\w[\\w.-]*){1,8}\\.(js|css)");

    /** It holds only files that exist, so requests cannot make it grow. */
    private final Map<String, Asset> byAddress = new ConcurrentHashMap<>();

    @Nullable
    Asset at(String address) {
        return address.startsWith(BUNDLE) || address.startsWith(WEBJARS)
                ? byAddress.computeIfAbsent(address, LibraryAssets::read)
                : null;
    }

    private static @Nullable Asset read(String address) {
        if (!SCRIPT_OR_STYLE.matcher(address).matches()) {
            return null;
        }
        String name = (address.startsWith(BUNDLE) ? "META-INF/VAADIN/webapp" : ClassPathFiles.PUBLIC) + address;
        return ClassPathFiles.read(name)
                .map(file ->
                        new Asset(name, file, ClassPathFiles.read(name + ".br").orElse(null)))
                .orElse(null);
    }
}
