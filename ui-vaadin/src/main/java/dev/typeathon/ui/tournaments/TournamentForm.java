package dev.typeathon.ui.tournaments;

import com.vaadin.flow.component.UI;
import com.vaadin.flow.component.checkbox.Checkbox;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.FieldSet;
import com.vaadin.flow.component.html.NativeButton;
import com.vaadin.flow.component.textfield.TextArea;
import com.vaadin.flow.component.textfield.TextField;
import com.vaadin.flow.router.AfterNavigationEvent;
import com.vaadin.flow.router.AfterNavigationObserver;
import com.vaadin.flow.router.Location;
import com.vaadin.flow.router.QueryParameters;
import dev.typeathon.command.content.Library;
import dev.typeathon.command.tournaments.TournamentAdministration;
import dev.typeathon.command.tournaments.TournamentPlan;
import dev.typeathon.events.classes.SchoolClass;
import dev.typeathon.ui.access.Caller;
import dev.typeathon.ui.access.Site;
import dev.typeathon.ui.frame.AdminParts;
import dev.typeathon.ui.frame.Form;
import dev.typeathon.ui.frame.Parts;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Lays out a tournament, and goes to its page. The address keeps the ready one that it began from, and the order of its
 * cards, so that the page's fields can be filled in again after an ended session.
 */
final class TournamentForm extends Div implements AfterNavigationObserver {
    private static final String CLASSIC = "classic";
    private static final int LONGEST_TEAMS = 4_000;

    private final transient Library library;
    private final transient List<StageCard> cards = new ArrayList<>();
    private final TextField name = new TextField("Name");
    private final TextArea teams = new TextArea("Teams");
    private final transient Map<SchoolClass, Checkbox> classBoxes = new LinkedHashMap<>();
    private final Checkbox nicknames = new Checkbox("Let people join with only a nickname");
    private final Checkbox hideTable = new Checkbox("Hide the table during the last stage");
    private final Div stages = Parts.box("stack");
    private final NativeButton add = AdminParts.resendable(Parts.button("Add a stage", this::addStage));
    private boolean classic;
    private int lastKey;

    TournamentForm(TournamentAdministration administration, Library library, List<SchoolClass> classes, Site site) {
        this.library = library;
        teams.setHelperText("One a line, or none. A team has the points of its best five.");
        teams.setMaxLength(LONGEST_TEAMS);
        teams.addValueChangeListener(change -> offerTeams());
        hideTable.setHelperText("You then reveal it from the bottom up.");
        nicknames.setVisible(!site.membersOnly());
        var form = new Form(
                "Create tournament",
                () -> {
                    String code = administration.create(
                            plan(), entered(), Caller.current().author());
                    UI.getCurrent().getPage().setLocation(Tournaments.pathOf(code));
                },
                name);
        form.addComponentAtIndex(
                1, Parts.box("form", teams, classChoice(classes), nicknames, hideTable, stages, Parts.row(add)));
        NativeButton ready = Parts.button(TournamentPlan.classicEvening().name(), () -> {
            begin(true, List.of());
            keepInAddress();
        });
        addClassName("stack");
        add(Parts.row(Parts.text("muted", "Start from a ready one:"), AdminParts.resendable(ready)), form);
    }

    @Override
    public void afterNavigation(AfterNavigationEvent arrival) {
        QueryParameters asked = arrival.getLocation().getQueryParameters();
        List<Integer> keys = asked.getSingleParameter("stages").stream()
                .flatMap(list -> Stream.of(list.split("-")))
                .filter(key -> key.matches("[1-9][0-9]{0,3}"))
                .map(Integer::valueOf)
                .distinct()
                .limit(TournamentPlan.MOST_STAGES)
                .toList();
        begin(asked.getSingleParameter("ready").filter(CLASSIC::equals).isPresent(), keys);
    }

