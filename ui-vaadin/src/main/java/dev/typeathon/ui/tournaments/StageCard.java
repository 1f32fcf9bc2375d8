package dev.typeathon.ui.tournaments;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.checkbox.Checkbox;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.H3;
import com.vaadin.flow.component.select.Select;
import com.vaadin.flow.component.textfield.IntegerField;
import com.vaadin.flow.component.textfield.TextField;
import dev.typeathon.command.content.Library;
import dev.typeathon.command.tournaments.TournamentPlan;
import dev.typeathon.events.tournaments.Admit;
import dev.typeathon.events.tournaments.Stage;
import dev.typeathon.ui.contests.GameFields;
import dev.typeathon.ui.frame.Parts;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** One stage in the form: its name, its game, and whom it admits. */
final class StageCard extends Div {
    private enum Who {
        EVERYONE("Everyone"),
        TEAMS("Some teams"),
        BEST("Earlier stages' best");

        private final String label;

        Who(String label) {
            this.label = label;
        }
    }

    private static final int FINALISTS = 3;

    private final int key;
    private final H3 heading = new H3();
    private final Div head = Parts.row();
    private final TextField name = new TextField("Stage name");
    private final GameFields game;
    private final Select<Who> who = new Select<>();
    private final IntegerField top = new IntegerField("How many of each");
    private final Div teamRow = Parts.row();
    private final Div stageRow = Parts.row();
    private final transient Map<String, Checkbox> teams = new LinkedHashMap<>();
    private final transient Map<StageCard, Checkbox> qualifiers = new LinkedHashMap<>();

    /** @param key stays with the card wherever it is moved */
    StageCard(int key, Library library, Runnable renamed) {
        this.key = key;
        game = new GameFields(library);
        name.addValueChangeListener(change -> renamed.run());
        who.setLabel("Who plays");
        who.setItems(Who.values());
        who.setItemLabelGenerator(each -> each.label);
        who.addValueChangeListener(change -> {
            teamRow.setVisible(change.getValue() == Who.TEAMS);
            top.setVisible(change.getValue() == Who.BEST);
            stageRow.setVisible(change.getValue() == Who.BEST);
        });
        who.setValue(Who.EVERYONE);
        top.setValue(FINALISTS);
        top.setMin(1);
        top.setMax(TournamentPlan.MOST_PLAYERS);
        top.setStepButtonsVisible(true);
        addClassName("stage-card");
        getElement().setAttribute("role", "group").setAttribute("data-fields", "stage-" + key);
        add(head, name, game, Parts.box("field-grid", who, top), teamRow, stageRow);
    }

    int key() {
        return key;
    }

    /** @param cards by the numbers that their stages have in the ready tournament */
    void fill(Stage stage, Map<Integer, StageCard> cards) {
        name.setValue(stage.name());
        game.setFormat(stage.format());
        if (stage.admit() != null && stage.admit().top() != null) {
            who.setValue(Who.BEST);
            top.setValue(stage.admit().top());
            stage.qualifiers().stream()
                    .filter(cards::containsKey)
                    .map(cards::get)
                    .forEach(card -> boxOf(card).setValue(true));
        }
    }

    void place(List<StageCard> all, Component... buttons) {
        int index = all.indexOf(this);
        heading.setText("Stage " + (index + 1));
        getElement().setAttribute("aria-label", heading.getText());
        head.removeAll();
        head.add(heading);
        head.add(buttons);
        offerStages(all);
    }

    /** A ticked stage stays on offer when it is moved behind this one, so that the tick is refused and not dropped. */
    void offerStages(List<StageCard> all) {
        qualifiers.keySet().retainAll(all);
        stageRow.removeAll();
        for (StageCard card : all) {
            if (all.indexOf(card) < all.indexOf(this) || ticked(card)) {
                boxOf(card).setLabel((all.indexOf(card) + 1) + ". " + card.name.getValue());
                stageRow.add(boxOf(card));
            }
        }
        if (stageRow.getComponentCount() == 0) {
            stageRow.add(Parts.text("muted", "No stage comes before this one."));
        }
    }

    void offerTeams(List<String> names) {
        teams.keySet().retainAll(names);
        teamRow.removeAll();
        names.forEach(team -> teamRow.add(teams.computeIfAbsent(team, label -> new Checkbox(label))));
        if (names.isEmpty()) {
            teamRow.add(Parts.text("muted", "Name the teams above first."));
        }
    }

    Stage stage(List<StageCard> all) {
        Admit admit = switch (who.getValue()) {
            case EVERYONE -> null;
            case TEAMS ->
                Admit.ofTeams(teams.entrySet().stream()
                        .filter(team -> team.getValue().getValue())
                        .map(Map.Entry::getKey)
                        .toList());
            case BEST ->
                Admit.best(
                        top.getOptionalValue().orElse(0),
                        IntStream.rangeClosed(1, all.size())
                                .filter(number -> ticked(all.get(number - 1)))
                                .boxed()
                                .toList());
        };
        return new Stage(name.getValue(), game.format(), admit);
    }

    private boolean ticked(StageCard card) {
        return qualifiers.containsKey(card) && boxOf(card).getValue();
    }

    private Checkbox boxOf(StageCard card) {
        return qualifiers.computeIfAbsent(card, first -> new Checkbox());
    }
}
