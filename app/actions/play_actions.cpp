#include "app/actions/play_actions.h"

#include "core/base/limits.h"
#include "core/cues/marker_edits.h"
#include "core/cues/time_edits.h"
#include "core/text/shown_name.h"
#include "widgets/controls/controls.h"
#include "widgets/controls/prompts.h"
#include "widgets/fields/options_dialog.h"

#include <QActionGroup>

namespace kamuro {

PlayActions::PlayActions(EditorState& state, QWidget* window)
    : QObject(window), m_state(state), m_window(window)
{
    makeMoves();
    makeMarkingActions();
    auto* group = new QActionGroup(this);
    for (const double speed : {0.1, 0.25, 0.5, 1.0, 2.0}) {
        QAction* action = group->addAction(
            whenTriggered(makeAction(this, "speed", tr("%1×").arg(QLocale().toString(speed))), [this, speed] {
                m_speed = speed;
                m_state.playback.setRate(speed);
            }));
        action->setCheckable(true);
        action->setChecked(speed == 1);
    }
    m_speeds = group->actions();
    connect(&m_state.playback, &Playback::playingChanged, this, [this](bool playing) {
        if (!playing)
            m_state.playback.setRate(m_speed);
    });
}

void PlayActions::makeMoves()
{
    const auto step = [this](int frames) {
        constexpr double rate = 30;
        m_state.playback.setPlaying(false);
        m_state.playback.seek((std::round(m_state.playback.time() * rate) + frames) / rate);
    };
    rewind = whenTriggered(makeAction(this, "rewind", tr("Go to the &start"), "start", {Qt::Key_Home}),
                           [this] { m_state.playback.seek(0); });
    previousCue = whenTriggered(
        makeAction(this, "previousCue", tr("Pre&vious cue or marker"), "previous", {Qt::ALT | Qt::Key_Left}),
        [this] { jump(false); });
    nextCue = whenTriggered(
        makeAction(this, "nextCue", tr("&Next cue or marker"), "next", {Qt::ALT | Qt::Key_Right}),
        [this] { jump(true); });
    m_moves = {
        whenTriggered(makeAction(this, "shuttleBack", tr("Play &backward, faster"), nullptr, {Qt::Key_J}),
                      [this] { shuttle(-1); }),
        whenTriggered(makeAction(this, "shuttleStop", tr("St&op"), nullptr, {Qt::Key_K}),
                      [this] { m_state.playback.setPlaying(false); }),
        whenTriggered(makeAction(this, "shuttleOn", tr("Play &forward, faster"), nullptr, {Qt::Key_L}),
                      [this] { shuttle(1); }),
        nullptr,
        rewind,
        whenTriggered(makeAction(this, "toEnd", tr("Go to the &end"), nullptr, {Qt::Key_End}),
                      [this] { m_state.playback.seek(m_state.playback.range().max); }),
        previousCue,
        nextCue,
        whenTriggered(makeAction(this, "frameBack", tr("One frame bac&k"), nullptr, {Qt::Key_Comma}),
                      [step] { step(-1); }),
        whenTriggered(makeAction(this, "frameOn", tr("One fr&ame on"), nullptr, {Qt::Key_Period}),
                      [step] { step(1); })};
}

QAction* PlayActions::forNearestMarker(const char* name, const QString& text,
                                       const std::function<void(const Marker&)>& work)
{
    QAction* action = whenTriggered(makeAction(this, name, text), [this, work] {
        work(std::ranges::min(m_state.document.show().markers, {}, [this](const Marker& marker) {
            return std::abs(marker.time - m_state.playback.time());
        }));
    });
    action->setEnabled(false);
    onChange(m_state.document, ShowPart::Markers, action,
             [this, action] { action->setEnabled(!m_state.document.show().markers.isEmpty()); });
    return action;
}

void PlayActions::makeMarkingActions()
{
    loop = makeAction(this, "loop", tr("&Loop the range or the show"), "loop", {Qt::SHIFT | Qt::Key_L});
    loop->setCheckable(true);
    connect(loop, &QAction::toggled, &m_state.playback, &Playback::setLooping);
    addMarker =
        whenTriggered(makeAction(this, "addMarker", tr("Add a &marker"), "marker", {Qt::Key_M}), [this] {
            m_state.document.apply(tr("Add marker"),
                                   withNewMarker(m_state.document.show(), m_state.playback.time()));
        });
    const auto setEnd = [this](double time) {
        Show next = m_state.document.show();
        next.settings.end = std::min(toMilliseconds(time), limits::showSeconds);
        m_state.document.apply(tr("Move the end"), next);
    };
    freeEnd = whenTriggered(makeAction(this, "freeEnd", tr("Let the end follow the sho&w")),
                            [setEnd] { setEnd(0); });
    const auto mark = [this](bool isStart) {
        const double time = toMilliseconds(m_state.playback.time());
        const Range old = m_state.selection.range().value_or(m_state.playback.range());
        m_state.selection.selectRange(
            isStart ? Range{time, old.max > time ? old.max : m_state.playback.range().max}
                    : Range{old.min < time ? old.min : 0, time});
    };
    m_marking = {
        loop,
        whenTriggered(makeAction(this, "rangeIn", tr("Start the &range here"), nullptr, {Qt::Key_I}),
                      [mark] { mark(true); }),
        whenTriggered(makeAction(this, "rangeOut", tr("End the ran&ge here"), nullptr, {Qt::Key_O}),
                      [mark] { mark(false); }),
        whenTriggered(makeAction(this, "typeRange", tr("&Type the range…")), [this] { askRange(); }),
        whenTriggered(makeAction(this, "rangeClear", tr("&Clear the range"), nullptr, {Qt::Key_X}),
                      [this] { m_state.selection.setRange({}); }),
        nullptr,
        addMarker,
        forNearestMarker("renameMarker", tr("Re&name the nearest marker…"),
                         [this](const Marker& marker) { renameMarker(marker); }),
        forNearestMarker("fetchMarker", tr("Mo&ve the nearest marker here"),
                         [this](const Marker& marker) {
                             m_state.document.apply(
                                 tr("Move marker"),
                                 withMarker(m_state.document.show(),
                                            marker.movedTo(toMilliseconds(m_state.playback.time()))));
                         }),
        forNearestMarker("fetchSection", tr("Move the nearest marker’s section h&ere"),
                         [this](const Marker& marker) {
                             m_state.document.apply(
                                 tr("Move section"),
                                 withSectionMoved(
                                     m_state.document.show(), marker.id,
                                     toMilliseconds(m_state.selection.landingAt(m_state.playback.time()))));
                         }),
        forNearestMarker("deleteMarker", tr("Delete the nearest mar&ker"),
                         [this](const Marker& marker) {
                             m_state.document.apply(tr("Delete marker"),
                                                    withoutMarker(m_state.document.show(), marker.id));
                         }),
        nullptr,
        whenTriggered(makeAction(this, "endHere", tr("End the show &here")),
                      [this, setEnd] { setEnd(m_state.playback.time()); }),
        freeEnd};
}

void PlayActions::askRange()
{
    static const Fields<Range> fields{
        field("from", &Range::min, momentKind(), QT_TRANSLATE_NOOP("Field", "From"),
              QT_TRANSLATE_NOOP("Field", "In seconds, or a bar and a beat such as 17|1"))
            .in(Section::Options),
        field("to", &Range::max, momentKind(), QT_TRANSLATE_NOOP("Field", "To"),
              QT_TRANSLATE_NOOP("Field", "In seconds, or a bar and a beat such as 17|1"))
            .in(Section::Options)};
    Range range = m_state.selection.range().value_or(m_state.playback.range());
    OptionsDialog dialog(m_window, tr("Mark the range"),
                         tr("Type times such as 83.5 or 1:23.5, or a bar and a beat such as 17|1."), fields,
                         range);
    dialog.setMusic(m_state.document.show().music);
    if (dialog.exec() == QDialog::Accepted)
        m_state.selection.selectRange({std::min(range.min, range.max), std::max(range.min, range.max)});
}

void PlayActions::renameMarker(const Marker& marker)
{
    if (const QString name = askName(m_window, tr("Rename marker"), shownName(marker.name));
        !name.isEmpty() && name != shownName(marker.name))
        m_state.document.apply(
            tr("Rename marker"),
            withMarker(m_state.document.show(),
                       {marker.id, name, marker.time, false, marker.role, marker.intensity, marker.colors}));
}

void PlayActions::removeMarker(const Marker& marker)
{
    m_state.document.apply(tr("Remove marker"), withoutMarker(m_state.document.show(), marker.id));
}

void PlayActions::shuttle(double direction)
{
    constexpr double fastest = 8;
    const bool again = m_state.playback.playing() && m_state.playback.rate() * direction > 0;
    m_state.playback.setRate(direction *
                             (again ? std::min(fastest, 2 * std::abs(m_state.playback.rate())) : m_speed));
    m_state.playback.setPlaying(true);
}

void PlayActions::jump(bool forward)
{
    const Schedule& schedule = m_state.selection.working().schedule();
    const std::optional<double> stop =
        nextStop(m_state.document.show(), schedule, m_state.playback.time(), forward);
    if (!stop)
        return;
    CueSet there;
    for (auto scheduled = schedule.from(*stop);
         scheduled != schedule.cues().end() && scheduled->time == *stop; ++scheduled)
        there.insert(scheduled->cue);
    m_state.selection.selectCues(there);
    m_state.playback.seek(*stop);
}

} // namespace kamuro
