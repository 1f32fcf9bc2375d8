package dev.typeathon.query.typing;

import dev.typeathon.events.typing.KeyForm;
import java.util.Map;
import java.util.TreeMap;

/** How a player's keys and pairs of letters have gone lately, so that one that has been mended stops looking weak. */
public record RecentKeys(Map<String, KeyForm> keys, Map<String, KeyForm> pairs) {

    static final RecentKeys NONE = new RecentKeys(Map.of(), Map.of());

    private static final int MOST_PAIRS = 150;

    RecentKeys plus(TypingDetail game) {
        return new RecentKeys(
                followedBy(keys, game.keys(), KeyFigures.MOST_KEYS), followedBy(pairs, game.pairs(), MOST_PAIRS));
    }

    /** The keys and the pairs together. */
    public Map<String, KeyForm> all() {
        var all = new TreeMap<>(keys);
        all.putAll(pairs);
        return all;
    }

    /** What the latest game had always stays, or a full map would never learn another language's pairs. */
    private static Map<String, KeyForm> followedBy(
            Map<String, KeyForm> earlier, Map<String, KeyFigures> latest, int most) {
        var others = new TreeMap<>(earlier);
        latest.keySet().forEach(others::remove);
        Map<String, KeyForm> forms = KeyFigures.commonest(Math.max(0, most - latest.size()), others, KeyForm::due);
        latest.forEach((key, figures) ->
                forms.put(key, earlier.getOrDefault(key, KeyForm.NONE).followedBy(figures.asForm())));
        return forms;
    }
}
