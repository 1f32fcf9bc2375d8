package dev.typeathon.command.content;

import dev.typeathon.events.content.Quote;
import java.util.List;

/** Quotes for typing games, in NFC and with single spaces. */
public record Quotes(String name, List<Quote> quotes) implements Pack {
    @Override
    public int size() {
        return quotes.size();
    }
}
