#include "widgets/presenter/presenter_console.h"

#include "core/text/shown_name.h"
#include "core/text/time_text.h"
#include "widgets/controls/controls.h"
#include "widgets/controls/theme.h"

#include <QBoxLayout>
#include <QCloseEvent>

namespace kamuro {

PresenterConsole::PresenterConsole(Presenter& presenter, QWidget* deck, QWidget* editor)
    : QWidget(editor, Qt::Dialog), m_presenter(presenter), m_performance(presenter.performance())
{
    setObjectName("console");
    setWindowTitle(tr("Presenting"));
    setFocusPolicy(Qt::StrongFocus);
    QLabel* time = makeLabel();
    time->setFont(theme::scaled(font(), 3.4));
    QLabel* state = makeLabel({}, "heading");
    state->setObjectName("consoleState");
    QLabel* next = makeLabel({}, "quiet");
    next->setObjectName("consoleNext");
    next->setAlignment(Qt::AlignTop);
    next->setFixedSize(theme::letterWidth(font()) * 72, fontMetrics().lineSpacing() * 8);
    QLabel* problem = makeLabel({}, "mistake");
    const auto skip = [this](double seconds) {
        m_performance.seek(m_performance.playback().time() + seconds);
    };
    QAction* play = whenTriggered(makeAction(this, "consolePlay", {}), [this] { m_performance.toggle(); });
    QAction* mute = whenTriggered(makeAction(this, "consoleMute", tr("Mute (M)")),
                                  [this] { m_performance.toggleMute(); });
    QAction* fade = whenTriggered(makeAction(this, "consoleFade", tr("Fade to black (B)")),
                                  [this] { m_performance.toggleFade(); });
    mute->setCheckable(true);
    fade->setCheckable(true);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(18, 12, 18, 14);
    column->setSizeConstraint(QLayout::SetFixedSize);
    for (QLabel* label : {time, state, next, problem})
        column->addWidget(label);
    if (deck != nullptr)
        column->addWidget(deck);
    column->addWidget(makeButtonGrid(
        {whenTriggered(makeAction(this, "consoleBack", tr("5 s back (←)")), [skip] { skip(-5); }), play,
         whenTriggered(makeAction(this, "consoleOn", tr("5 s on (→)")), [skip] { skip(5); }), mute, fade,
         whenTriggered(makeAction(this, "consoleEnd", tr("End the show (Esc)")), [this] { close(); })},
        3));

    const auto refresh = [=, this] {
        const Playback& playback = m_performance.playback();
        time->setText(momentText(playback.time()) + (m_performance.isLive() || m_performance.isComposing()
                                                         ? QString()
                                                         : " / " + timeText(playback.range().max, 0)));
        state->setText(status());
        next->setText(comingUp());
        play->setText(playback.playing() ? tr("Pause (Space)") : tr("Play (Space)"));
        mute->setChecked(m_performance.muted());
        fade->setChecked(m_performance.faded());
    };
    // Ten times a second is enough to read, and leaves the machine to the show.
    auto* tick = new QTimer(this);
    connect(tick, &QTimer::timeout, this, refresh);
    tick->start(100);
    refresh();
    connect(&m_performance.speaker(), &Speaker::silenced, problem, &QLabel::setText);
    connect(&m_performance.speaker(), &Speaker::soundReturned, problem, &QLabel::clear);
}

QString PresenterConsole::status() const
{
    if (const QDateTime& due = m_performance.due(); due.isValid()) {
        const double left = static_cast<double>(QDateTime::currentDateTime().msecsTo(due)) / 1000;
        const double lead = m_performance.options().moment - m_performance.showStart();
        const QString clock = due.time().toString();
        return left > lead ? tr("Starts in %1, to be on time for %2").arg(timeText(left - lead, 0), clock)
                           : tr("%1 to go until %2").arg(timeText(left, 0), clock);
    }
    if (m_performance.state() != Performance::State::Running)
        return m_performance.state() == Performance::State::Waiting
                   ? tr("Waiting on black. Space starts the show")
                   : tr("The show is over");
    return m_performance.playback().playing() ? tr("Playing") : tr("Paused");
}

QString PresenterConsole::comingUp() const
{
    constexpr int mostLines = 7;
    const double now = m_performance.playback().time();
    std::map<double, QStringList> moments;
    const Schedule& schedule = m_performance.schedule();
    for (auto scheduled = schedule.from(now);
         scheduled != schedule.cues().end() && moments.size() <= mostLines; ++scheduled)
        moments[scheduled->time].append(shownName(scheduled->preset->name));
    for (const Marker& marker : m_performance.show()->markers) {
        if (marker.time >= now)
            moments[marker.time].prepend("⚑ " + shownName(marker.name));
    }
    QStringList lines;
    for (auto& [time, names] : moments) {
        names.removeDuplicates();
        lines.append(momentText(time) + "   " + names.join(u", "));
    }
    return lines.mid(0, mostLines).join(u'\n');
}

void PresenterConsole::keyPressEvent(QKeyEvent* event)
{
    m_presenter.takeKey(*event);
}

void PresenterConsole::closeEvent(QCloseEvent* /*event*/)
{
    m_presenter.close();
}

} // namespace kamuro
