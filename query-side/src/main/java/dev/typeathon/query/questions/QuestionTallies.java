package dev.typeathon.query.questions;

import dev.typeathon.events.content.Media;
import dev.typeathon.events.content.Question;
import dev.typeathon.query.store.ReadModels;
import dev.typeathon.query.store.Unavailable;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Reads the figures of a pack's questions. */
public final class QuestionTallies {
    private final ReadModels models;

    private record Prompt(String text, @Nullable Media media) {
        static Prompt of(Question question) {
            return new Prompt(question.text(), question.media());
        }
    }

    public QuestionTallies(ReadModels models) {
        this.models = models;
    }

    /**
     * One read by id, however many are wanted.
     *
     * @param edition all the pack's questions, which says whether a clicked one is known by its text alone
     * @throws Unavailable if the read models are
     */
    public Map<Question, Figures> of(String pack, Collection<Question> wanted, List<Question> edition) {
        Set<Prompt> shared = sharedPrompts(edition);
        shared.addAll(sharedPrompts(wanted));
        var keys = new HashMap<Question, String>();
        for (Question question : wanted) {
            boolean ambiguous = !question.typed() && shared.contains(Prompt.of(question));
            keys.put(
                    question,
                    ambiguous ? QuestionKeys.byChoices(pack, question) : QuestionKeys.byPrompt(pack, question));
        }
        Map<String, QuestionTally> tallies =
                models.readFresh(documents -> documents.find(QuestionTally.SHELF, keys.values()));
        var figures = new HashMap<Question, Figures>();
        keys.forEach((question, key) -> figures.put(
                question, tallies.getOrDefault(key, QuestionTally.NONE).figures()));
        return figures;
    }

    private static Set<Prompt> sharedPrompts(Collection<Question> questions) {
        var seen = new HashSet<Prompt>();
        var shared = new HashSet<Prompt>();
        for (Question question : questions) {
            if (!question.typed() && !seen.add(Prompt.of(question))) {
                shared.add(Prompt.of(question));
            }
        }
        return shared;
    }
}
