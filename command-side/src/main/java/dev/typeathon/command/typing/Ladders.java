package dev.typeathon.command.typing;

import dev.typeathon.command.Actor;
import dev.typeathon.command.Commands;
import dev.typeathon.command.Refusal;
import dev.typeathon.command.content.Library;
import dev.typeathon.events.EventLog;
import dev.typeathon.events.GameEnded;
import dev.typeathon.events.GameKind;
import dev.typeathon.events.LoggedEvent;
import dev.typeathon.events.typing.LadderEvent.Climbed;
import dev.typeathon.events.typing.TypingEvent.Finished;
import dev.typeathon.events.typing.TypingEvent.Started;
import dev.typeathon.events.typing.VariantEvent.LessonSet;
import dev.typeathon.events.typing.Variants;
import java.util.List;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;

/** The ladder for beginners: where someone stands, their next lesson, and what a lesson has earned. */
public final class Ladders {

    /** @param passed whether the lesson reached the targets */
    public record Outcome(Rung rung, boolean passed) {}

    public record Lesson(Rung rung, StartTyping start) {}

    private final Commands commands;
    private final EventLog log;
    private final Lessons lessons;

    public Ladders(Commands commands, EventLog log, Library library, RandomGenerator random) {
        this.commands = commands;
        this.log = log;
        this.lessons = new Lessons(library, random);
    }

    /** The highest that they have reached, as a player or as any guest that they have claimed. */
    public Rung rungOf(Actor player, KeyboardLayout layout) {
        int highest = Stream.concat(Stream.of(player.id()), player.guests().stream())
                .flatMap(id -> log.stream(LadderHistory.streamOf(id)).stream())
                .map(logged -> (Climbed) logged.event())
                .filter(climbed -> climbed.layout().equals(layout.label()))
                .mapToInt(Climbed::rung)
                .max()
                .orElse(0);
        return new Rung(layout, highest);
    }

    public Lesson begin(Actor player, KeyboardLayout layout) {
        Rung rung = rungOf(player, layout);
        StartTyping start = StartTyping.alone(player.id(), lessons.on(rung));
        commands.send(start);
        return new Lesson(rung, start);
    }

    /** {@link ClimbLadders} would add the key. It is done here too, so that the result can say so at once. */
    public Outcome conclude(Actor player, String game) {
        List<LoggedEvent> events = GameKind.of(game).isPresent() ? log.outcomesOf(game) : List.of();
        LessonSet lesson = Variants.in(events).lesson();
        if (lesson == null) {
            throw Refusal.unknown("There is no lesson with this id.");
        }
        player.mustOwnGameOf(((Started) events.get(0).event()).player());
        if (!(events.get(events.size() - 1).event() instanceof GameEnded end)) {
            throw Refusal.conflict("This lesson has not ended.");
        }
        boolean passed = end instanceof Finished finished && Rung.isPassedBy(finished.result());
        if (passed) {
            climb(events);
        }
        return new Outcome(rungOf(player, KeyboardLayout.named(lesson.layout())), passed);
    }

    /** @param game one that has reached the targets; nothing follows unless it is a lesson below the top */
    void climb(List<LoggedEvent> game) {
        LessonSet lesson = Variants.in(game).lesson();
        if (lesson != null) {
            var rung = new Rung(KeyboardLayout.named(lesson.layout()), lesson.rung());
            LoggedEvent first = game.get(0);
            rung.next()
                    .ifPresent(
                            next -> commands.send(new Climb(((Started) first.event()).player(), next, first.stream())));
        }
    }
}
