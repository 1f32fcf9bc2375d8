package dev.typeathon.ui.typing;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.Tag;
import com.vaadin.flow.component.dependency.JsModule;
import dev.typeathon.query.typing.TypingTally;

/** The latest games that count, each beside the last-10 average as it then stood. */
@Tag("progress-chart")
@JsModule("context://js/profile/progress-chart.js")
final class ProgressChart extends Component {
    private static final ObjectMapper JSON = new ObjectMapper();

    ProgressChart(TypingTally tally) {
        getElement().setAttribute("points", JSON.valueToTree(tally.progress()).toString());
    }
}
