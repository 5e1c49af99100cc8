#include "app/actions/presenting.h"

#include "core/document/cue_commands.h"
#include "core/schedule/validate.h"
#include "widgets/controls/controls.h"
#include "widgets/controls/prompts.h"
#include "widgets/presenter/presenter_console.h"
#include "widgets/presenter/presenter_dialog.h"
#include "widgets/presenter/show_losses.h"

#include <QGuiApplication>
#include <QScreen>

namespace kamuro {

Presenting::Presenting(EditorState& state, ShowFiles& files, QWidget* window)
    : QObject(window),
      setUp(makeAction(this, "present", tr("&Present…"), "present", {Qt::SHIFT | Qt::Key_F5})),
      atOnce(makeAction(this, "presentNow", tr("Present n&ow"), nullptr, {Qt::Key_F5, Qt::Key_F11})),
      m_state(state), m_files(files), m_window(window),
      m_recoveryWriter(state.recoveryFolder(), [this] { return performed(); })
{
    connect(&m_recoveryWriter, &RecoveryWriter::failed, &m_state.notifier, &Notifier::notify);

    whenTriggered(setUp, [this] {
        m_options.favourites = m_state.favouritePresets();
        if (askPresenterOptions(m_window, m_state.document.show(), m_options,
                                makeDeck(LiveDeck::Click::OpensMenu))) {
            m_options.remember();
            present(m_options);
        }
    });
    whenTriggered(atOnce, [this] {
        PresenterOptions plain = PresenterOptions::remembered();
        plain.loop = m_state.playback.looping();
        // The skipped dialog would have warned that the machine may sleep. No desktop sleeps sooner than
        // this.
        constexpr double longShow = 5 * 60;
        const Result<> awake =
            m_state.document.schedule().duration() > longShow ? SleepInhibitor().checkAgreed() : success();
        present(plain, awake ? QStringList() : QStringList{awake.error().message});
    });
}

void Presenting::present(const PresenterOptions& options, const QStringList& more)
{
    if (const QStringList warnings = lossesOf(m_state.soundtrack.soundSetup(), options) + more;
        !warnings.isEmpty() &&
        !ask(m_window, tr("Present the show all the same?"), warnings.join(u'\n'), {tr("Present")}))
        return;
    const QList<QScreen*> screens = QGuiApplication::screens();
    const auto named = std::ranges::find(screens, options.screen, &QScreen::name);
    QScreen* screen = named != screens.end() ? *named : m_window->screen();
    emit running(true);
    m_closed.reset();
    m_fired.clear();
    setUp->setEnabled(false);
    atOnce->setEnabled(false);
    // It has no parent window, so that it is neither raised nor minimised with the editor.
    auto* presenter = new Presenter(m_state.soundtrack.soundSetup(), options, m_state.deck());
    connect(this, &QObject::destroyed, presenter, [presenter] { delete presenter; });
    Document& document = m_state.document;
    connect(
        &document, &Document::leaving, presenter,
        [this, &document] { m_closed = {document.content(), document.modified()}; },
        Qt::SingleShotConnection);
    connect(&presenter->performance(), &Performance::showChanged, this, [this, presenter] {
        m_performed = presenter->performance().show();
        m_fired = presenter->performance().liveCues();
        if (!m_fired.isEmpty())
            m_recoveryWriter.writeSoon();
    });
    connect(presenter, &Presenter::said, &m_state.notifier, &Notifier::notify);
    connect(&presenter->performance().speaker(), &Speaker::silenced, &m_state.notifier, &Notifier::notify);
    connect(
        presenter, &Presenter::closed, this, [this, presenter] { finish(*presenter); },
        static_cast<Qt::ConnectionType>(Qt::QueuedConnection | Qt::SingleShotConnection));
    if (const Result<> awake = presenter->checkStaysAwake(); !awake)
        m_state.notifier.notify(awake.error().message);
    presenter->start(screen);
    if (screen != m_window->screen()) {
        LiveDeck* deck = options.firesLive() ? makeDeck(LiveDeck::Click::Fires) : nullptr;
        if (deck != nullptr) {
            connect(deck, &LiveDeck::fired, &presenter->performance(), &Performance::fireKey);
            connect(deck, &LiveDeck::changed, &presenter->performance(), &Performance::setDeck);
        }
        auto* console = new PresenterConsole(*presenter, deck, m_window);
        connect(presenter, &Presenter::closed, console, [console] {
            console->hide();
            console->deleteLater();
        });
        // The show has moved here, as its screen was unplugged.
        connect(screen, &QObject::destroyed, console, &QWidget::hide);
        console->show();
        console->activateWindow();
    }
}

LiveDeck* Presenting::makeDeck(LiveDeck::Click click)
{
    auto* deck = new LiveDeck(m_state.deck(), m_state.allPresets(), click);
    connect(deck, &LiveDeck::changed, &m_state.favourites, &Favourites::setDeck);
    return deck;
}

void Presenting::finish(Presenter& presenter)
{
    presenter.deleteLater();
    setUp->setEnabled(true);
    atOnce->setEnabled(true);
    emit running(false);
    m_window->activateWindow();
    if (m_fired.isEmpty())
        return;
    const QString question =
        tr("Keep the %n cue(s) that you fired?", nullptr, static_cast<int>(m_fired.size()));
    const QString details =
        m_closed ? tr("They are added to “%1”, which was presented and is opened again.")
                       .arg(ShowFiles::titleOf(m_closed->content.show, m_closed->content.origin.path))
                 : tr("They are added to the show, at the times when you fired them.");
    while (ask(m_window, question, details, {tr("&Keep"), tr("&Discard")}) != 1) {
        if (!reopenPresented())
            continue;
        m_state.selection.closeBlock();
        if (placeCues(m_state.selection, tr("Keep the performance"),
                      withCuesAdopted(m_state.document.show(), *m_performed, m_fired)))
            break;
        const Result<> result = m_recoveryWriter.writeAndRelease();
        tell(m_window, tr("The show cannot take these cues."),
             result ? tr("The performance is kept. Open it with File ▸ Recover unsaved work.")
                    : result.error().message);
        return;
    }
    m_recoveryWriter.discard();
}

RecoveryFile::Content Presenting::performed() const
{
    RecoveryFile::Content content = m_closed ? m_closed->content : m_state.document.content();
    const Result<Placed> joined = withCuesAdopted(content.show, *m_performed, m_fired);
    if (!joined || !validate(joined->show, content.show))
        return {*m_performed};
    content.show = joined->show;
    return content;
}

bool Presenting::reopenPresented()
{
    Document& document = m_state.document;
    if (!m_closed || (!document.path().isEmpty() && document.path() == m_closed->content.origin.path))
        return true;
    if (!m_files.mayDiscard())
        return false;
    const ClosedShow closed = *m_closed;
    document.reset(closed.content.show, closed.content.origin, closed.content.source);
    if (closed.modified)
        document.history().resetClean();
    return true;
}

} // namespace kamuro
