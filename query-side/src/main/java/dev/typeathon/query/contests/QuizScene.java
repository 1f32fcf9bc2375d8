package dev.typeathon.query.contests;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.typeathon.events.content.Host;
import dev.typeathon.events.content.Media;
import dev.typeathon.events.content.Question;
import dev.typeathon.events.contests.QuizEvent.Dealt;
import dev.typeathon.events.contests.QuizPhase;
import dev.typeathon.events.contests.QuizRound;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * All that anyone may see of a quiz for the room. Pages, the API and the replay are drawn from this alone, and it holds
 * nothing that depends on a question's answer until that is judged.
 *
 * @param of how many questions there are
 * @param millisLeft until the deadline, by the server's clock
 * @param moved how many have bet or, once betting has closed, answered
 * @param you only for a player who competes
 * @param outcome only once the question is judged
 * @param leaders once the question is judged, or the quiz is over
 */
public record QuizScene(
        int number,
        int of,
        QuizPhase phase,
        int seconds,
        @Nullable Instant deadline,
        @Nullable Long millisLeft,
        Prompt question,
        int moved,
        int players,
        Theme theme,
        @Nullable You you,
        @JsonUnwrapped @Nullable Judgement outcome,
        @Nullable List<Leader> leaders) {

    /**
     * @param media the address of a picture or a sound
     * @param choices only once betting has closed; a picture is given by its address
     */
    public record Prompt(
            String text,
            @Nullable String media,
            @Nullable String mediaType,
            @Nullable List<String> choices) {

        static Prompt of(QuizRound round) {
            Question question = round.card().question();
            Media media = question.media();
            return new Prompt(
                    question.text(),
                    media == null ? null : media.address(),
                    media == null ? null : media.type(),
                    round.phase() == QuizPhase.BET || question.typed()
                            ? null
                            : round.card().choices());
        }
    }

    /** The pack's name, and the addresses of its background and of its host: asking, pleased and sorry. */
    public record Theme(String pack, String background, String host, String hostPleased, String hostSorry) {

        static Theme of(Dealt terms) {
            Host host = terms.host();
            return new Theme(
                    terms.pack(),
                    terms.background().address(),
                    host.asking().address(),
                    host.right().address(),
                    host.wrong().address());
        }
    }

    /**
     * @param bet none if the player made none, and then 1 chip is at stake
     * @param change the chips won, or below zero the chips lost
     * @param place after the last judged question
     * @param toppedUp true if the player was broke, and got chips for this question
     */
    public record You(
            long balance,
            @Nullable Long bet,
            @Nullable String answer,
            @Nullable Boolean right,
            @Nullable Long change,
            @Nullable Integer place,
            @Nullable Boolean toppedUp) {}

    public record Judgement(
            String answer, List<Given> spread, @Nullable Win biggestWin) {}

    public record Given(String text, int count, boolean right) {}

    public record Win(String name, long change) {}

    public record Leader(int rank, String name, long chips) {}
}
