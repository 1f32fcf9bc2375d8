package dev.typeathon.ui.typing;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.Tag;
import com.vaadin.flow.component.dependency.JsModule;
import com.vaadin.flow.component.dependency.StyleSheet;
import dev.typeathon.ui.access.Caller;

/** The keys earned so far, a lesson and the on-screen keyboard. */
@Tag("typing-ladder")
@JsModule("context://js/typing/ladder.js")
@StyleSheet("context://css/typing.css")
@StyleSheet("context://css/keyboard.css")
@StyleSheet("context://css/typing/ladder.css")
final class LadderPage extends Component {

    LadderPage(Caller caller) {
        getElement().setAttribute("data-guest", caller.account().isEmpty());
        Layouts.giveTo(this);
    }
}
