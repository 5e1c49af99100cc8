#include "app/actions/revision_actions.h"

#include "core/base/limits.h"
#include "core/cues/color_edits.h"
#include "core/cuesheet/export/early_ignitions.h"
#include "core/document/cue_commands.h"
#include "core/text/color_words.h"
#include "core/text/shown_name.h"
#include "widgets/controls/prompts.h"
#include "widgets/controls/theme.h"
#include "widgets/dialogs/cue_search.h"
#include "widgets/dialogs/summary_dialog.h"
#include "widgets/fields/color_picker.h"
#include "widgets/fields/options_dialog.h"
#include <QMenuBar>

namespace kamuro {
namespace {

const Fields<TimeSpan>& spanFields()
{
    static const Fields<TimeSpan> fields{
        field("amount", &TimeSpan::amount, kind::Number{{0, limits::showSeconds}, Unit::None, 2, {}},
              QT_TRANSLATE_NOOP("Field", "How many"),
              QT_TRANSLATE_NOOP("Field", "Bars are whole; beats and seconds need not be"))
            .in(Section::Options),
        field("unit", &TimeSpan::unit,
              kind::Choice{{{TimeUnit::Bars, "bars", QT_TRANSLATE_NOOP("Field", "Bars")},
                            {TimeUnit::Beats, "beats", QT_TRANSLATE_NOOP("Field", "Beats")},
                            {TimeUnit::Seconds, "seconds", QT_TRANSLATE_NOOP("Field", "Seconds")}}},
              QT_TRANSLATE_NOOP("Field", "Counted in"),
              QT_TRANSLATE_NOOP("Field", "Without music, a beat is half a second"))
            .in(Section::Options),
        field("at", &TimeSpan::at, momentKind(), QT_TRANSLATE_NOOP("Field", "From"),
              QT_TRANSLATE_NOOP("Field", "In seconds, or a bar and a beat such as 17|1"))
            .in(Section::Options),
        field("music", &TimeSpan::movesMusic, kind::Toggle{},
              QT_TRANSLATE_NOOP("Field", "Move the music too"),
              QT_TRANSLATE_NOOP("Field", "Cuts the song there, so that all cues keep their place in it"))
            .in(Section::Options)};
    return fields;
}

QString titleOf(const CueGroup& group)
{
    return RevisionActions::tr("%1 (%2)").arg(QString(group.name).replace(u'&', QStringLiteral("&&")),
                                              QString::number(group.fired));
}

QIcon iconOf(const CueGroup& group)
{
    return group.color ? theme::dot(group.color->color()) : QIcon();
}

} // namespace

RevisionActions::RevisionActions(EditorState& state, QWidget* window)
    : QObject(window), insertTime(whenTriggered(makeAction(this, "insertTime", tr("&Insert bars or seconds…"),
                                                           nullptr, {Qt::CTRL | Qt::Key_I}),
                                                [this] { askTime(true); })),
      removeTime(whenTriggered(makeAction(this, "removeTime", tr("Re&move bars or seconds…"), nullptr,
                                          {Qt::CTRL | Qt::SHIFT | Qt::Key_I}),
                               [this] { askTime(false); })),
      summary(whenTriggered(makeAction(this, "summary", tr("S&ummary…"), nullptr, {Qt::CTRL | Qt::Key_T}),
                            [this] { showSummary(m_window, m_state.document); })),
      select(whenTriggered(makeAction(this, "selectBy", tr("Select &by…"), nullptr, {Qt::CTRL | Qt::Key_F}),
                           [this] { askAndSelect(); })),
      replaceColor((new QMenu(window))->menuAction()), m_state(state), m_window(window)
{

    replaceColor->menu()->setObjectName("replaceColor");
    connect(replaceColor->menu(), &QMenu::aboutToShow, this, [this] { fillColors(*replaceColor->menu()); });
    const auto follow = [this] {
        replaceColor->setText(m_state.selection.cues().isEmpty() ? tr("Replace a c&olour in the show")
                                                                 : tr("Replace a c&olour in the selection"));
        for (QAction* action : {select, replaceColor})
            action->setEnabled(!m_state.document.show().cues.isEmpty());
    };
    state.follow(ShowPart::Cues, SelectionPart::Cues, this, follow);
}

void RevisionActions::askTime(bool inserts)
{
    const Music music = m_state.document.show().music;
    TimeSpan span = m_span;
    span.at = toMilliseconds(m_state.playback.time());
    if (!m_hasAsked)
        span.unit = music.hasBeats() ? TimeUnit::Bars : TimeUnit::Seconds;
    if (const std::optional<Range> range = m_state.selection.range(); range && !inserts)
        span = {range->min, range->length(), TimeUnit::Seconds, span.movesMusic};
    OptionsDialog dialog(
        m_window, inserts ? tr("Insert") : tr("Remove"),
        inserts
            ? tr("The cues, markers, titles and camera keys from there on come later.")
            : tr("The cues, markers, titles and camera keys in that time go, and the later ones move up."),
        spanFields(), span);
    dialog.setMusic(music);
    if (dialog.exec() != QDialog::Accepted)
        return;
    m_span = span;
    m_hasAsked = true;
    const std::size_t early = m_state.document.schedule().litEarly().size();
    m_state.document.apply(inserts ? tr("Insert time") : tr("Remove time"),
                           (inserts ? withTimeInserted : withTimeRemoved)(m_state.document.show(), span));
    if (m_state.document.schedule().litEarly().size() > early)
        m_state.notifier.notify(earlyIgnitionsText(m_state.document.schedule()));
}

void RevisionActions::askAndSelect()
{
    const std::optional<CueQuery> query = askCueQuery(m_window, m_state.document.schedule());
    if (!query)
        return;
    const CueGroup group = cuesMatching(*query, m_state.document.schedule());
    enum Answer : std::uint8_t { Break, Whole, Skip };
    const auto blocks = static_cast<int>(group.mixedBlocks.size());
    const std::optional<int> answer =
        blocks == 0
            ? Skip
            : ask(m_window, tr("Some of these cues are in %n block(s), among others.", nullptr, blocks),
                  tr("To select them alone, their blocks must be broken into cues."),
                  {tr("&Break the blocks"), tr("Select &whole blocks"), tr("&Leave the blocks out")});
    if (answer)
        m_state.selection.closeBlock();
    if (answer == Break)
        placeCues(m_state.selection, tr("Break into cues"),
                  withMatchesFreed(m_state.document.show(), *query));
    else if (answer)
        m_state.selection.selectCues(answer == Whole ? group.cues + group.mixedBlocks : group.cues);
}

void RevisionActions::fillColors(QMenu& menu)
{
    qDeleteAll(menu.findChildren<QMenu*>(Qt::FindDirectChildrenOnly));
    menu.clear();
    for (const CueGroup& group :
         groupsBy(Trait::Color,
                  m_state.selection.cues().isEmpty() ? m_state.document.schedule()
                                                     : m_state.selection.working().schedule(),
                  m_state.selection.cues())) {
        const Rgb from = *group.color;
        QMenu* targets = menu.addMenu(iconOf(group), titleOf(group));
        for (const ColorWord& word : colorWords()) {
            if (word.color != from)
                targets->addAction(theme::dot(word.color.color()), shownName(QLatin1String(word.word)), this,
                                   [this, from, to = word.color] { replace(from, to); });
        }
        targets->addAction(tr("Another colour…"), this, [this, from] {
            const ShowRef before = m_state.document.snapshot();
            pickColor({m_window->findChild<QMenuBar*>(), m_state.document, from, [&](Rgb to) {
                           Show restored = *before;
                           restored.settings = m_state.document.show().settings;
                           m_state.document.apply(tr("Replace a colour"), restored);
                           replace(from, to);
                       }});
        });
    }
}

void RevisionActions::replace(Rgb from, Rgb to)
{
    const QString label = tr("Replace a colour");
    if (m_state.selection.cues().isEmpty())
        m_state.document.apply(label, withColorReplaced(m_state.document.show(), from, to));
    else
        m_state.selection.working().apply(
            label, withColorReplaced(m_state.selection.working().show(), m_state.selection.cues(), from, to));
}

} // namespace kamuro
