package dev.typeathon.ui.trivia;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.H3;
import com.vaadin.flow.component.html.ListItem;
import com.vaadin.flow.component.html.UnorderedList;
import dev.typeathon.ui.frame.HelpSection;
import java.util.stream.Stream;

/** The rules, for players. */
final class TriviaHelp implements HelpSection {
    @Override
    public String title() {
        return "Trivia";
    }

    @Override
    public Component content() {
        return new Div(
                new H3("Rules"),
                list(
                        "You start with 1,000 chips. See the question, bet from 1 up to your balance, then answer. Right adds the bet, and wrong subtracts it.",
                        "Choices appear once your bet is locked. Click one, or press its letter.",
                        "Typed answers forgive letter case, spaces, accents, a leading “the”, “a” or “an”, and harmless punctuation. They do not forgive typos, or signs that have a meaning: x/y is not xy, and C, C# and C++ all differ. Type x² as x^2. 3,5 and 3.5 are the same.",
                        "The game ends when you run out of money, stop, or have had the last question. Stopping or leaving with a bet locked loses that bet.",
                        "Finished games of 10 questions for one player go on the board, once you have an account. A smaller pack is played whole, and is ranked only on its own board.",
                        "A reload resumes a game where it was. A game with no move for 30 minutes is closed."),
                new H3("Optional features"),
                list(
                        "Length: from 1 to 40 questions. Some show a picture or play a sound.",
                        "Timer: a fixed time to bet and answer. Running out costs your bet, or 1 chip if none is locked.",
                        "Two players: Q and P are the buzzers, and a buzz starts the timer afresh. The first to buzz bets and answers. If they are wrong the other may try, unless it is true or false. Pass a question that nobody wants. The game also ends when either is broke, and whoever has more chips wins.",
                        "Mute silences the show. A sound question can still be played with its own button."),
                new H3("Known problems"),
                list(
                        "The timer runs on while you are offline or on another page.",
                        "Picture and sound questions have no text to stand in for them. If you cannot see or hear one, bet 1 chip.",
                        "A number is not matched with its name, so 8 and “eight” both count only if the pack lists both."));
    }

    private static UnorderedList list(String... points) {
        return new UnorderedList(Stream.of(points).map(ListItem::new).toArray(ListItem[]::new));
    }
}
