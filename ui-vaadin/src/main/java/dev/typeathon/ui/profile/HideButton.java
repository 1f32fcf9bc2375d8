package dev.typeathon.ui.profile;

import com.vaadin.flow.component.confirmdialog.ConfirmDialog;
import com.vaadin.flow.component.html.NativeButton;
import com.vaadin.flow.component.html.Span;
import dev.typeathon.command.games.GameHiding;
import dev.typeathon.ui.access.Caller;
import dev.typeathon.ui.frame.Notices;
import dev.typeathon.ui.frame.Parts;

/** Hides one of the reader's own games, after asking. */
public final class HideButton extends Span {
    /**
     * @param name what a screen reader calls the game
     * @param hidden shows the game as it is afterwards
     */
    public HideButton(GameHiding hiding, String game, String name, Runnable hidden) {
        NativeButton button = Parts.button(
                "Hide",
                () -> ask(() -> {
                    hiding.hide(Caller.current().actor(), game);
                    Notices.done("This game is private now.");
                    hidden.run();
                }));
        button.setAriaLabel("Hide " + name);
        add(button);
    }

    private void ask(Runnable hide) {
        getChildren().filter(ConfirmDialog.class::isInstance).toList().forEach(this::remove);
        var dialog = new ConfirmDialog();
        dialog.setHeader("Hide this game?");
        dialog.setText(
                "Only you and organisers will see this game's text, replay and mistyped words. Its repeats, and your"
                        + " other practice on its text, are hidden too. Whoever has played that text keeps their own game,"
                        + " and a ranked game stays open. This cannot be undone.");
        dialog.setConfirmButton("Hide it", confirmed -> hide.run());
        dialog.setCancelable(true);
        add(dialog);
        dialog.open();
    }
}
