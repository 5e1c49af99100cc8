#include "widgets/panels/music_panel.h"

#include "core/text/time_text.h"
#include "widgets/controls/controls.h"
#include "widgets/panels/selection_forms.h"

#include <QComboBox>

namespace kamuro {

MusicPanel::MusicPanel(Selection& selection, const Actions& actions)
    : Panel(selection.document(), ShowPart::Music), m_selection(selection), m_songs(new QComboBox),
      m_tempo(makeLabel({}, "group"))
{
    onChange(selection, SelectionPart::Song, this, [this] { refreshInSight(); });
    m_songs->setObjectName("songs");
    m_songs->setAccessibleName(tr("Song"));
    m_songs->setPlaceholderText(tr("No music"));
    m_songs->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    filterFieldKeys(m_songs);
    connect(m_songs, &QComboBox::activated, this, [&selection](int index) {
        selection.chooseSong(selection.document().show().music.songs.at(index).id);
    });
    add(m_songs);
    add(makeButtonGrid(actions.files, 2));

    QLabel* advice = makeLabel(tr("The beats that are marked in gold are doubtful. If they are off, press T, "
                                  "and then again on each beat."));
    advice->setObjectName("doubt");
    advice->setWordWrap(true);
    m_doubt = columnOf({advice, makeButtonGrid(actions.whenDoubtful, 2)}, nullptr, {}, 4);
    add(m_doubt);

    addForm(makeSongForm(selection));
    m_withMusic = {m_tempo, makeButtonGrid(actions.beats, 3)};
    add(m_tempo);
    add(m_withMusic.last());
}

void MusicPanel::refresh()
{
    Panel::refresh();
    const Song* current = m_selection.song();
    m_songs->clear();
    for (const Song& song : document().show().music.songs) {
        m_songs->addItem(tr("%1, from %2").arg(song.name(), momentText(song.start)));
        if (&song == current)
            m_songs->setCurrentIndex(m_songs->count() - 1);
    }
    m_songs->setEnabled(current != nullptr);
    m_doubt->setVisible(current != nullptr && current->rhythm.hasDoubts());
    m_tempo->setText(current == nullptr || current->rhythm.beats.isEmpty()
                         ? tr("No beats")
                         : tr("%1 beats a minute").arg(qRound(60 / current->rhythm.period())));
    for (QWidget* part : std::as_const(m_withMusic))
        part->setVisible(current != nullptr);
}

} // namespace kamuro
