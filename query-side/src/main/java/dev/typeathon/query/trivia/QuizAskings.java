package dev.typeathon.query.trivia;

import dev.typeathon.events.DomainEvent;
import dev.typeathon.events.LoggedEvent;
import dev.typeathon.events.content.Question;
import dev.typeathon.events.contests.ContestEvent.PlayerReadmitted;
import dev.typeathon.events.contests.ContestEvent.PlayerWithdrawn;
import dev.typeathon.events.contests.QuizEvent.Dealt;
import dev.typeathon.events.contests.QuizEvent.Judged;
import dev.typeathon.events.contests.QuizEvent.Share;
import dev.typeathon.query.questions.Asking;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;

/** A quiz for the room at one position of the log: who had each judged question, and what became of it. */
final class QuizAskings {
    private final Dealt terms;
    private final Map<Integer, Judged> outcomes = new TreeMap<>();

    /** Who was suspended when each question was first judged. They are still in its ranking. */
    private final Map<Integer, Set<String>> absent = new HashMap<>();

    /** @param stream the quiz's, which needs none of its bets and answers */
    QuizAskings(List<LoggedEvent> stream, long upTo) {
        terms = (Dealt) stream.get(0).event();
        var withdrawn = new HashSet<String>();
        for (LoggedEvent logged : stream) {
            DomainEvent event = logged.event();
            if (logged.position() > upTo) {
                break;
            } else if (event instanceof PlayerWithdrawn left) {
                withdrawn.add(left.player());
            } else if (event instanceof PlayerReadmitted back) {
                withdrawn.remove(back.player());
            } else if (event instanceof Judged judged) {
                outcomes.put(judged.number(), judged);
                absent.putIfAbsent(judged.number(), Set.copyOf(withdrawn));
            }
        }
    }

    /** By player, and empty if the question has not been judged. */
    Map<String, Asking> ofQuestion(int number) {
        var askings = new LinkedHashMap<String, Asking>();
        Judged judged = outcomes.get(number);
        if (judged == null) {
            return askings;
        }
        Question question = terms.deck().get(number - 1).question();
        Asking unanswered = Asking.of(terms.pack(), question, false, List.of());
        judged.ranking().forEach(player -> askings.put(player, unanswered));
        askings.keySet().removeAll(absent.getOrDefault(number, Set.of()));
        for (Share share : judged.spread()) {
            List<String> wrong = share.right() ? List.of() : List.of(share.text());
            Asking answered = Asking.of(terms.pack(), question, share.right(), wrong);
            share.players().forEach(player -> askings.put(player, answered));
        }
        return askings;
    }

    List<Asking> ofPlayer(String player) {
        return outcomes.keySet().stream()
                .flatMap(number -> Stream.ofNullable(ofQuestion(number).get(player)))
                .toList();
    }
}
