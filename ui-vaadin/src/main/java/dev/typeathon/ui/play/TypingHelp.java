package dev.typeathon.ui.play;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.Html;
import com.vaadin.flow.spring.annotation.SpringComponent;
import dev.typeathon.ui.frame.HelpSection;
import org.springframework.core.annotation.Order;

/** The modes, the keys and the scoring, on {@code /help}. */
@SpringComponent
@Order(0)
class TypingHelp implements HelpSection {
    @Override
    public String title() {
        return "Typing";
    }

    @Override
    public Component content() {
        return new Html(TypingHelp.class.getResourceAsStream("/help/typing.html"));
    }
}
