package dev.typeathon.infra.launcher;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Properties;

/**
 * What the system hands to Java as bytes: arguments, variables and the names of folders. Java reads them in the
 * locale's encoding, which under {@code LANG=C} is ASCII, and no program can get back what that loses.
 */
final class NativeText {
    private static final char UNREADABLE = '\uFFFD';

    private NativeText() {}

    /** A sentence on the first text that was garbled. It does not quote it, since it may be a password. */
    static Optional<String> trouble(List<String> arguments, Map<String, String> environment, Properties system) {
        var texts = new LinkedHashMap<String, String>();
        texts.put("The name of the working folder", system.getProperty("user.dir", ""));
        texts.put("The name of the temporary folder", system.getProperty("java.io.tmpdir", ""));
        for (int i = 0; i < arguments.size(); i++) {
            texts.put("Argument " + (i + 1), arguments.get(i));
        }
        environment.forEach((name, value) -> {
            if (name.startsWith(Variables.PREFIX)) {
                texts.put(name, value);
            }
        });
        return texts.entrySet().stream()
                .filter(text -> text.getValue().indexOf(UNREADABLE) >= 0)
                .findFirst()
                .map(text -> ("%s has a character that Java cannot read in this locale's encoding, %s."
                                + " Set a locale that has it, such as LC_ALL=C.UTF-8, or keep to ASCII.")
                        .formatted(text.getKey(), system.getProperty("native.encoding")));
    }
}