    /** @param keys none for the ready one's own stages, whose keys are their numbers, or else for one stage */
    private void begin(boolean fromClassic, List<Integer> keys) {
        TournamentPlan ready = TournamentPlan.classicEvening();
        int given = fromClassic ? ready.stages().size() : 0;
        var byKey = new LinkedHashMap<Integer, StageCard>();
        classic = fromClassic;
        cards.clear();
        (keys.isEmpty() ? IntStream.rangeClosed(1, Math.max(1, given)).boxed().toList() : keys)
                .forEach(key -> byKey.put(key, card(key)));
        byKey.forEach((key, card) -> {
            if (key <= given) {
                card.fill(ready.stages().get(key - 1), byKey);
            }
        });
        if (fromClassic) {
            name.setValue(name.getValue().isBlank() ? ready.name() : name.getValue());
            hideTable.setValue(ready.hideTable());
        }
        lastKey = Math.max(given, Collections.max(byKey.keySet()));
        cards.addAll(byKey.values());
        layOut();
    }

    private FieldSet classChoice(List<SchoolClass> classes) {
        var choice = new FieldSet("Classes that are teams too");
        choice.addClassName("class-teams");
        choice.setVisible(!classes.isEmpty());
        for (SchoolClass group : classes) {
            var box = new Checkbox(group.name(), change -> offerTeams());
            classBoxes.put(group, box);
            choice.add(box);
        }
        return choice;
    }

    private void offerTeams() {
        cards.forEach(card -> card.offerTeams(teamNames()));
    }

    private List<SchoolClass> entered() {
        return classBoxes.entrySet().stream()
                .filter(entry -> entry.getValue().getValue())
                .map(Map.Entry::getKey)
                .toList();
    }

    private StageCard card(int key) {
        var card = new StageCard(key, library, () -> cards.forEach(each -> each.offerStages(cards)));
        card.offerTeams(teamNames());
        return card;
    }

    private void addStage() {
        change(() -> cards.add(card(++lastKey)));
    }

    private void change(Runnable change) {
        change.run();
        layOut();
        keepInAddress();
    }

    private void layOut() {
        stages.getChildren().filter(card -> !cards.contains(card)).toList().forEach(stages::remove);
        for (int index = 0; index < cards.size(); index++) {
            int at = index;
            StageCard card = cards.get(at);
            if (stages.indexOf(card) != at) {
                stages.addComponentAtIndex(at, card);
            }
            card.place(
                    cards,
                    button("Move up", at, at > 0, () -> Collections.swap(cards, at, at - 1)),
                    button("Move down", at, at < cards.size() - 1, () -> Collections.swap(cards, at, at + 1)),
                    button("Remove", at, cards.size() > 1, () -> cards.remove(card)));
        }
        add.setEnabled(cards.size() < TournamentPlan.MOST_STAGES);
    }

    private NativeButton button(String label, int index, boolean possible, Runnable change) {
        NativeButton button = AdminParts.rowButton(label, "stage " + (index + 1), () -> change(change));
        button.setVisible(possible);
        return button;
    }

    private void keepInAddress() {
        var query = new LinkedHashMap<String, String>();
        if (classic) {
            query.put("ready", CLASSIC);
        }
        query.put(
                "stages",
                cards.stream().map(card -> Integer.toString(card.key())).collect(Collectors.joining("-")));
        UI.getCurrent()
                .getPage()
                .getHistory()
                .replaceState(null, new Location("admin/tournaments", QueryParameters.simple(query)));
    }

    private List<String> teamNames() {
        List<String> named = teams.getValue()
                .lines()
                .map(String::strip)
                .filter(line -> !line.isEmpty())
                .toList();
        return TournamentOrder.teamNames(named, entered());
    }

    private TournamentPlan plan() {
        return new TournamentPlan(
                name.getValue(),
                teamNames(),
                nicknames.getValue(),
                hideTable.getValue(),
                cards.stream().map(card -> card.stage(cards)).toList());
    }
}
