package dev.typeathon.command.content;

import java.util.List;

/** Words for typing games, each once, in NFC and without spaces. */
public record WordList(String name, List<String> words) implements Pack {
    @Override
    public int size() {
        return words.size();
    }
}
