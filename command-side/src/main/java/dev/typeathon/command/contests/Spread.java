package dev.typeathon.command.contests;

import dev.typeathon.command.trivia.Judge;
import dev.typeathon.events.content.Question;
import dev.typeathon.events.contests.QuizEvent.Answered;
import dev.typeathon.events.contests.QuizEvent.Share;
import dev.typeathon.events.trivia.Card;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Objects;

/** Sorts the answers to a question into those that are the same but for their spelling. */
final class Spread {

    private Spread() {}

    /** Every choice as it was shown, or else the right answer; then what else was typed, as it was first given. */
    static List<Share> of(Card card, List<Answered> answers, int rules) {
        Question question = card.question();
        var shares = new ArrayList<Share>();
        for (String text : question.typed() ? question.answers().subList(0, 1) : card.choices()) {
            shares.add(new Share(text, question.answers().contains(text), new ArrayList<>()));
        }
        var byText = new HashMap<String, Share>();
        var bySpelling = new HashMap<Spelt, Share>();
        shares.forEach(share -> {
            byText.put(share.text(), share);
            spellings(share.text(), share.right(), rules).forEach(spelt -> bySpelling.putIfAbsent(spelt, share));
        });
        for (Answered answer : answers) {
            Share share = byText.computeIfAbsent(answer.text(), text -> {
                boolean right = Judge.accepts(question, text, rules);
                List<Spelt> spellings = spellings(text, right, rules);
                Share same = spellings.stream()
                        .map(bySpelling::get)
                        .filter(Objects::nonNull)
                        .findFirst()
                        .orElseGet(() -> added(new Share(text, right, new ArrayList<>()), shares));
                spellings.forEach(spelt -> bySpelling.putIfAbsent(spelt, same));
                return same;
            });
            share.players().add(answer.player());
        }
        return shares.stream()
                .map(share -> new Share(share.text(), share.right(), List.copyOf(share.players())))
                .toList();
    }

    /** A right and a wrong choice may be spelt alike, and are still two answers. */
    private record Spelt(String form, boolean right) {}

    private static List<Spelt> spellings(String text, boolean right, int rules) {
        return Judge.spellingsOf(text, rules).stream()
                .map(form -> new Spelt(form, right))
                .toList();
    }

    private static Share added(Share share, List<Share> shares) {
        shares.add(share);
        return share;
    }
}
