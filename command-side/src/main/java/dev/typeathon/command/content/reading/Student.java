package dev.typeathon.command.content.reading;

/**
 * A row of a roster. A student who is in several classes may have several.
 *
 * @param name their login, which is valid as a player's name
 * @param fullName as the roster spells it; empty if it does not
 * @param className their class or section; likewise
 */
public record Student(String name, String fullName, String className) {
    public Student(String name, String fullName) {
        this(name, fullName, "");
    }
}
