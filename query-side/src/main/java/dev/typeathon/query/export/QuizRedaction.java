package dev.typeathon.query.export;

import dev.typeathon.events.DomainEvent;
import dev.typeathon.events.LoggedEvent;
import dev.typeathon.events.contests.QuizEvent.AnswerAccepted;
import dev.typeathon.events.contests.QuizEvent.Answered;
import dev.typeathon.events.contests.QuizEvent.Dealt;
import dev.typeathon.events.contests.QuizEvent.Judged;
import dev.typeathon.events.contests.QuizEvent.Share;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Takes out what was typed in a quiz for the room, unless the pack has it. A room types its members' names for fun. */
final class QuizRedaction implements Redaction {

    private final Map<String, Dealt> quizzes = new HashMap<>();

    static String shown(Dealt quiz, int number, String answer) {
        return quiz.lists(number, answer) ? answer : "";
    }

    @Override
    public void note(LoggedEvent logged) {
        if (logged.event() instanceof Dealt dealt) {
            quizzes.put(logged.stream(), dealt);
        }
    }

    @Override
    public Optional<DomainEvent> redact(LoggedEvent logged) {
        Dealt quiz = quizzes.get(logged.stream());
        return Optional.of(quiz == null ? logged.event() : redacted(quiz, logged.event()));
    }

    private static DomainEvent redacted(Dealt quiz, DomainEvent event) {
        if (event instanceof Answered answer) {
            return EventFields.replaced(event, Map.of("/text", shown(quiz, answer.number(), answer.text())));
        } else if (event instanceof AnswerAccepted accepted) {
            return EventFields.replaced(event, Map.of("/text", shown(quiz, accepted.number(), accepted.text())));
        } else if (event instanceof Judged judged) {
            List<Share> spread = judged.spread().stream()
                    .map(share -> new Share(shown(quiz, judged.number(), share.text()), share.right(), share.players()))
                    .toList();
            return new Judged(judged.number(), spread, judged.ranking());
        }
        return event;
    }
}
