package dev.typeathon.command.content;

import dev.typeathon.command.Command;
import dev.typeathon.events.content.PackEvent.PracticeSet;

/** Marks a word list as practice, or takes the mark off. */
record SetPractice(String name, boolean practice, String author) implements Command<Void> {
    @Override
    public String stream() {
        return PracticeSet.streamOf(name);
    }
}
