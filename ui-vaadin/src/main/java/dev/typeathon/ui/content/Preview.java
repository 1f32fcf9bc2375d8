package dev.typeathon.ui.content;

import com.vaadin.flow.component.checkbox.Checkbox;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.H3;
import com.vaadin.flow.component.html.Span;
import com.vaadin.flow.component.textfield.TextField;
import dev.typeathon.command.content.Contents;
import dev.typeathon.command.content.Library;
import dev.typeathon.command.content.Listing;
import dev.typeathon.command.content.PackName;
import dev.typeathon.command.content.Publication;
import dev.typeathon.command.content.QuestionPack;
import dev.typeathon.command.content.reading.Draft;
import dev.typeathon.command.content.reading.Layout;
import dev.typeathon.command.content.reading.Problem.Severity;
import dev.typeathon.events.content.Host;
import dev.typeathon.events.content.PackKind;
import dev.typeathon.ui.access.Caller;
import dev.typeathon.ui.frame.AdminParts;
import dev.typeathon.ui.frame.Form;
import dev.typeathon.ui.frame.Listed;
import dev.typeathon.ui.frame.Parts;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;
import org.springframework.util.StringUtils;

/** What a file would become, with the choices that an organiser makes before publishing it. */
final class Preview extends Div {
    private final Div findings = Parts.box("stack");
    private final Div finish = Parts.box("stack pack-finish");
    private final Span leftOut = Parts.text("problem", "");
    private final Div effect = Parts.box("pack-caution");
    private final transient @Nullable Contents replaced;
    private final TextField name = new TextField("Name of the pack");
    private final Checkbox contestsOnly = new Checkbox("Keep it for contests only");
    private final Checkbox practice = new Checkbox("Mark it as practice");
    private @Nullable ArtworkChooser host;
    private @Nullable ArtworkChooser background;
    private transient Draft draft;

    Preview(PackKind kind, NewPack.Upload file, Library library, BiConsumer<Draft, Publication> publish) {
        this(kind, file, library, null, publish);
    }

    /** @param replaced the pack whose next edition the file is to be, if it is not a new one */
    Preview(
            PackKind kind,
            NewPack.Upload file,
            Library library,
            @Nullable Contents replaced,
            BiConsumer<Draft, Publication> publish) {
        this.replaced = replaced;
        draft = Draft.read(kind, file.bytes(), Layout.DETECTED);
        addClassName("stack");
        add(Parts.row(new H3(file.name()), Parts.text("badge", draft.reading().format())));
        add(new ColumnChooser(draft.reading(), Draft.columnsOf(kind), layout -> {
            show(Draft.read(kind, file.bytes(), layout));
            return draft.reading();
        }));
        if (kind == PackKind.QUESTIONS) {
            offerArtwork(library);
        }
        contestsOnly.setHelperText("Nobody can then learn the answers by playing it alone.");
        contestsOnly.setVisible(kind == PackKind.QUESTIONS && replaced == null);
        practice.setHelperText("Games on it are then in no average and on no board.");
        practice.setVisible(kind == PackKind.WORDS && replaced == null);
        name.setMaxLength(PackName.LONGEST);
        name.setValue(replaced == null ? StringUtils.stripFilenameExtension(file.name()) : replaced.name());
        name.setVisible(replaced == null);
        String action = replaced == null ? "Publish" : "Replace the pack";
        effect.setVisible(replaced != null && replaced.size() > 0);
        finish.add(
                leftOut,
                effect,
                new Form(action, () -> publish.accept(draft, choices()), name)
                        .with(contestsOnly)
                        .with(practice));
        add(
                findings,
                finish,
                AdminParts.unkept("The preview of %s is gone. Unless %s, choose the file again."
                        .formatted(
                                file.name(),
                                replaced == null ? "its pack is on offer below" : "it has replaced the pack")));
        show(draft);
    }

    private void show(Draft read) {
        draft = read;
        int ready = draft.size();
        int errors = draft.reading().errors().size();
        long skipped = draft.reading().problems().stream()
                .filter(problem -> problem.severity() == Severity.SKIPPED)
                .count();
        findings.removeAll();
        findings.add(
                Parts.box(
                        "row pack-counts",
                        Parts.figure(Integer.toString(ready), "ready"),
                        Parts.figure(Integer.toString(errors), "with errors"),
                        Parts.figure(Long.toString(skipped), "skipped")),
                new ProblemList(draft.reading()));
        if (ready > 0) {
            var sample = new Sample(draft);
            findings.add(sample.items(), sample.remainder());
        }
        leftOut.setText("%s now leaves out %s with errors."
                .formatted(replaced == null ? "Publishing" : "Replacing", Listed.count(errors, "items")));
        if (replaced != null) {
            effect.setText(effectOn(replaced));
        }
        leftOut.setVisible(errors > 0);
        finish.setVisible(ready > 0);
    }

    /** The wrong file, or an old download, would take the place of much work, and there is no way back. */
    private String effectOn(Contents pack) {
        int kept = pack.sharedWith(draft);
        String noun = pack.kind().label();
        return "The pack keeps %s, loses %s and gains %s. One that is changed counts as lost and gained."
                .formatted(
                        Listed.count(kept, noun),
                        Listed.count(pack.size() - kept, noun),
                        Listed.count(draft.size() - kept, noun));
    }

    private void offerArtwork(Library library) {
        var sample = new Sample(draft);
        List<QuestionPack> builtIn = library.list(PackKind.QUESTIONS).stream()
                .filter(Listing::shipped)
                .map(pack -> library.questions(pack.name()))
                .toList();
        host = new ArtworkChooser(
                "Host",
                Optional.ofNullable(draft.host())
                        .map(own -> sample.picture(own.asking().hash(), "")),
                Optional.ofNullable(replaced).map(Contents::host).map(Host::asking),
                builtIn,
                pack -> pack.host().asking());
        background = new ArtworkChooser(
                "Background",
                Optional.ofNullable(draft.background()).map(own -> sample.picture(own.hash(), "")),
                Optional.ofNullable(replaced).map(Contents::background),
                builtIn,
                QuestionPack::background);
        finish.add(Parts.box("columns", host, background));
    }

    /** The organiser has seen the errors, and has been told that they are left out. */
    private Publication choices() {
        return new Publication(
                new PackName(name.getValue()),
                host == null ? null : host.lender(),
                background == null ? null : background.lender(),
                true,
                contestsOnly.getValue(),
                practice.getValue(),
                Caller.current().author());
    }
}
