package dev.typeathon.ui.frame;

import com.vaadin.flow.component.Key;
import com.vaadin.flow.component.checkbox.Checkbox;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.Paragraph;
import com.vaadin.flow.component.textfield.TextFieldBase;
import com.vaadin.flow.data.value.ValueChangeMode;
import dev.typeathon.command.Refusal;

/** A few text fields and one button. Enter sends it, and a refusal is shown in it while what was typed stays. */
public final class Form extends Div {
    private final Paragraph problem = new Paragraph();
    private final transient Runnable action;

    public Form(String buttonLabel, Runnable action, TextFieldBase<?, ?>... fields) {
        this.action = action;
        addClassName("form");
        problem.addClassName("problem");
        problem.getElement().setAttribute("role", "alert");
        for (TextFieldBase<?, ?> field : fields) {
            field.setValueChangeMode(ValueChangeMode.EAGER);
            field.addKeyPressListener(Key.ENTER, pressed -> send());
            add(field);
        }
        add(problem, Parts.mainButton(buttonLabel, this::send));
    }

    /** Puts checkboxes between the fields and the button. */
    public Form with(Checkbox... options) {
        for (Checkbox option : options) {
            addComponentAtIndex(indexOf(problem), option);
        }
        return this;
    }

    private void send() {
        try {
            problem.setText("");
            action.run();
        } catch (Refusal refusal) {
            problem.setText(refusal.onPage());
        }
    }
}
