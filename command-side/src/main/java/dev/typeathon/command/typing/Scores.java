package dev.typeathon.command.typing;

import dev.typeathon.command.games.Variation;
import dev.typeathon.events.typing.TypingEvent.MistakeMade;
import dev.typeathon.events.typing.TypingEvent.TimerTicked;
import dev.typeathon.events.typing.TypingResult;
import dev.typeathon.events.typing.TypingResult.Point;
import java.util.List;
import java.util.Locale;
import java.util.OptionalDouble;
import java.util.TreeMap;
import java.util.function.ToIntFunction;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** The figures of a game. Each is computed from whole counts, and rounded once. */
final class Scores {

    private static final double CHARACTERS_IN_A_WORD = 5;
    private static final double MINUTE = 60_000;
    private static final Pattern FIRST_TO_LAST_LETTER = Pattern.compile("[\\p{L}\\p{N}](.*[\\p{L}\\p{N}\\p{M}])?");

    private Scores() {}

    static TimerTicked nextTick(Progress progress) {
        int second = progress.seconds() + 1;
        int credited = progress.caret().credited();
        return new TimerTicked(
                second,
                wpm(credited, second * Progress.SECOND),
                accuracy(progress.right(), progress.typed()),
                credited,
                progress.right(),
                progress.typed());
    }

    static TypingResult result(Progress progress, boolean finished) {
        Caret caret = progress.caret();
        long millis = progress.elapsed();
        List<TimerTicked> ticks = progress.ticks().toList();
        return new TypingResult(
                finished,
                millis,
                wpm(caret.credited(), millis),
                wpm(caret.standing(), millis),
                accuracy(progress.right(), progress.typed()),
                rounded(consistency(ticks)),
                progress.typed() - progress.right(),
                caret.rightWords(),
                mistyped(progress.mistakes().toList()),
                series(ticks));
    }

    private static double wpm(int characters, long millis) {
        return rounded(characters / CHARACTERS_IN_A_WORD / (Math.max(millis, Progress.SECOND) / MINUTE));
    }

    private static double accuracy(int right, int typed) {
        return typed == 0 ? 100 : rounded(100.0 * right / typed);
    }

    static double consistency(List<TimerTicked> ticks) {
        OptionalDouble variation = Variation.of(eachSecond(ticks, TimerTicked::typed));
        if (variation.isEmpty()) {
            return 0;
        }
        double c = variation.getAsDouble();
        return 100 * (1 - Math.tanh(c + Math.pow(c, 3) / 3 + Math.pow(c, 5) / 5));
    }

    private static List<Point> series(List<TimerTicked> ticks) {
        long[] right = eachSecond(ticks, TimerTicked::right);
        long[] typed = eachSecond(ticks, TimerTicked::typed);
        return IntStream.range(0, ticks.size())
                .mapToObj(at -> point(ticks.get(at), (int) right[at], (int) typed[at]))
                .toList();
    }

    private static Point point(TimerTicked tick, int right, int typed) {
        Double ownAccuracy = typed == 0 ? null : accuracy(right, typed);
        return new Point(tick.second(), tick.wpm(), tick.accuracy(), wpm(right, Progress.SECOND), ownAccuracy);
    }

    /** What each second added to a running count. */
    private static long[] eachSecond(List<TimerTicked> ticks, ToIntFunction<TimerTicked> count) {
        return IntStream.range(0, ticks.size())
                .mapToLong(at -> count.applyAsInt(ticks.get(at)) - (at == 0 ? 0 : count.applyAsInt(ticks.get(at - 1))))
                .toArray();
    }

    private static List<String> mistyped(List<MistakeMade> mistakes) {
        var byPosition = new TreeMap<Integer, String>();
        mistakes.forEach(mistake -> byPosition.put(mistake.wordIndex(), mistake.word()));
        return byPosition.values().stream()
                .map(Scores::bare)
                .filter(word -> !word.isEmpty())
                .toList();
    }

    /** A word in lower case, without punctuation at its ends. */
    private static String bare(String word) {
        return FIRST_TO_LAST_LETTER
                .matcher(word)
                .results()
                .findFirst()
                .map(core -> core.group().toLowerCase(Locale.ROOT))
                .orElse("");
    }

    private static double rounded(double figure) {
        return Math.round(figure * 100) / 100.0;
    }
}
