package dev.typeathon.events.bomb;

/**
 * Where a game stands. Together with its {@link Deck} it is all that is needed to go on.
 *
 * @param defused the bombs defused, which is also the current code's place in the deck
 * @param typed the letters of the current code that are typed
 * @param mistakes the wrong letters on the current code
 * @param fallen the bomb's place: for how many milliseconds it has fallen
 * @param flown the plane's place: for how many milliseconds it has flown. This is the game's clock.
 */
public record Position(int score, int defused, int typed, int mistakes, long fallen, long flown) {
    public static final Position START = new Position(0, 0, 0, 0, 0, 0);
}
