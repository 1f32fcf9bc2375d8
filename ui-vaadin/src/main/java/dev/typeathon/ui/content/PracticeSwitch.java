package dev.typeathon.ui.content;

import com.vaadin.flow.component.checkbox.Checkbox;
import dev.typeathon.command.content.Publishing;
import dev.typeathon.events.content.PackKind;
import dev.typeathon.ui.access.Caller;
import dev.typeathon.ui.frame.Notices;

/** Marks a word list as practice, and takes the mark off. */
final class PracticeSwitch extends Checkbox {
    PracticeSwitch(Publishing publishing, String wordList, boolean marked) {
        super("Practice only", marked);
        setAriaLabel("Practice only: " + wordList);
        getElement().setAttribute("data-fields", wordList);
        addValueChangeListener(change -> {
            publishing.setPractice(
                    PackKind.WORDS,
                    wordList,
                    change.getValue(),
                    Caller.current().author());
            Notices.done((change.getValue()
                            ? "%s is practice. Its games, past ones too, are in no average and on no board."
                            : "Games on %s are ranked again.")
                    .formatted(wordList));
        });
    }
}
