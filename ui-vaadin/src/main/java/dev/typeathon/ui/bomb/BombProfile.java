package dev.typeathon.ui.bomb;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.html.Anchor;
import dev.typeathon.events.GameKind;
import dev.typeathon.query.bomb.BombRun;
import dev.typeathon.query.bomb.BombTally;
import dev.typeathon.query.games.Game;
import dev.typeathon.query.players.Profile;
import dev.typeathon.ui.frame.Parts;
import dev.typeathon.ui.profile.ProfileSection;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The bomb game's part of a profile. */
final class BombProfile implements ProfileSection {
    /** @param games the ranked ones; without any there is no best */
    record BombFigures(@Nullable Integer best, int games) {}

    @Override
    public GameKind kind() {
        return GameKind.BOMB;
    }

    @Override
    public Map<String, Object> figures(Profile profile) {
        BombTally tally = profile.tally(BombTally.class);
        BombTally.Best best = tally.best();
        return Map.of("bomb", new BombFigures(best == null ? null : best.score(), tally.games()));
    }

    @Override
    public List<Component> cards(Profile profile) {
        BombTally tally = profile.tally(BombTally.class);
        BombTally.Best best = tally.best();
        if (best == null) {
            return List.of();
        }
        var replay = new Anchor("/games/" + best.game(), "Watch the best game");
        replay.setRouterIgnore(true);
        return List.of(Parts.card(
                "Bomb game",
                Parts.row(
                        Parts.figure(String.valueOf(best.score()), "best score"),
                        Parts.figure(String.valueOf(best.defused()), "defused in it"),
                        Parts.figure(String.valueOf(tally.games()), tally.games() == 1 ? "game" : "games")),
                replay));
    }

    @Override
    public Summary summary(Game<?> game) {
        var run = (BombRun) game.detail();
        return new Summary(
                "Bomb · " + (run.loaded() ? "from a save" : run.pack()),
                "Score %s · %s defused"
                        .formatted(run.result().score(), run.result().defused()),
                run.ranked());
    }
}
