package dev.typeathon.query.questions;

import dev.typeathon.query.store.Shelf;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/**
 * What the askings of one question add up to.
 *
 * @param different how many different wrong answers it has, each in a {@link WrongTally}
 * @param commonest the head of their ranking, without a gap. It holds more than is shown, so that taking some away
 *     seldom needs a search for those that move up.
 */
record QuestionTally(long asked, long right, long different, List<WrongAnswer> commonest) {
    static final Shelf<QuestionTally> SHELF = Shelf.of("question-tallies", QuestionTally.class);
    static final QuestionTally NONE = new QuestionTally(0, 0, 0, List.of());

    /** More than a question can list as right, so that some are left however many have been accepted. */
    private static final int SHOWN = 25;

    private static final int KEPT = 2 * SHOWN;

    QuestionTally plus(boolean answeredRightly, long times) {
        return new QuestionTally(asked + times, right + (answeredRightly ? times : 0), different, commonest);
    }

    /** The same after one wrong answer's count has changed. A count may be 0. */
    QuestionTally replacing(WrongAnswer before, WrongAnswer after) {
        long now = different + Long.signum(after.count()) - Long.signum(before.count());
        var known = new ArrayList<>(commonest);
        known.remove(before);
        if (after.count() > 0 && (known.size() == now - 1 || outranksAllUnlisted(after))) {
            known.add(after);
        }
        return new QuestionTally(asked, right, now, ranked(known.stream()));
    }

    /** Whether so many have been taken away that one which is not listed is due to be shown. */
    boolean runsShort() {
        return commonest.size() < Math.min(SHOWN, different);
    }

    QuestionTally refilledFrom(Stream<WrongAnswer> all) {
        return new QuestionTally(asked, right, different, ranked(all));
    }

    Figures figures() {
        return new Figures(asked, right, commonest.stream().limit(SHOWN).toList());
    }

    private boolean outranksAllUnlisted(WrongAnswer answer) {
        return !commonest.isEmpty()
                && WrongAnswer.COMMONEST_FIRST.compare(answer, commonest.get(commonest.size() - 1)) <= 0;
    }

    private static List<WrongAnswer> ranked(Stream<WrongAnswer> answers) {
        return answers.sorted(WrongAnswer.COMMONEST_FIRST).limit(KEPT).toList();
    }
}
