package dev.typeathon.ui.classes;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.Text;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.NativeButton;
import com.vaadin.flow.component.html.Span;
import com.vaadin.flow.router.Route;
import dev.typeathon.command.classes.ClassAdministration;
import dev.typeathon.command.classes.Classes;
import dev.typeathon.command.players.Account;
import dev.typeathon.command.players.Accounts;
import dev.typeathon.events.classes.SchoolClass;
import dev.typeathon.query.Paging;
import dev.typeathon.ui.access.Audience;
import dev.typeathon.ui.access.OpenTo;
import dev.typeathon.ui.access.Site;
import dev.typeathon.ui.care.PupilCare;
import dev.typeathon.ui.care.RosterPanels;
import dev.typeathon.ui.classes.ClassHeader.Tab;
import dev.typeathon.ui.frame.AdminParts;
import dev.typeathon.ui.frame.Frame;
import dev.typeathon.ui.frame.Listed;
import dev.typeathon.ui.frame.Notices;
import dev.typeathon.ui.frame.Pager;
import dev.typeathon.ui.frame.Parts;
import java.util.List;
import java.util.function.Function;

/** {@code /classes/{id}/pupils}: who is in a class, and the ways to add more. */
@Route(value = "classes/:id/pupils", layout = Frame.class)
@OpenTo(Audience.STAFF)
public final class PupilsView extends ClassPage {
    private static final int PAGE = 50;

    private final transient ClassAdministration administration;
    private final transient Accounts accounts;
    private final transient PupilCare care;
    private final transient RosterPanels rosters;
    private final transient Site site;
    // Each part is drawn by itself, so that slips which are still to be printed stay.
    private final Div people = Parts.box("stack");
    private final Div invitation = Parts.box("stack");
    private int page;

    PupilsView(
            Classes classes,
            ClassAdministration administration,
            Accounts accounts,
            PupilCare care,
            RosterPanels rosters,
            Site site) {
        super(classes, Tab.PUPILS);
        this.administration = administration;
        this.accounts = accounts;
        this.care = care;
        this.rosters = rosters;
        this.site = site;
    }

    @Override
    Component content(SchoolClass group) {
        list(0);
        invite(group.code());
        return Parts.box(
                "stack",
                Parts.box("columns class-columns not-printed", people, Parts.card("Join code", invitation)),
                rosters.forClass(group.id(), () -> list(page)));
    }

    private void invite(String code) {
        invitation.removeAll();
        invitation.add(
                Parts.text("class-code", code),
                Parts.text("muted", "Pupils type it at %s/join, or follow this link:".formatted(site.url())),
                Parts.text("class-link", site.url() + JoinClassView.pathOf(code)),
                Parts.row(Parts.button(
                        "New code…",
                        () -> ClassParts.confirm(
                                "Replace the join code?",
                                "The present code and link stop working. Those who have joined stay in the class.",
                                "Replace",
                                () -> invite(administration.replaceCode(group().id(), staff()))))));
    }

    private void list(int wanted) {
        SchoolClass group = group();
        List<Account> pupils = People.byName(group.pupils(), accounts);
        Function<Account, String> fullNames = care.fullNamesFor(staff());
        page = Math.max(0, Math.min(wanted, (pupils.size() - 1) / PAGE));
        var paging = new Paging(PAGE, page * PAGE);
        var pager = new Pager(this::list);
        pager.show(paging, pupils.size());
        people.removeAll();
        if (!group.leavers().isEmpty()) {
            people.add(Parts.card(
                    "Left by themselves",
                    Parts.text(
                            "muted", "They are no longer in the gradebook. If they join again, their marks are back."),
                    ClassParts.list(
                            People.byName(group.leavers(), accounts).stream().map(this::leaver))));
        }
        people.add(
                pupils.isEmpty()
                        ? Parts.empty("No pupil yet", "Give them the join code, or upload a roster.")
                        : Parts.card(
                                Listed.count(pupils.size(), "pupils"),
                                ClassParts.list(
                                        paging.cut(pupils).stream().map(pupil -> entry(pupil, fullNames.apply(pupil)))),
                                pager));
    }

    private Component leaver(Account account) {
        return ClassParts.entry(
                new Span(account.name()), List.of(), AdminParts.rowButton("Noted", account.name(), () -> {
                    if (group().leavers().contains(account.id())) {
                        administration.removePupil(group().id(), account.id(), staff());
                    }
                    list(page);
                }));
    }

    private Component entry(Account pupil, String fullName) {
        NativeButton remove = AdminParts.rowButton(
                "Remove",
                pupil.name(),
                () -> ClassParts.confirm(
                        "Remove %s from the class?".formatted(pupil.name()),
                        "They keep their account and games. They can come back with the join code, unless you replace it.",
                        "Remove",
                        () -> remove(pupil)));
        return ClassParts.entry(
                Parts.link(Parts.profileOf(pupil.name()), pupil.name()),
                fullName.isEmpty() ? List.of() : List.of(new Text(fullName)),
                care.mayReset(staff(), pupil)
                        ? new Component[] {care.resetButton(pupil), remove}
                        : new Component[] {remove});
    }

    private void remove(Account pupil) {
        administration.removePupil(group().id(), pupil.id(), staff());
        Notices.done(pupil.name() + " is no longer in the class.");
        list(page);
    }
}
