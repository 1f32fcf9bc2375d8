package dev.typeathon.query.classes;

/** Why an attempt does not pass. */
public enum Lack {
    /** It was given up, or left to run out. */
    END,
    /** It is a sudden death that ended too soon. */
    LENGTH,
    SPEED,
    ACCURACY,
    /** Most of its keys were wrong, which no target allows. */
    CARE,
    /** It awaits review, or is void. */
    STANDING
}
