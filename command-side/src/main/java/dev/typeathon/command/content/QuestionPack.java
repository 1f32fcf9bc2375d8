package dev.typeathon.command.content;

import dev.typeathon.events.content.Host;
import dev.typeathon.events.content.Media;
import dev.typeathon.events.content.Question;
import java.util.List;

/** A quiz on one theme. No two of its questions are the same. */
public record QuestionPack(String name, List<Question> questions, Host host, Media background) implements Pack {
    @Override
    public int size() {
        return questions.size();
    }
}
