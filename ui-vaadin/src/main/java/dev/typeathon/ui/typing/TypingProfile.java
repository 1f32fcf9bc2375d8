package dev.typeathon.ui.typing;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.html.Anchor;
import com.vaadin.flow.component.html.ListItem;
import com.vaadin.flow.component.html.OrderedList;
import com.vaadin.flow.component.html.Section;
import com.vaadin.flow.component.html.UnorderedList;
import dev.typeathon.command.typing.KeyboardLayout;
import dev.typeathon.command.typing.Rung;
import dev.typeathon.events.GameKind;
import dev.typeathon.events.typing.TypingMode;
import dev.typeathon.events.typing.TypingSettings;
import dev.typeathon.events.typing.VariantEvent.DrillSet;
import dev.typeathon.events.typing.VariantEvent.LessonSet;
import dev.typeathon.query.games.Game;
import dev.typeathon.query.players.Profile;
import dev.typeathon.query.typing.Average;
import dev.typeathon.query.typing.KeyFigures;
import dev.typeathon.query.typing.MistypedWords;
import dev.typeathon.query.typing.PersonalBest;
import dev.typeathon.query.typing.TypingDetail;
import dev.typeathon.query.typing.TypingTally;
import dev.typeathon.ui.access.Caller;
import dev.typeathon.ui.frame.Figures;
import dev.typeathon.ui.frame.Listed;
import dev.typeathon.ui.frame.Parts;
import dev.typeathon.ui.profile.ProfileSection;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The typing game's part of a profile. */
final class TypingProfile implements ProfileSection {
    @Override
    public GameKind kind() {
        return GameKind.TYPING;
    }

    @Override
    public Map<String, Object> figures(Profile profile) {
        return TypingFigures.of(profile.tally(TypingTally.class));
    }

    @Override
    public List<Component> cards(Profile profile) {
        TypingTally tally = profile.tally(TypingTally.class);
        if (tally.equals(TypingTally.NONE)) {
            return List.of();
        }
        boolean own = Caller.current().is(profile.career().id());
        return List.of(
                Parts.box(
                        "profile-tiles",
                        average("Last 10", tally.lastTen()),
                        average("All time", tally.allTime()),
                        suddenDeath(tally)),
                Parts.card(
                        "Progress",
                        tally.recent().size() < 2
                                ? Parts.empty(
                                        "Nothing to draw yet",
                                        "The graph begins with the second timed, words or quote game.")
                                : new ProgressChart(tally)),
                Parts.box(
                        "columns",
                        bests(tally.bests()),
                        badgeOfShame(tally.mistyped().badgeOfShame(), own)),
                Parts.card("Slow and missed keys", new KeyboardMap(keysFor(Caller.current(), profile), own)));
    }

    private static Map<String, KeyFigures> keysFor(Caller reader, Profile profile) {
        TypingTally tally = profile.tally(TypingTally.class);
        return reader.organiser() || reader.is(profile.career().id())
                ? KeyFigures.sum(tally.keys(), tally.attemptKeys())
                : tally.keys();
    }

    @Override
    public Optional<String> assignmentOf(Game<?> game) {
        return Optional.ofNullable(((TypingDetail) game.detail()).variants().assignment());
    }

    @Override
    public Summary summary(Game<?> game) {
        var typed = (TypingDetail) game.detail();
        return new Summary(
                title(typed, game.hidden()),
                "%s WPM · %s"
                        .formatted(
                                Figures.tenths(typed.unrounded().wpm()),
                                Figures.percent(typed.unrounded().accuracy())),
                typed.ranked());
    }

    @Override
    public List<Double> series(Game<?> game) {
        return ((TypingDetail) game.detail())
                .series().stream().map(TypingDetail.Second::wpm).toList();
    }

    @Override
    public boolean canBeHidden(Game<?> game) {
        return game.contest() == null && !((TypingDetail) game.detail()).ranked();
    }

    private static Component average(String heading, Average average) {
        boolean any = average.games() > 0;
        return tile(
                heading,
                average.games(),
                "games",
                Parts.figure(any ? Figures.tenths(average.unrounded().wpm()) : "–", "WPM"),
                Parts.figure(any ? Figures.percent(average.unrounded().accuracy()) : "–", "accuracy"));
    }

    private static Component suddenDeath(TypingTally tally) {
        String best = tally.bestSuddenDeath()
                .map(run -> Figures.tenths(run.unrounded().wpm()))
                .orElse("–");
        return tile("Sudden death", tally.suddenDeathRuns(), "runs", Parts.figure(best, "best WPM"));
    }

    private static Component tile(String heading, int count, String plural, Component... figures) {
        return Parts.card(heading, Parts.row(figures), Parts.text("muted profile-count", Listed.count(count, plural)));
    }

    private static Component bests(List<PersonalBest> bests) {
        var list = new UnorderedList();
        list.addClassName("profile-bests");
        for (PersonalBest best : bests) {
            var replay = new Anchor("/games/" + best.run().game(), title(best.mode(), best.settings(), best.numbers()));
            replay.setRouterIgnore(true);
            list.add(new ListItem(
                    replay,
                    Parts.text(
                            "profile-best",
                            Figures.tenths(best.run().unrounded().wpm()) + " WPM"),
                    Parts.text("muted", Figures.percent(best.run().unrounded().accuracy()))));
        }
        return Parts.card(
                "Personal bests",
                bests.isEmpty() ? Parts.empty("None yet", "Practice games do not set a best.") : list);
    }

    private static Component badgeOfShame(List<MistypedWords.Word> words, boolean own) {
        var list = new OrderedList();
        list.addClassName("shame");
        words.forEach(word -> list.add(
                new ListItem(Parts.text("shame-word", word.word()), Parts.text("shame-count", "×" + word.count()))));
        Section card = Parts.card(
                "Badge of shame",
                words.isEmpty()
                        ? Parts.empty("Spotless", "No mistyped word to show. Private games and contests add none.")
                        : list);
        if (own && !words.isEmpty()) {
            Anchor correct = Parts.link("/?mode=correction", "Correct these");
            correct.addClassName("button");
            card.add(Parts.box("row shame-actions", correct));
        }
        return card;
    }

    private static String title(TypingDetail game, boolean isPrivate) {
        DrillSet drill = game.variants().drill();
        LessonSet lesson = game.variants().lesson();
        if (game.variants().day() != null) {
            return "Daily text";
        }
        if (drill != null) {
            return isPrivate ? "Drill" : "Drill · " + drill.keys();
        }
        if (lesson != null) {
            String newest = new Rung(KeyboardLayout.named(lesson.layout()), lesson.rung())
                    .newest()
                    .orElse("home row");
            return "Ladder · " + newest;
        }
        return title(game.mode(), game.settings(), game.variants().numbers());
    }

    private static String title(TypingMode mode, TypingSettings settings, boolean numbers) {
        String name = mode.label().replace('-', ' ');
        return Stream.of(
                        name.substring(0, 1).toUpperCase(Locale.ROOT) + name.substring(1),
                        settings.seconds() == null ? null : Figures.limit(settings.seconds()),
                        settings.words() == null ? null : settings.words().toString(),
                        settings.length(),
                        settings.punctuation() ? "punctuation" : null,
                        numbers ? "numbers" : null,
                        settings.pack())
                .filter(Objects::nonNull)
                .collect(Collectors.joining(" · "));
    }
}
