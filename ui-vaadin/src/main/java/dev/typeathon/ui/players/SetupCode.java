package dev.typeathon.ui.players;

/** @deprecated Use {@link dev.typeathon.command.players.SetupCode}. */
@Deprecated
public interface SetupCode extends dev.typeathon.command.players.SetupCode {
    @Override
    String current();

    @Override
    void renew();
}
