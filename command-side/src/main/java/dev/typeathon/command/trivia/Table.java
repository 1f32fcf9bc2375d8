package dev.typeathon.command.trivia;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.typeathon.events.content.Host;
import dev.typeathon.events.content.Media;
import dev.typeathon.events.content.Question;
import dev.typeathon.events.trivia.Card;
import dev.typeathon.events.trivia.TriviaEvent.Started;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * All that players may see of a game. Pages, the API and replays are drawn from this alone, so it is the one place that
 * keeps answers secret.
 *
 * @param turn the number of moves so far
 * @param seat who is betting or answering, as a place in {@code balances}
 * @param tried the seats that have buzzed for this question
 * @param bet the bet that is locked
 * @param seconds the whole time for a question
 * @param number the question's place among {@code questions}, from 1
 * @param abandoned whether a game that is {@code stopped} was left instead of finished
 */
@JsonInclude(JsonInclude.Include.NON_NULL)
public record Table(
        String id,
        int turn,
        Phase phase,
        List<Long> balances,
        @Nullable Integer seat,
        List<Integer> tried,
        @Nullable Long bet,
        @Nullable Instant deadline,
        @Nullable Integer seconds,
        int number,
        int questions,
        Prompt question,
        @Nullable Verdict last,
        @Nullable String reason,
        boolean abandoned,
        @Nullable Integer winner,
        Theme theme) {
    /**
     * @param media the address of a picture or a sound
     * @param mediaType such as {@code audio/wav}
     * @param choices only once a bet is locked; a picture is given by its address
     */
    @JsonInclude(JsonInclude.Include.NON_NULL)
    public record Prompt(
            String text,
            @Nullable String media,
            @Nullable String mediaType,
            @Nullable List<String> choices) {}

    /** The pack's name, and the addresses of its background and of its host in each mood. */
    public record Theme(String pack, String background, String asking, String right, String wrong) {}

    public static Table of(String id, Show show) {
        Started start = show.start();
        Round round = show.round();
        Long deadline = show.deadline();
        boolean over = show.phase() == Phase.OVER;
        return new Table(
                id,
                show.turn(),
                show.phase(),
                show.balances(),
                over ? null : round.seat(),
                round.tried(),
                show.phase() == Phase.ANSWER ? Long.valueOf(round.bet()) : null,
                deadline == null ? null : start.at().plusMillis(deadline),
                start.seconds(),
                show.number(),
                start.questions(),
                prompt(show.card(), round.showsChoices()),
                round.verdict(),
                show.reason(),
                show.abandoned(),
                over ? show.result().winner() : null,
                theme(start));
    }

    private static Prompt prompt(Card card, boolean withChoices) {
        Question question = card.question();
        Media media = question.media();
        return new Prompt(
                question.text(),
                media == null ? null : media.address(),
                media == null ? null : media.type(),
                withChoices && !question.typed() ? card.choices() : null);
    }

    private static Theme theme(Started start) {
        Host host = start.host();
        return new Theme(
                start.pack(),
                start.background().address(),
                host.asking().address(),
                host.right().address(),
                host.wrong().address());
    }
}
