package dev.typeathon.infra.backup;

import java.util.Locale;
import java.util.Map;

/** The rows that a backup holds, by table. */
record Tally(Map<String, Long> rows) {
    @Override
    public String toString() {
        return "%s, %s and %s"
                .formatted(count("events", "event"), count("accounts", "account"), count("media", "media file"));
    }

    private String count(String table, String thing) {
        long count = rows.getOrDefault(table, 0L);
        return String.format(Locale.ROOT, "%,d %s%s", count, thing, count == 1 ? "" : "s");
    }
}
