package dev.typeathon.command.contests;

import dev.typeathon.command.bomb.DeactivationCodes;
import dev.typeathon.command.content.Library;
import dev.typeathon.command.typing.Exercise;
import dev.typeathon.command.typing.TextRequest;
import dev.typeathon.command.typing.Texts;
import dev.typeathon.events.bomb.Deck;
import dev.typeathon.events.contests.ContestEvent.Created;
import dev.typeathon.events.contests.ContestEvent.TextDrawn;
import dev.typeathon.events.typing.TypingSettings;
import java.util.List;
import java.util.Map;
import java.util.random.RandomGenerator;

/** Draws the text or the deck of each attempt. */
final class Draw {
    /** A pack may hold few quotes, and an organiser's own text is the same each time. */
    private static final int TRIES_FOR_AN_UNSEEN_TEXT = 20;

    private final Texts texts;
    private final Library library;
    private final RandomGenerator random;

    Draw(Library library, RandomGenerator random) {
        this.texts = new Texts(library, random);
        this.library = library;
        this.random = random;
    }

    Deck deck(String pack) {
        return DeactivationCodes.deal(library.codes(pack), random);
    }

    Exercise first(TextRequest request) {
        request.mustFitAContest();
        return texts.compose(request, Map::of);
    }

    /** A text of the same kind as the first; a quote is of the same length, since the best attempt counts. */
    TextDrawn next(Created terms, List<TextDrawn> earlier) {
        TypingSettings settings = terms.settings();
        var request = new TextRequest(
                terms.mode().label(),
                settings.seconds(),
                settings.punctuation(),
                settings.words(),
                settings.length(),
                settings.pack(),
                earlier.get(0).text());
        List<String> seen = earlier.stream().map(TextDrawn::text).toList();
        Exercise exercise = first(request);
        for (int tried = 1; tried < TRIES_FOR_AN_UNSEEN_TEXT && seen.contains(exercise.text()); tried++) {
            exercise = first(request);
        }
        return new TextDrawn(earlier.size() + 1, exercise.text(), exercise.source());
    }
}
