package dev.typeathon.infra.bots;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.time.Duration;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.TimeUnit;

/** Plays a quiz for the room as a phone does: it polls, thinks, bets and answers, and sends a lost move again. */
public final class QuizPlayer {

    /** As often as a page asks. */
    private static final long POLL_MILLIS = 450;

    /** During the quiz, a page asks for its contest only this often. */
    private static final long CONTEST_MILLIS = 8_000;

    /** Hears how the quiz goes for this player. */
    public interface Observer {

        /** The player has this question for the first time. */
        default void asked(int number) {}

        /** The server has acknowledged this answer. */
        default void answered(int number, String text) {}
    }

    private final HttpConnection connection;
    private final Random random;
    private final Duration longestThought;
    private final Observer observer;

    /** @param longestThought each move comes up to this long after the player could first make it */
    public QuizPlayer(HttpConnection connection, Random random, Duration longestThought, Observer observer) {
        this.connection = connection;
        this.random = random;
        this.longestThought = longestThought;
        this.observer = observer;
    }

    /**
     * Waits for the start of a quiz that the player has joined, and plays it to its end. It knows no answers, and guesses.
     *
     * @param contest its route, such as {@code /api/contests/ABC123}
     */
    public void play(String contest) throws IOException, InterruptedException {
        if (!awaitStart(contest)) {
            return;
        }
        int asked = 0;
        String turn = "";
        long due = 0;
        long contestDue = millis() + CONTEST_MILLIS;
        while (true) {
            if (millis() >= contestDue) {
                connection.get(contest);
                contestDue = millis() + CONTEST_MILLIS;
            }
            HttpConnection.Response reply = connection.get(contest + "/trivia");
            long pause = POLL_MILLIS;
            if (!isPutOff(reply)) {
                JsonNode scene = reply.success();
                int number = scene.get("number").asInt();
                String phase = scene.get("phase").asText();
                if (phase.equals("over") || !scene.has("you")) {
                    return;
                }
                if (number > asked) {
                    asked = number;
                    observer.asked(number);
                }
                if (!turn.equals(number + phase)) {
                    turn = number + phase;
                    due = millis() + random.nextLong(longestThought.toMillis() + 1);
                }
                // What "you" holds after a move has the name of its phase.
                if (!phase.equals("judged") && !scene.get("you").has(phase) && due - millis() < POLL_MILLIS) {
                    long thought = Math.max(0, due - millis());
                    Thread.sleep(thought);
                    move(contest + "/trivia", number, phase, scene);
                    pause -= thought;
                }
            }
            Thread.sleep(pause);
        }
    }

    /** False if the contest ends without one. */
    private boolean awaitStart(String contest) throws IOException, InterruptedException {
        // Phones do not ask in step.
        Thread.sleep(random.nextLong(POLL_MILLIS));
        while (true) {
            HttpConnection.Response reply = connection.get(contest);
            if (!isPutOff(reply)) {
                JsonNode overview = reply.success();
                if (!overview.get("phase").asText().equals("lobby")) {
                    return overview.get("round").asInt() > 0;
                }
            }
            Thread.sleep(POLL_MILLIS);
        }
    }

    private static boolean isPutOff(HttpConnection.Response reply) {
        return reply.status() == 409 || reply.status() >= 502;
    }

    private void move(String quiz, int number, String phase, JsonNode scene) throws IOException {
        if (phase.equals("bet")) {
            long balance = scene.at("/you/balance").asLong();
            taken(connection.post(
                    quiz + "/bets", Map.of("number", number, "amount", 1 + random.nextLong((balance + 1) / 2))));
            return;
        }
        JsonNode choices = scene.at("/question/choices");
        String text = choices.isEmpty()
                ? "No idea"
                : choices.get(random.nextInt(choices.size())).asText();
        if (taken(connection.post(quiz + "/answers", Map.of("number", number, "text", text)))) {
            observer.answered(number, text);
        }
    }

    /** A move that came too late is lost, and one that the server could not take is made again after the next look. */
    private static boolean taken(HttpConnection.Response reply) throws IOException {
        if (isPutOff(reply)) {
            return false;
        }
        reply.success();
        return true;
    }

    private static long millis() {
        return TimeUnit.NANOSECONDS.toMillis(System.nanoTime());
    }
}
