#include "core/format/kamuro_text.h"
#include "tests/support/editing_commands.h"
#include "tests/support/samples.h"
#include "tests/support/sounds.h"
#include "tests/support/suite.h"

#include <QTemporaryDir>

namespace kamuro::test {

class UnnamedCuesTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;
    RecordingRef m_recording;

    /// Opens a block or none, and selects some cues.
    static void selectAnyhow(EditingState& state, Rng rng)
    {
        state.selection.closeBlock();
        const QList<Cue> cues = state.document.show().cues.toList();
        const auto block = std::ranges::find_if(cues, [&](const Cue& cue) {
            return cue.isBlock() && rng[0][&cue - cues.constData()].unit() < 0.3;
        });
        if (block != cues.end() && rng[1].unit() < 0.5)
            state.selection.openBlock(block->id());
        state.selection.selectAll();
        const QList<Cue> offered = state.selection.selectedCues();
        CueSet chosen;
        for (int pick = 0; pick < 2 && !offered.isEmpty(); ++pick)
            chosen.insert(offered[static_cast<qsizetype>(rng[2][pick].bits() % offered.size())].id());
        state.selection.selectCues(chosen);
    }

    /// Runs every command in turn on a show, and gives the first fault. `seen` makes of each result the show
    /// that is compared. `changes` counts the commands that did something, without and with an open pattern.
    QString firstFault(int seed, const std::function<Show(Show)>& seen,
                       std::map<QString, std::array<int, 2>>& changes)
    {
        const Rng rng(seed);
        Document document;
        EditingState state(document, builtIn("Red Peony"));
        document.reset(showToEdit(*m_recording, rng[0]));
        std::vector<std::size_t> order(editingCommandsOf(state, m_recording, rng).size());
        std::iota(order.begin(), order.end(), 0);
        std::ranges::sort(order, {}, [&](std::size_t index) { return rng[1][index].bits(); });
        for (const std::size_t index : order) {
            selectAnyhow(state, rng[2][index]);
            const bool isOpen = state.selection.working().openedBlock() != nullptr;
            const Show before = Show(document.show());
            const EditingCommand command = editingCommandsOf(state, m_recording, rng[3][index])[index];
            command.run();
            changes[command.name][isOpen ? 1 : 0] += document.show() != before ? 1 : 0;
            const QString lost =
                document.show() == before
                    ? QString()
                    : firstLostShot(seen(before), seen(document.show()), command.expected, command.tolerance);
            if (!lost.isEmpty())
                return QStringLiteral("seed %1, “%2”%3: %4")
                    .arg(seed)
                    .arg(command.name, isOpen ? " in a pattern" : "", lost);
        }
        const Result<KamuroFile> saved = parseKamuroText(showText(document.show()));
        return !saved ? saved.error().message
               : firings(*saved->show()) != firings(document.show())
                   ? QStringLiteral("seed %1: saving").arg(seed)
                   : QString();
    }

private slots:
    void initTestCase()
    {
        writeClicks(m_folder.filePath("song.wav"), pulse(0, 120, 24), 24);
        m_recording = *Recording::decode(m_folder.filePath("song.wav"));
    }

    void aCommandChangesOnlyTheCuesThatItNames()
    {
        std::map<QString, std::array<int, 2>> changes;
        QStringList faults;
        for (int seed = 0; seed < std::max(90, qEnvironmentVariableIntValue("KAMURO_SEEDS")); ++seed)
            faults.append(firstFault(seed, std::identity(), changes));
        faults.removeAll(QString());
        QVERIFY2(faults.isEmpty(), qPrintable(faults.join(u'\n')));
        changes.erase("copy");
        for (const auto& [name, counts] : changes)
            QVERIFY2(counts[0] > 0 && counts[1] > 0, qPrintable(name));
    }

    void blocksThatFollowedTheSiteWouldFailThat()
    {
        const auto withoutDestinations = [](Show show) {
            show.editEveryCue([](Cue& cue) {
                if (Block* block = cue.block())
                    block->destinations.clear();
            });
            return show;
        };
        std::map<QString, std::array<int, 2>> changes;
        QVERIFY(!firstFault(0, withoutDestinations, changes).isEmpty());
    }
};

const bool unnamedCuesTestAdded = addSuite<UnnamedCuesTest>();

} // namespace kamuro::test

#include "unnamed_cues_test.moc"
