package dev.typeathon.events.trivia;

import dev.typeathon.events.content.Question;
import java.util.List;

/**
 * A question as it was dealt.
 *
 * @param choices in the order in which they are shown; none if the answer is typed
 */
public record Card(Question question, List<String> choices) {}
