#include "app/editor/timeline_pane.h"

#include "widgets/controls/controls.h"
#include "widgets/controls/job_banner.h"
#include "widgets/timeline/cue_list_view.h"
#include "widgets/timeline/overview.h"
#include "widgets/timeline/transport_bar.h"

#include "widgets/controls/play_action.h"
#include <QActionGroup>
#include <QBoxLayout>
#include <QFileInfo>
#include <QMenu>
#include <QSettings>
#include <QSplitter>

namespace kamuro {
namespace {

constexpr auto countsBarsKey = "timeline/countsBars";

JobBanner* makeMusicBanner(Soundtrack& soundtrack, QAction* locate)
{
    auto* banner =
        new JobBanner("musicState",
                      whenTriggered(makeAction(&soundtrack, "cancelMusic", TimelinePane::tr("Cancel"),
                                               nullptr, {Qt::Key_Escape}),
                                    [&soundtrack] { soundtrack.cancel(); }),
                      locate);
    QObject::connect(&soundtrack, &Soundtrack::progressed, banner, &JobBanner::setProgress);
    QObject::connect(&soundtrack, &Soundtrack::changed, banner, [banner, &soundtrack] {
        if (soundtrack.busy())
            banner->showWork(
                TimelinePane::tr("Listening to “%1”…").arg(QFileInfo(soundtrack.loading()).fileName()));
        else
            banner->showMessage(soundtrack.problems().join(u' '));
    });
    return banner;
}

} // namespace

TimelinePane::TimelinePane(EditorState& state, Timeline* timeline, ActionRegistry& actions,
                           DockActions dockActions)
    : m_timeline(timeline), m_selection(state.selection), m_actions(actions),
      m_dockActions(std::move(dockActions))
{
    Playback& playback = state.playback;
    Soundtrack& soundtrack = state.soundtrack;
    auto* list = new CueListView(state.selection, playback);
    auto* halves = new QSplitter;
    halves->setChildrenCollapsible(false);
    halves->addWidget(columnOf({timeline, new Overview(state.document, playback, *timeline)}, timeline));
    halves->addWidget(list);
    halves->setSizes({550, 450});
    list->hide();
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(makeMusicBanner(soundtrack, actions.music.locate));
    column->addWidget(halves, 1);

    const auto toggle = [this](QAction* action, bool on, const std::function<void(bool)>& set) {
        action->setCheckable(true);
        action->setChecked(on);
        connect(action, &QAction::toggled, this, set);
        return action;
    };
    QAction* snap =
        toggle(makeAction(this, "snap", tr("&Snap to beats, markers and cues"), "magnet", {Qt::Key_S}), true,
               std::bind_front(&Selection::setSnapping, &state.selection));
    QAction* follow = toggle(makeAction(this, "follow", tr("&Follow the playhead"), "follow", {Qt::Key_F}),
                             true, std::bind_front(&Timeline::setFollowing, timeline));
    QAction* showList =
        toggle(makeAction(this, "showCueList", tr("Cue &list"), "list", {Qt::CTRL | Qt::Key_3}), false,
               std::bind_front(&QWidget::setVisible, list));
    connect(showList, &QAction::triggered, this, &TimelinePane::wanted);
    QAction* zoomOut = whenTriggered(
        makeAction(this, "timelineOut", tr("Zoom the timeline &out"), "zoom-out", {Qt::Key_Minus}),
        [timeline] { timeline->zoomBy(1 / 1.5); });
    QAction* zoomIn = whenTriggered(
        makeAction(this, "timelineIn", tr("Zoom the timeline &in"), "zoom-in", {Qt::Key_Plus, Qt::Key_Equal}),
        [timeline] { timeline->zoomBy(1.5); });
    QAction* fit = whenTriggered(
        makeAction(this, "timelineFit", tr("Fit the &whole show on the timeline"), "whole-show", {Qt::Key_0}),
        [timeline] { timeline->zoomToFit(); });
    QAction* bars = toggle(makeAction(this, "countBars", tr("Count &bars and beats"), nullptr, {Qt::Key_B}),
                           false, std::bind_front(&Timeline::setCountingBars, timeline));
    bars->setChecked(QSettings().value(countsBarsKey).toBool());
    connect(bars, &QAction::toggled, this, [](bool on) { QSettings().setValue(countsBarsKey, on); });
    connect(timeline, &Timeline::unitClicked, bars, &QAction::toggle);
    QAction* waveform = toggle(makeAction(this, "largeWaveform", tr("Large wa&veform"), nullptr, {Qt::Key_W}),
                               false, std::bind_front(&Timeline::setLargeWaveform, timeline));
    const QList<QAction*> foldings = makeFoldings();
    m_viewActions =
        QList<QAction*>{showList, snap, follow, bars, waveform, nullptr, zoomIn, zoomOut, fit, nullptr} +
        foldings;

    QToolButton* addMusic = makeButton(actions.music.choose, "button");
    QToolButton* compose = makeButton(&actions.compose, "button");
    const auto offer = [=, &state] {
        addMusic->setVisible(!state.document.show().music.isSet());
        compose->setVisible(state.document.show().music.isSet());
    };
    QAction* arrange = makeAction(this, "arrange", tr("Arrange the selected cues"));
    arrange->setIconText(tr("Arrange"));
    const PlayActions& play = actions.play;
    auto* bar = new TransportBar(
        state.document, playback,
        {play.rewind, play.previousCue, makePlayAction(playback, "play"), play.nextCue, play.loop},
        play.speeds(),
        {addMusic, compose, nullptr, makeButton(actions.edit.addCue, "flat"), makeButton(play.addMarker),
         makeMenuButton(arrange, actions.arrange.all() + QList<QAction*>{nullptr} + actions.patterns.all()),
         nullptr, makeButton(snap), makeButton(follow),
         makeMenuButton(makeAction(this, "tracks", tr("Fold the tracks, or add a position"), "tracks"),
                        foldings + QList<QAction*>{nullptr} + m_dockActions.positions),
         makeButton(showList), nullptr, makeButton(zoomOut), makeButton(zoomIn), makeButton(fit)});
    m_bar = bar;
    m_typeTime = whenTriggered(
        makeAction(this, "typeTime", tr("&Go to a time or a bar…"), nullptr, {Qt::Key_G}), [this, bar] {
            emit wanted();
            bar->askTime();
        });
    offer();
    onChange(state.document, ShowPart::Music, this, offer);
    connect(&soundtrack, &Soundtrack::changed, this,
            [timeline, &soundtrack] { timeline->setRecordings(soundtrack.recordings()); });
    connect(&state.document, &Document::replaced, timeline, &Timeline::zoomToFit);
    connect(&soundtrack, &Soundtrack::adopted, timeline, &Timeline::zoomToFit);

    timeline->setContextMenuPolicy(Qt::CustomContextMenu);
    connect(timeline, &QWidget::customContextMenuRequested, this, [this](QPoint point) {
        QMenu menu(this);
        fillMenu(menu, m_timeline->hitAt(point));
        menu.exec(m_timeline->viewport()->mapToGlobal(point));
    });
}

QList<QAction*> TimelinePane::makeFoldings()
{
    using enum Folding::Mode;
    auto* group = new QActionGroup(this);
    for (const auto& [mode, text] : {std::pair(AsNeeded, tr("Fold the tracks when there are &many")),
                                     {Positions, tr("A track for &each position")},
                                     {Groups, tr("Fold the tracks into &groups")},
                                     {OneTrack, tr("Fold the tracks into o&ne lane")}})
        group
            ->addAction(whenTriggered(makeAction(this, "folding", text),
                                      std::bind_front(&Timeline::setFolding, m_timeline, mode)))
            ->setCheckable(true);
    group->actions().first()->setChecked(true);
    return group->actions();
}

void TimelinePane::fillMenu(QMenu& menu, const TimelineHit& hit)
{
    const EditActions& edit = m_actions.edit;
    const MusicActions& music = m_actions.music;
    if (const auto* marker = std::get_if<Marker>(&hit)) {
        m_selection.selectMarker(marker->id);
        fill(&menu, {m_actions.compose.anotherTake(), m_actions.sets.alternative});
        menu.addAction(tr("&Rename marker…"), this,
                       [this, own = *marker] { m_actions.play.renameMarker(own); });
        menu.addAction(tr("Re&move marker"), this,
                       [this, own = *marker] { m_actions.play.removeMarker(own); });
    } else if (std::holds_alternative<CameraKey>(hit)) {
        fill(&menu, QList<QAction*>{edit.remove, nullptr} + m_actions.camera.menu());
    } else if (std::holds_alternative<hit::CameraTrack>(hit)) {
        fill(&menu, m_actions.camera.menu());
    } else if (std::holds_alternative<Track>(hit)) {
        fill(&menu, m_dockActions.positions + m_viewActions.mid(m_viewActions.lastIndexOf(nullptr)));
    } else if (std::holds_alternative<hit::MusicName>(hit) || std::holds_alternative<hit::MusicClip>(hit)) {
        if (const auto* clip = std::get_if<hit::MusicClip>(&hit); clip != nullptr && clip->song)
            menu.addAction(tr("Add or remove a hit here"), this,
                           [this, at = *clip] { m_actions.music.toggleHit(at.time, at.reach); });
        fill(&menu, {&m_actions.compose, nullptr, music.half, music.twice, music.shift, music.barHere,
                     music.tap, nullptr, music.choose, music.replace, music.remove, music.importMarkers});
    } else if (std::holds_alternative<ScheduledCue>(hit) || std::holds_alternative<hit::Space>(hit)) {
        fill(&menu,
             QList<QAction*>{edit.cut, edit.copy, edit.paste, edit.duplicate, edit.remove, nullptr} +
                 m_actions.patterns.all() + QList<QAction*>{nullptr} + m_actions.arrange.all() +
                 QList<QAction*>{nullptr, m_actions.revisions.select, m_actions.sets.menu,
                                 m_actions.revisions.replaceColor, edit.newSeed, m_dockActions.makeUnique});
    } else {
        fill(&menu, QList<QAction*>{m_actions.revisions.insertTime, m_actions.revisions.removeTime, nullptr} +
                        m_actions.play.marking());
    }
}

} // namespace kamuro
