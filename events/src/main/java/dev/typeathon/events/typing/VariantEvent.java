package dev.typeathon.events.typing;

import dev.typeathon.events.GameVariant;
import dev.typeathon.events.Stored;
import java.util.List;

/**
 * What sets a typing game apart, where {@code typing.started} has no field for it. It follows that event in the same
 * commit, and changes no score.
 */
public sealed interface VariantEvent extends GameVariant {
    @Stored(name = "typing.numbers-added", about = "The game's text has numbers among its words.")
    record NumbersAdded() implements VariantEvent {}

    /**
     * @param keys the characters that the text is rich in
     * @param pairs of letters, which it also dwells on
     */
    @Stored(name = "typing.drill-set", about = "The game is a drill of some keys.")
    record DrillSet(String keys, List<String> pairs) implements VariantEvent {}

    /** @param rung how many keys have been added to the layout's home row */
    @Stored(name = "typing.lesson-set", about = "The game is a lesson on the ladder for beginners.")
    record LessonSet(String layout, int rung) implements VariantEvent {}

    /** @param day in the server's time zone, such as 2027-01-15 */
    @Stored(name = "typing.daily-text-given", about = "The game is on the text that everyone gets on one day.")
    record DailyTextGiven(String day) implements VariantEvent {}

    @Stored(name = "typing.assigned", about = "The game is a pupil's attempt at an assignment.")
    record Assigned(String assignment) implements VariantEvent {}
}
