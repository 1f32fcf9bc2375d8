package dev.typeathon.command.audit;

import dev.typeathon.command.Refusal;
import dev.typeathon.command.catalogue.GameRegistry;
import dev.typeathon.command.contests.QuizRerun;
import dev.typeathon.command.games.Rerun;
import dev.typeathon.events.DomainEvent;
import dev.typeathon.events.EventType;
import dev.typeathon.events.GameCutOff;
import dev.typeathon.events.GameKind;
import dev.typeathon.events.GameVariant;
import dev.typeathon.events.LoggedEvent;
import dev.typeathon.events.contests.QuizEvent;
import dev.typeathon.events.reviews.ReviewEvent.Flagged;
import dev.typeathon.events.reviews.ReviewEvent.Waived;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** Holds a stream against its numbering and, if it is a game or a quiz for the room, against the rules. */
public final class Audit {

    private Audit() {}

    /** The first thing that is wrong with a stream, as a sentence. */
    public static Optional<String> faultIn(List<LoggedEvent> stream) {
        if (stream.isEmpty()) {
            return Optional.empty();
        }
        return gapIn(stream)
                .or(() -> isQuiz(stream)
                        ? rerun(GameKind.TRIVIA, new QuizRerun(), stream)
                        : GameKind.of(stream.get(0).stream())
                                .flatMap(kind -> rerun(kind, GameRegistry.rerunOf(kind), stream)));
    }

    /** Whether it is the stream of a quiz for the room, which is a contest and its one game together. */
    public static boolean isQuiz(List<LoggedEvent> stream) {
        return !stream.isEmpty() && stream.get(0).event() instanceof QuizEvent.Dealt;
    }

    private static Optional<String> gapIn(List<LoggedEvent> stream) {
        return IntStream.range(0, stream.size())
                .filter(at -> stream.get(at).sequence() != at)
                .mapToObj(at -> "Event %s is missing.".formatted(at))
                .findFirst();
    }

    private static Optional<String> rerun(GameKind kind, Rerun rules, List<LoggedEvent> stream) {
        // A flag follows from when the keys arrived, and a waiver or a cut-off from the contest: not the rules.
        List<LoggedEvent> stored = stream.stream()
                .filter(logged -> !(logged.event() instanceof Flagged
                        || logged.event() instanceof Waived
                        || logged.event() instanceof GameVariant
                        || logged.event() instanceof GameCutOff))
                .toList();
        try {
            return difference(stored, rules.eventsFor(stored));
        } catch (Refusal e) {
            return Optional.of("The rules refuse its inputs. " + e.getMessage());
        } catch (RuntimeException e) {
            // The rules trust what they recorded, so an altered stream can break them in any way.
            return Optional.of("Its events are not those of a %s game (%s)."
                    .formatted(kind.label(), e.getClass().getSimpleName()));
        }
    }

    private static Optional<String> difference(List<LoggedEvent> stored, List<DomainEvent> due) {
        for (int at = 0; at < stored.size(); at++) {
            LoggedEvent logged = stored.get(at);
            String event = "Event %s (%s)".formatted(logged.sequence(), nameOf(logged.event()));
            if (at >= due.size()) {
                return Optional.of(event + " does not follow from the inputs.");
            }
            if (logged.event().getClass() != due.get(at).getClass()) {
                return Optional.of("%s stands where the rules give %s.".formatted(event, nameOf(due.get(at))));
            }
            if (!logged.event().equals(due.get(at))) {
                return Optional.of(event + " " + FirstDifference.between(logged.event(), due.get(at)));
            }
        }
        return due.stream()
                .skip(stored.size())
                .findFirst()
                .map(missing -> "It stops where the rules give %s.".formatted(nameOf(missing)));
    }

    private static String nameOf(DomainEvent event) {
        return EventType.of(event).name();
    }
}
