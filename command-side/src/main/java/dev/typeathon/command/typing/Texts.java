package dev.typeathon.command.typing;

import dev.typeathon.command.Refusal;
import dev.typeathon.command.content.Library;
import dev.typeathon.command.content.Quotes;
import dev.typeathon.command.content.WordList;
import dev.typeathon.command.games.Ligatures;
import dev.typeathon.events.content.PackKind;
import dev.typeathon.events.content.Quote;
import dev.typeathon.events.typing.TypingMode;
import dev.typeathon.events.typing.TypingSettings;
import dev.typeathon.events.typing.VariantEvent.NumbersAdded;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Supplier;
import java.util.random.RandomGenerator;

/** Makes the text for each mode. */
public final class Texts {

    private static final int WORDS_TO_CORRECT = 10;

    private final Library library;
    private final RandomGenerator random;

    public Texts(Library library, RandomGenerator random) {
        this.library = library;
        this.random = random;
    }

    /** @param mistyped how often the player has mistyped each word; asked only for a correction game */
    public Exercise compose(TextRequest request, Supplier<Map<String, Integer>> mistyped) {
        TypingMode mode = request.checkedMode();
        return switch (mode) {
            case TIMED, SUDDEN_DEATH -> clocked(mode, request);
            case WORDS -> counted(request);
            case QUOTE -> quote(request);
            case CORRECTION -> correction(request, mistyped.get());
            case CUSTOM ->
                Exercise.of(
                        mode, new TypingSettings(null, null, false, null, null), CustomText.tidy(request.text()), null);
        };
    }

    private Exercise clocked(TypingMode mode, TextRequest request) {
        int seconds = request.checkedSeconds();
        WordList list = library.words(request.pack());
        var settings = new TypingSettings(seconds, null, request.punctuated(), null, list.name());
        return dressed(mode, settings, WordDraw.evenly(list.words()).lasting(seconds, random), request);
    }

    private Exercise counted(TextRequest request) {
        int words = request.checkedWords();
        WordList list = library.words(request.pack());
        var settings = new TypingSettings(null, words, request.punctuated(), null, list.name());
        return dressed(TypingMode.WORDS, settings, WordDraw.evenly(list.words()).draw(words, random), request);
    }

    private Exercise dressed(TypingMode mode, TypingSettings settings, List<String> drawn, TextRequest request) {
        List<String> words = request.numbered() ? Numbers.among(drawn, random) : drawn;
        String text = String.join(" ", request.punctuated() ? new Sentences(random).punctuate(words) : words);
        Exercise exercise = Exercise.of(mode, settings, Ligatures.spelledOut(text), null);
        if (settings.pack() != null && library.isPractice(PackKind.WORDS, settings.pack())) {
            exercise = exercise.onPracticeList();
        }
        return request.numbered() ? exercise.with(new NumbersAdded()) : exercise;
    }

    private Exercise quote(TextRequest request) {
        Quotes pack = library.quotes(request.pack());
        QuoteLength length = request.length() == null ? null : QuoteLength.named(request.length());
        List<Quote> fitting = pack.quotes().stream()
                .filter(quote -> length == null || QuoteLength.of(quote.text()) == length)
                .toList();
        if (fitting.isEmpty()) {
            throw new Refusal(
                    "The pack %s has no %s quote. Choose another length.".formatted(pack.name(), request.length()));
        }
        return quoting(fitting.get(random.nextInt(fitting.size())), pack);
    }

    static Exercise quoting(Quote quote, Quotes pack) {
        var settings = new TypingSettings(
                null, null, false, QuoteLength.of(quote.text()).label(), pack.name());
        return Exercise.of(
                TypingMode.QUOTE,
                settings,
                Ligatures.spelledOut(quote.text()),
                quote.source().isEmpty() ? null : quote.source());
    }

    private Exercise correction(TextRequest request, Map<String, Integer> mistyped) {
        int seconds = request.checkedSeconds();
        WordList list = library.words(request.pack());
        var weights = new TreeMap<>(mistyped);
        String notice = null;
        if (mistyped.isEmpty()) {
            list.words().forEach(word -> weights.put(word, 1));
            notice = "You have no mistyped words yet (contests aside), so these are common words.";
        } else if (mistyped.size() < WORDS_TO_CORRECT) {
            fillUp(weights, list.words());
            notice = "You have too few mistyped words, so common words fill up the text.";
        }
        String text =
                Ligatures.spelledOut(String.join(" ", WordDraw.weighted(weights).lasting(seconds, random)));
        var settings = new TypingSettings(seconds, null, false, null, list.name());
        return new Exercise(TypingMode.CORRECTION, settings, text, null, null, notice);
    }

    private void fillUp(Map<String, Integer> weights, List<String> common) {
        var left = new ArrayList<>(common);
        while (weights.size() < WORDS_TO_CORRECT && !left.isEmpty()) {
            weights.putIfAbsent(left.remove(random.nextInt(left.size())), 1);
        }
    }
}
