package dev.typeathon.ui.typing;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.Html;
import dev.typeathon.ui.frame.HelpSection;

/** The modes, the keys and the scoring, on {@code /help}. */
final class TypingHelp implements HelpSection {
    @Override
    public String title() {
        return "Typing";
    }

    @Override
    public Component content() {
        return new Html(TypingHelp.class.getResourceAsStream("/help/typing.html"));
    }
}
