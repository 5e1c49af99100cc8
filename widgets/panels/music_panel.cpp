#include "widgets/panels/music_panel.h"

#include "core/music/song_edits.h"
#include "core/text/time_text.h"
#include "widgets/controls/controls.h"

#include <QComboBox>

namespace kamuro {

MusicPanel::MusicPanel(Workbench& bench, const MusicActions& actions)
    : Panel(bench), m_songs(new QComboBox), m_tempo(makeLabel({}, "heading"))
{
    m_songs->setObjectName("songs");
    m_songs->setAccessibleName(tr("Song"));
    m_songs->setPlaceholderText(tr("No music"));
    m_songs->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    filterFieldKeys(m_songs);
    connect(m_songs, &QComboBox::activated, this,
            [&bench](int index) { bench.chooseSong(bench.show().music.songs.at(index).id); });
    add(m_songs);
    add(makeButtonGrid({actions.choose, actions.remove}, 2));

    QLabel* advice =
        makeLabel(tr("These beats are doubtful. If they are off, press T, and then again on each beat."));
    advice->setObjectName("doubt");
    advice->setWordWrap(true);
    m_doubt = columnOf({advice, makeButtonGrid({actions.tap, actions.trust}, 2)}, nullptr, {}, 4);
    add(m_doubt);

    const auto current = [&bench] {
        return bench.song() != nullptr ? std::vector{*bench.song()} : std::vector<Song>();
    };
    const auto edit = [&bench](const QString& label, const std::function<Failure(Song&)>& change) {
        if (bench.song() == nullptr)
            return;
        Song song = *bench.song();
        const Failure failure = change(song);
        bench.document().apply(label, failure ? Result<Show>(*failure) : withSong(bench.show(), song));
    };
    m_withMusic = {
        addForm(new FieldForm(bench.document(), songFields(), Section::Music, Binding<Song>{current, edit})),
        m_tempo,
        makeButtonGrid({actions.half, actions.twice, actions.shift, actions.tap, actions.earlier,
                        actions.later, actions.barHere, actions.findAgain},
                       4)};
    add(m_tempo);
    add(m_withMusic.last());
    addShowForm(&Show::settings, settingsFields(), Section::Sound)->setHeading(tr("Sound of the fireworks"));
}

void MusicPanel::refresh()
{
    Panel::refresh();
    const Song* current = bench().song();
    m_songs->clear();
    for (const Song& song : bench().show().music.songs) {
        m_songs->addItem(tr("%1, from %2").arg(song.name(), timeText(song.start, 0)));
        if (&song == current)
            m_songs->setCurrentIndex(m_songs->count() - 1);
    }
    m_songs->setEnabled(current != nullptr);
    m_doubt->setVisible(current != nullptr && current->rhythm.doubtful);
    m_tempo->setText(current == nullptr || current->rhythm.beats.isEmpty()
                         ? tr("No beats")
                         : tr("%1 beats a minute").arg(qRound(60 / current->rhythm.period())));
    for (QWidget* part : std::as_const(m_withMusic))
        part->setVisible(current != nullptr);
}

} // namespace kamuro
