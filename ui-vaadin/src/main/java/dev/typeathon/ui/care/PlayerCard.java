package dev.typeathon.ui.care;

import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.H2;
import com.vaadin.flow.component.html.NativeButton;
import com.vaadin.flow.component.textfield.TextField;
import dev.typeathon.command.Refusal;
import dev.typeathon.command.players.Account;
import dev.typeathon.command.players.AccountAdministration;
import dev.typeathon.ui.access.Caller;
import dev.typeathon.ui.frame.AdminParts;
import dev.typeathon.ui.frame.Form;
import dev.typeathon.ui.frame.Notices;
import dev.typeathon.ui.frame.Parts;

/** What an organiser can do for one player. */
final class PlayerCard extends Div {
    private final transient Runnable close;

    PlayerCard(Account account, AccountAdministration administration, Runnable close) {
        this.close = close;
        var slip = new Div();
        var newName = new TextField("New name");
        var confirmation = new TextField("To erase them and all their games, type their name");
        var erasure = new Form(
                "Erase for good",
                () -> {
                    if (!confirmation.getValue().strip().equals(account.name())) {
                        throw new Refusal("Type %s to erase this player.".formatted(account.name()));
                    }
                    finish(() -> administration.erase(account), account.name() + " is erased.");
                },
                confirmation);
        erasure.addClassName("grave");
        boolean own = Caller.current().is(account.id());
        Div actions = Parts.row(
                Parts.button("Reset password", () -> {
                    slip.removeAll();
                    slip.add(PupilCare.shown(administration.resetPassword(account)));
                }),
                Parts.button(
                        account.suspended() ? "Reinstate" : "Suspend",
                        () -> finish(
                                () -> administration.setSuspended(account, !account.suspended()),
                                account.name() + (account.suspended() ? " may play again." : " is suspended."))),
                Parts.button(
                        account.organiser() ? "Demote" : "Make organiser",
                        () -> finish(
                                () -> administration.setOrganiser(account, !account.organiser()),
                                account.name()
                                        + (account.organiser()
                                                ? " is no longer an organiser."
                                                : " is an organiser." + slipAdvice(account)))),
                Parts.button(
                        account.teacher() ? "Dismiss as teacher" : "Make teacher",
                        () -> finish(
                                () -> administration.setTeacher(account, !account.teacher()),
                                account.name()
                                        + (account.teacher()
                                                ? " is no longer a teacher."
                                                : " is a teacher." + slipAdvice(account)))));
        actions.getChildren().forEach(button -> AdminParts.resendable((NativeButton) button));
        // Each of these would lock the organiser out of this very page.
        actions.setVisible(!own);
        erasure.setVisible(!own);
        var rename = new Form(
                "Rename",
                () -> finish(() -> administration.rename(account, newName.getValue()), "The name is changed."),
                newName);
        addClassName("card");
        add(
                Parts.box("row spread", new H2(account.name()), AdminParts.resendable(Parts.button("Close", close))),
                actions,
                slip,
                Parts.box("columns", rename, erasure));
    }

    private static String slipAdvice(Account account) {
        return account.hasTeachersSlip() ? " Their slip from a teacher no longer works: reset their password." : "";
    }

    private void finish(Runnable change, String notice) {
        change.run();
        Notices.done(notice);
        close.run();
    }
}
