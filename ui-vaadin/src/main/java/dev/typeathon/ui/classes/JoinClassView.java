package dev.typeathon.ui.classes;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.dependency.StyleSheet;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.H1;
import com.vaadin.flow.component.html.Paragraph;
import com.vaadin.flow.component.textfield.Autocapitalize;
import com.vaadin.flow.component.textfield.Autocomplete;
import com.vaadin.flow.component.textfield.TextField;
import com.vaadin.flow.router.BeforeEnterEvent;
import com.vaadin.flow.router.BeforeEnterObserver;
import com.vaadin.flow.router.PageTitle;
import com.vaadin.flow.router.Route;
import dev.typeathon.command.Refusal;
import dev.typeathon.command.classes.ClassEntry;
import dev.typeathon.command.contests.JoinCodes;
import dev.typeathon.command.players.Accounts;
import dev.typeathon.events.classes.SchoolClass;
import dev.typeathon.ui.access.Audience;
import dev.typeathon.ui.access.Caller;
import dev.typeathon.ui.access.OpenTo;
import dev.typeathon.ui.access.Throttles;
import dev.typeathon.ui.frame.AdminParts;
import dev.typeathon.ui.frame.Form;
import dev.typeathon.ui.frame.Frame;
import dev.typeathon.ui.frame.Parts;
import java.util.Locale;

/**
 * {@code /join} asks for a code, and {@code /join/{code}} is a class's link. Following it joins nothing yet, since
 * joining shows a teacher one's practice.
 */
@Route(value = "join/:code?", layout = Frame.class)
@PageTitle("Join a class · Type-A-Thon")
@StyleSheet("context://css/classes.css")
@OpenTo(Audience.PLAYERS)
public final class JoinClassView extends Div implements BeforeEnterObserver {
    private final transient ClassEntry entry;
    private final transient Accounts accounts;
    private final transient Throttles throttles;

    JoinClassView(ClassEntry entry, Accounts accounts, Throttles throttles) {
        this.entry = entry;
        this.accounts = accounts;
        this.throttles = throttles;
        addClassNames("page", "narrow");
    }

    static String pathOf(String code) {
        return "/join/" + JoinCodes.bare(code).toUpperCase(Locale.ROOT);
    }

    @Override
    public void beforeEnter(BeforeEnterEvent arrival) {
        String code = Parts.decoded(arrival.getRouteParameters().get("code").orElse(""));
        String player = Caller.current().actor().id();
        removeAll();
        if (code.isEmpty()) {
            add(Parts.box("card", new H1("Join a class"), form(), Parts.link("/contests", "I have a contest's code")));
            return;
        }
        try {
            add(offer(throttles.tryClassCode(player, () -> entry.withCode(code)), player));
        } catch (Refusal refusal) {
            add(Parts.box("card", new H1("Join a class"), Parts.text("problem", refusal.onPage()), form()));
        }
    }

    /** Leads to this page, with the code that is typed. */
    static Form form() {
        var code = new TextField("Class code");
        code.setAutocomplete(Autocomplete.OFF);
        code.setAutocapitalize(Autocapitalize.CHARACTERS);
        return new Form(
                "Find the class",
                () -> {
                    if (!JoinCodes.isForClass(code.getValue())) {
                        throw new Refusal("A class's code has 8 letters and digits.");
                    }
                    ClassParts.goTo(pathOf(code.getValue()));
                },
                code);
    }

    private Component offer(SchoolClass group, String player) {
        Div card = Parts.box("card class-header", new H1(group.name()));
        if (group.pupils().contains(player)) {
            card.add(new Paragraph("You are in this class."), Parts.link(ToDoView.PATH, "See what there is to do"));
        } else if (group.teachers().contains(player)) {
            card.add(
                    new Paragraph("You teach this class. This link is for its pupils."),
                    Parts.link(ClassHeader.Tab.PUPILS.pathOf(group.id()), "See who has joined"));
        } else {
            if (!group.teachers().isEmpty()) {
                card.add(new Paragraph(
                        "Taught by " + String.join(", ", People.names(group.teachers(), accounts)) + "."));
            }
            card.add(
                    Parts.text(
                            "muted",
                            "Its teachers will see your attempts at its assignments, and how much and how fast you practise."),
                    AdminParts.resendable(Parts.mainButton("Join the class", () -> {
                        entry.join(group.code(), player);
                        ClassParts.goTo(ToDoView.PATH);
                    })));
        }
        return card;
    }
}
