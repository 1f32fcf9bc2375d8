package dev.typeathon.command.typing;

import dev.typeathon.events.typing.KeyForm;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;

/** Finds the keys and pairs that cost a player most, measured against that player's own usual key. */
final class WeakKeys {

    private static final int LEAST_PRESSES = 5;
    private static final int MOST_KEYS = 5;
    private static final int MOST_PAIRS = 3;
    private static final int KEYS_WHEN_NONE_STANDS_OUT = 3;

    /** A miss costs about this many presses: the wrong key, noticing it, Backspace, and the right key. */
    private static final double PRESSES_A_MISS = 4;

    /** How much one press varies, as a share of its time. */
    private static final double SPREAD = 0.4;

    /** A cost counts only as far as it lies this many standard errors beyond chance. */
    private static final double DOUBT = 2;

    /** Misses are few, so chance gives a run of them more often than a standard error suggests. */
    private static final double MORE_DOUBT_OF_MISSES = 1.5;

    /** In presses. */
    private static final double LEAST_COST = 0.1;

    /** A weakness that is less than this share of the worst waits for its turn. */
    private static final double SHARE_OF_WORST = 0.2;

    /** A mean time and a share of misses to compare with. */
    private record Norm(double millis, double missed) {}

    private record Cost(String key, double presses) {}

    private final Map<String, KeyForm> forms;
    private final Predicate<String> drillable;
    private final Norm usual;

    /** @param forms by key, and by pair of letters */
    WeakKeys(Map<String, KeyForm> forms, Predicate<String> drillable) {
        this.forms = forms;
        this.drillable = drillable;
        List<KeyForm> keys = sampled(1).map(Map.Entry::getValue).toList();
        this.usual = new Norm(
                median(keys.stream().filter(form -> form.timed() > 0), form -> form.millis() / form.timed()),
                median(keys.stream(), form -> form.missed() / form.due()));
    }

    /** Those that are clearly slow or often missed, the worst first. */
    List<String> keys() {
        return clearly(costs(1, DOUBT), MOST_KEYS);
    }

    /** Those that go clearly worse than their second letter does elsewhere. */
    List<String> pairs() {
        return clearly(costs(2, DOUBT), MOST_PAIRS);
    }

    /** The worst keys, however slightly so. It is empty while no key has enough presses. */
    List<String> leastGood() {
        return costs(1, 0).stream()
                .limit(KEYS_WHEN_NONE_STANDS_OUT)
                .map(Cost::key)
                .toList();
    }

    private static List<String> clearly(List<Cost> worstFirst, int most) {
        return worstFirst.stream()
                .filter(cost -> cost.presses()
                        >= Math.max(
                                LEAST_COST, SHARE_OF_WORST * worstFirst.get(0).presses()))
                .limit(most)
                .map(Cost::key)
                .toList();
    }

    private List<Cost> costs(int length, double doubt) {
        return sampled(length)
                .filter(key -> drillable.test(key.getKey()))
                .map(key -> new Cost(key.getKey(), cost(key.getValue(), normFor(key.getKey()), doubt)))
                .sorted(Comparator.comparingDouble(Cost::presses).reversed().thenComparing(Cost::key))
                .toList();
    }

    private Stream<Map.Entry<String, KeyForm>> sampled(int length) {
        return forms.entrySet().stream()
                .filter(key -> key.getKey().length() == length && !key.getKey().isBlank())
                .filter(key -> Math.round(key.getValue().due()) >= LEAST_PRESSES);
    }

    private Norm normFor(String key) {
        KeyForm second = key.length() == 2 ? forms.get(key.substring(1)) : null;
        return second == null || second.timed() == 0
                ? usual
                : new Norm(
                        Math.max(usual.millis(), second.millis() / second.timed()),
                        Math.max(usual.missed(), second.missed() / second.due()));
    }

    /** What each press loses against the norm, in presses. */
    private static double cost(KeyForm form, Norm norm, double doubt) {
        double slowness = form.timed() == 0 || norm.millis() == 0
                ? 0
                : form.millis() / form.timed() / norm.millis() - 1 - doubt * SPREAD / Math.sqrt(form.timed());
        double expected = norm.missed() * form.due();
        // The half keeps one slip from counting against a player who hardly makes any.
        double misses = form.missed() - expected - doubt * MORE_DOUBT_OF_MISSES * Math.sqrt(expected + 0.5);
        return Math.max(0, slowness) + PRESSES_A_MISS * Math.max(0, misses) / form.due();
    }

    /** The lower of two, so that a typist who is slow on half of their keys is measured against the other half. */
    private static double median(Stream<KeyForm> keys, ToDoubleFunction<KeyForm> figure) {
        double[] sorted = keys.mapToDouble(figure).sorted().toArray();
        return sorted.length == 0 ? 0 : sorted[(sorted.length - 1) / 2];
    }
}
