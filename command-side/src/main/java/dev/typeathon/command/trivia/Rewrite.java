package dev.typeathon.command.trivia;

import java.util.regex.Pattern;

/** Replacements that are made one after another, each wherever its pattern is found. */
@FunctionalInterface
interface Rewrite {
    String apply(String text);

    /** Without the flag, a word's boundary differs between versions of Java, and so would a stored game's outcome. */
    static Pattern compile(String pattern) {
        return Pattern.compile(pattern, Pattern.UNICODE_CHARACTER_CLASS);
    }

    static Rewrite of(String pattern, String replacement) {
        Pattern compiled = compile(pattern);
        return text -> compiled.matcher(text).replaceAll(replacement);
    }

    default Rewrite then(String pattern, String replacement) {
        Rewrite next = of(pattern, replacement);
        return text -> next.apply(apply(text));
    }
}
