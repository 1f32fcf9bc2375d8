package dev.typeathon.command.content.reading;

import java.util.Iterator;
import java.util.function.ObjIntConsumer;

/** The lines of a list that are neither empty nor comments. */
final class PlainLines {
    private PlainLines() {}

    static void each(String text, ObjIntConsumer<String> numbered) {
        int number = 0;
        for (Iterator<String> lines = text.lines().iterator(); lines.hasNext(); ) {
            String line = lines.next();
            number++;
            String tidy = Text.tidy(line);
            if (!tidy.isEmpty() && !tidy.startsWith("#")) {
                numbered.accept(line, number);
            }
        }
    }
}
