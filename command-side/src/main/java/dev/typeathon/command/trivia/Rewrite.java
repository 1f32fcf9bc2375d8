package dev.typeathon.command.trivia;

import java.util.regex.Pattern;

/** Replacements that are made one after another, each wherever its pattern is found. */
@FunctionalInterface
interface Rewrite {
    String apply(String text);

    static Rewrite of(String pattern, String replacement) {
        Pattern compiled = Pattern.compile(pattern);
        return text -> compiled.matcher(text).replaceAll(replacement);
    }

    default Rewrite then(String pattern, String replacement) {
        Rewrite next = of(pattern, replacement);
        return text -> next.apply(apply(text));
    }
}
