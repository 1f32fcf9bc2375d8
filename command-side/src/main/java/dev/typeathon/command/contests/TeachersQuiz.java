package dev.typeathon.command.contests;

import dev.typeathon.command.Refusal;
import dev.typeathon.command.content.Library;
import dev.typeathon.events.DomainEvent;
import dev.typeathon.events.content.PackKind;
import java.time.Instant;
import java.util.List;
import java.util.random.RandomGenerator;

/** A quiz shows its questions, so a teacher's must not draw on a pack that organisers keep for their own contests. */
record TeachersQuiz(QuizPlan quiz) implements Plan {
    @Override
    public boolean nicknames() {
        return quiz.nicknames();
    }

    @Override
    public List<? extends DomainEvent> opening(
            String code, String author, Library library, RandomGenerator random, Instant now) {
        var dealt = quiz.opening(code, author, library, random, now);
        String pack = dealt.get(0).pack();
        if (library.keepsForContests(PackKind.QUESTIONS, pack)) {
            throw Refusal.forbidden("The pack %s is kept for organisers' contests. Choose another.".formatted(pack));
        }
        return dealt;
    }
}
