#include "app/actions/music_actions.h"

#include "core/base/file_types.h"
#include "core/base/files.h"
#include "core/base/limits.h"
#include "core/cues/marker_edits.h"
#include "core/cuesheet/any_file.h"
#include "core/cuesheet/import/marker_import.h"
#include "core/cuesheet/import/time_choice.h"
#include "core/music/rhythm_edits.h"
#include "core/music/song_edits.h"
#include "widgets/controls/controls.h"
#include "widgets/controls/prompts.h"

#include <QFileInfo>
#include <QInputDialog>

namespace kamuro {

MusicActions::MusicActions(EditorState& state, QWidget* window)
    : QObject(window),
      choose(makeAction(this, "chooseMusic", tr("Add &music…"), "music", {Qt::CTRL | Qt::Key_M})),
      replace(makeAction(this, "replaceSong", tr("Re&place the song…"))),
      locate(makeAction(this, "locateMusic", tr("&Locate the file…"))),
      remove(makeAction(this, "removeMusic", tr("&Remove the song"), "delete")),
      half(makeAction(this, "halfTempo", tr("&Half the tempo"))),
      twice(makeAction(this, "doubleTempo", tr("&Double the tempo"))),
      shift(makeAction(this, "shiftBeats", tr("&Shift by half a beat"))),
      earlier(makeAction(this, "beatsEarlier", tr("Beats 10 ms &earlier"))),
      later(makeAction(this, "beatsLater", tr("Beats 10 ms l&ater"))),
      barHere(makeAction(this, "barHere", tr("Start a &bar at the playhead"))),
      tap(makeAction(this, "tapTempo", tr("&Tap the tempo"), nullptr, {Qt::Key_T})),
      findAgain(makeAction(this, "findBeats", tr("&Find the beats again"))),
      trust(makeAction(this, "trustBeats", tr("The beats are ri&ght"))),
      hit(makeAction(this, "toggleHit", tr("Add or remove a hit at the playhead"), nullptr, {Qt::Key_H})),
      importMarkers(makeAction(this, "importMarks", tr("&Import marks from another program…"))),
      m_state(state), m_window(window), m_tapping(state.document, std::chrono::seconds(3))
{
    connectFiles();
    connectBeats();
    connect(&m_state.soundtrack, &Soundtrack::changed, this, &MusicActions::refresh);
    state.follow(ShowPart::Music, SelectionPart::Song, this, [this] { refresh(); });
}

QString MusicActions::askSong() const
{
    return askFileToOpen(m_window, tr("Music"), fileFilter(tr("Sound and video"), {FileKind::Music}));
}

void MusicActions::connectFiles()
{
    whenTriggered(choose, [this] {
        if (const QString path = askSong(); !path.isEmpty())
            m_state.soundtrack.adopt(path);
    });
    whenTriggered(replace, [this] {
        const SongId song = m_state.selection.song()->id;
        if (const QString path = askSong(); !path.isEmpty())
            m_state.soundtrack.adopt(path, song);
    });
    whenTriggered(locate, [this] {
        const QStringList missing = m_state.soundtrack.missing();
        const QString current = m_state.selection.song()->file;
        const QString file = missing.contains(current) ? current : missing.value(0, current);
        if (const QString path = askFileToOpen(m_window, tr("Locate “%1”").arg(QFileInfo(file).fileName()),
                                               tr("All files (*)"));
            !path.isEmpty())
            m_state.soundtrack.relocate(file, path);
    });
    whenTriggered(remove, [this] {
        m_state.document.apply(tr("Remove the song"),
                               withoutSong(m_state.document.show(), m_state.selection.song()->id));
    });
    whenTriggered(hit, [this] { toggleHit(m_state.playback.time(), 0.05); });
    whenTriggered(importMarkers, [this] { takeMarkers(); });
    choose->setIconText(withoutMnemonic(choose->text()));
    remove->setIconText(tr("Remove"));

    connect(&m_state.soundtrack, &Soundtrack::refused, m_window,
            [this](const QString& cause) { tell(m_window, tr("The music could not be loaded."), cause); });
    connect(
        &m_state.soundtrack, &Soundtrack::foundChanged, this,
        [this](const QString& file) {
            if (ask(m_window, tr("The music is not as long as it was. Find its beats again?"),
                    tr("“%1” seems to have been replaced, and the old beats may not fit it. Single cues stay "
                       "where they are, and blocks follow the new beats.")
                        .arg(QFileInfo(file).fileName()),
                    {tr("&Find the beats")}, tr("Keep the old ones")))
                m_state.soundtrack.findBeatsAgain(file);
        },
        Qt::QueuedConnection);
    connect(&m_state.soundtrack, &Soundtrack::replaced, this, [this](const QString& file) {
        m_state.notifier.notify(
            tr("“%1” has changed, so it is loaded again.").arg(QFileInfo(file).fileName()));
    });
    connect(&m_state.soundtrack, &Soundtrack::adopted, this, [this](SongId song) {
        m_state.selection.chooseSong(song);
        if (m_state.selection.song()->rhythm.beats.isEmpty())
            m_state.notifier.notify(tr("No beat was found in this music. Play it and tap the tempo with T."));
        else if (m_state.selection.song()->rhythm.doubtful)
            m_state.notifier.notify(
                tr("The beats of this song are doubtful. Play it, and tap them with T if they are off."));
    });
}

void MusicActions::connectBeats()
{
    const auto onRhythm = [this](QAction* action, const QString& shortText,
                                 const std::function<Rhythm(const Song&)>& edit) {
        action->setIconText(shortText);
        connect(action, &QAction::triggered, this, [this, action, edit] {
            Song song = *m_state.selection.song();
            song.rhythm = edit(song);
            m_state.document.apply(action->toolTip(), withSong(m_state.document.show(), song));
        });
    };
    onRhythm(half, tr("Half"), [](const Song& song) { return halved(song.rhythm); });
    onRhythm(twice, tr("Double"), [](const Song& song) { return doubled(song.rhythm); });
    onRhythm(shift, tr("Off-beat"), [](const Song& song) { return offbeat(song.rhythm); });
    onRhythm(earlier, tr("Earlier"), [](const Song& song) { return nudged(song.rhythm, -0.01); });
    onRhythm(later, tr("Later"), [](const Song& song) { return nudged(song.rhythm, 0.01); });
    whenTriggered(barHere, [this] { followPlayhead(); });
    onRhythm(barHere, tr("Bar here"), [this](const Song& song) {
        return withBarAt(song.rhythm, song.toFile(m_state.playback.time()));
    });
    onRhythm(trust, withoutMnemonic(trust->text()), [](const Song& song) { return song.rhythm.trusted(); });
    tap->setIconText(tr("Tap"));
    tap->setAutoRepeat(false);
    findAgain->setIconText(tr("Detect"));
    whenTriggered(tap, [this] { takeTap(); });
    whenTriggered(findAgain, [this] { m_state.soundtrack.findBeatsAgain(m_state.selection.song()->file); });
}

void MusicActions::followPlayhead()
{
    if (!m_state.selection.song()->span().holds(m_state.playback.time()))
        m_state.selection.chooseSong(m_state.document.show().music.songAt(m_state.playback.time())->id);
}

void MusicActions::takeTap()
{
    constexpr double longestPause = 2.5;
    constexpr qsizetype fewest = 6;
    if (!m_state.playback.playing()) {
        if (!m_state.selection.song()->span().holds(m_state.playback.time()))
            m_state.playback.seek(m_state.selection.song()->start);
        m_state.playback.setPlaying(true);
        m_state.notifier.notify(tr("Tap T on each beat, starting with the first of a bar."));
        return;
    }
    followPlayhead();
    Song song = *m_state.selection.song();
    const double time = song.toFile(m_state.playback.time());
    if (!m_taps.isEmpty() && (time <= m_taps.last() || time > m_taps.last() + longestPause))
        m_taps.clear();
    m_taps.append(time);
    if (m_taps.size() < fewest) {
        m_state.notifier.notify(tr("Keep tapping: %1 of %2").arg(m_taps.size()).arg(fewest));
        return;
    }
    song.rhythm = tapped(m_taps, song, m_state.soundtrack.recordings().value(song.file).get());
    m_tapping.edit(
        [&] { m_state.document.apply(tr("Tap the tempo"), withSong(m_state.document.show(), song)); });
    m_state.notifier.notify(tr("%1 beats a minute").arg(qRound(60 / song.rhythm.period())));
}

std::optional<double> MusicActions::askFrameRate() const
{
    QStringList rates;
    for (const double rate : usualTimecodeRates)
        rates.append(QLocale().toString(rate));
    bool isChosen = false;
    const QString chosen = QInputDialog::getItem(
        m_window, tr("Import marks"), tr("The times count frames. How many a second does the video have?"),
        rates, static_cast<int>(rates.indexOf(QLocale().toString(25))), false, &isChosen);
    return isChosen ? std::optional(usualTimecodeRates[rates.indexOf(chosen)]) : std::nullopt;
}

void MusicActions::toggleHit(double time, double reach)
{
    Song song = *m_state.document.show().music.songAt(time);
    song.rhythm = withHitToggled(song.rhythm, song.toFile(time), reach);
    m_state.document.apply(tr("Change hits"), withSong(m_state.document.show(), song));
}

void MusicActions::takeMarkers()
{
    const QString path =
        askFileToOpen(m_window, tr("Import marks"),
                      fileFilter(tr("Labels and markers"), {FileKind::Text, FileKind::Workbook}));
    if (path.isEmpty())
        return;
    const Result<QList<NamedSheet>> sheets = readSheets(path);
    Result<ImportedMarkers> read = sheets ? markersIn(sheets->first().text) : sheets.error();
    if (read && read->needsFrameRate) {
        const std::optional<double> rate = askFrameRate();
        if (!rate)
            return;
        read = markersIn(sheets->first().text, rate);
    }
    if (!read) {
        tell(m_window, tr("Nothing was imported."), aboutFile(path, read.error().message));
        return;
    }
    enum Answer : std::uint8_t { AsMarkers, AsBeats };
    const std::optional<Song> song =
        m_state.selection.song() != nullptr ? std::optional(*m_state.selection.song()) : std::nullopt;
    const std::optional<int> answer =
        !song ? AsMarkers
              : ask(m_window, tr("Bring in %n mark(s)?", nullptr, static_cast<int>(read->markers.size())),
                    tr("Their times count from the start of the file of “%1”.").arg(song->name()),
                    {tr("As &markers"), tr("As its &beats")});
    if (!answer)
        return;
    if (song && *answer == AsBeats) {
        Song edited = *song;
        edited.rhythm = marked(song->rhythm, read->markers);
        m_state.document.apply(tr("Import beats"), withSong(m_state.document.show(), edited));
    } else {
        for (Marker& marker : read->markers)
            marker.time = toMilliseconds(song ? song->toShow(marker.time) : marker.time);
        if (const qsizetype outside = read->markers.removeIf(
                [](const Marker& marker) { return marker.time < 0 || marker.time > limits::showSeconds; }))
            read->warnings.append(
                tr("%n mark(s) would be outside the show.", nullptr, static_cast<int>(outside)));
        m_state.document.apply(tr("Import markers"),
                               withMarkersAdded(m_state.document.show(), read->markers));
    }
    warnOf(m_window, tr("Check the marks that were brought in."), read->warnings);
}

void MusicActions::refresh()
{
    const Song* song = m_state.selection.song();
    for (QAction* action : {replace, remove, locate, tap, hit})
        action->setEnabled(song != nullptr);
    findAgain->setEnabled(song != nullptr && m_state.soundtrack.recordings().contains(song->file));
    trust->setEnabled(song != nullptr && song->rhythm.hasDoubts());
    for (QAction* action : {half, twice, shift, earlier, later, barHere})
        action->setEnabled(song != nullptr && song->rhythm.beats.size() > 1);
}

} // namespace kamuro
