package dev.typeathon.command.content.reading;

import dev.typeathon.command.Refusal;
import dev.typeathon.events.content.Question;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeSet;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Holds the questions of every format to the same rules. */
final class QuestionValidator {
    private static final int LONGEST_QUESTION = 1_000;
    private static final int LONGEST_ANSWER = 300;
    private static final int MOST_CHOICES = 10;
    private static final int MOST_TYPED_ANSWERS = 20;

    private final ItemCollector<Question> collector;
    private final Attachments attachments;
    private final Map<String, Integer> firstLines = new HashMap<>();

    QuestionValidator(ItemCollector<Question> collector, Attachments attachments) {
        this.collector = collector;
        this.attachments = attachments;
    }

    /** What two questions share if a player would take them for the same. */
    static String identity(Question question) {
        return question.text() + '\n' + new TreeSet<>(question.answers()) + '\n' + question.media();
    }

    ItemCollector<Question> collector() {
        return collector;
    }

    void add(int line, Supplier<RawQuestion> raw) {
        collector.attempt(line, () -> {
            Question question = check(raw.get());
            Integer first = firstLines.putIfAbsent(identity(question), line);
            if (first != null) {
                String where = first == line ? "more than once" : "on line " + first + " too";
                collector.note(
                        line,
                        "%s stands %s. The pack will hold it once.".formatted(Text.quote(question.text()), where));
            }
            return question;
        });
    }

    private Question check(RawQuestion raw) {
        String text = Limits.checkLength("The question", Text.tidy(raw.text()), LONGEST_QUESTION);
        if (text.isEmpty()) {
            throw new Refusal("The question's text is missing.");
        }
        List<String> answers = tidy(raw.answers());
        List<String> wrong = tidy(raw.wrong());
        checkAnswers(text, answers, wrong);
        if (!wrong.isEmpty()
                && attachments.arePictures(
                        Stream.concat(answers.stream(), wrong.stream()).toList())) {
            answers = withPictures(answers);
            wrong = withPictures(wrong);
            checkAnswers(text, answers, wrong);
        }
        return new Question(text, answers, wrong, raw.media().isEmpty() ? null : attachments.media(raw.media()));
    }

    private static void checkAnswers(String text, List<String> answers, List<String> wrong) {
        if (answers.isEmpty()) {
            throw new Refusal("%s has no right answer.".formatted(Text.quote(text)));
        }
        int most = wrong.isEmpty() ? MOST_TYPED_ANSWERS : MOST_CHOICES;
        if (answers.size() + wrong.size() > most) {
            throw new Refusal("%s has %s answers, and the limit is %s."
                    .formatted(Text.quote(text), answers.size() + wrong.size(), most));
        }
        wrong.stream().filter(answers::contains).findFirst().ifPresent(both -> {
            throw new Refusal(
                    "%s has %s as both a right and a wrong answer.".formatted(Text.quote(text), Text.quote(both)));
        });
    }

    private List<String> withPictures(List<String> choices) {
        return choices.stream()
                .map(choice -> MediaFile.isNamedLikeOne(choice)
                        ? attachments.picture(choice).address()
                        : choice)
                .distinct()
                .toList();
    }

    private static List<String> tidy(List<String> answers) {
        return answers.stream()
                .map(answer -> Limits.checkLength("An answer", Text.tidy(answer), LONGEST_ANSWER))
                .filter(answer -> !answer.isEmpty())
                .distinct()
                .toList();
    }
}
