#include "app/editor/editor.h"
#include "core/base/rng.h"
#include "core/document/cue_commands.h"
#include "core/model/show/names.h"
#include "core/store/kamuro_file.h"
#include "tests/support/samples.h"
#include "tests/support/suite.h"

#include <QProcess>
#include <QTemporaryDir>

#include <cstdio>

namespace kamuro::test {

class KillsTest : public QObject {
    Q_OBJECT

    struct Victim {
        QString name;
        QProcess process;
        qint64 killed = 0;
    };

    /// The number of the last thing of a sort that the victim had reported doing by a time.
    static int lastDone(const QByteArray& report, const QByteArray& sort, qint64 by)
    {
        int last = 0;
        for (const QByteArray& line : report.split('\n')) {
            if (const QByteArrayList words = line.split(' ');
                words.size() == 3 && words[0] == sort && words[2].toLongLong() <= by)
                last = words[1].toInt();
        }
        return last;
    }

    static void launch(Victim& victim, const QString& folder, int lifeMs)
    {
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("KAMURO_VICTIM", folder + '/' + victim.name);
        victim.process.setProcessEnvironment(environment);
        victim.process.start(QCoreApplication::applicationFilePath(),
                             {"kills_test", "editAndSaveUntilKilled"});
        QTimer::singleShot(lifeMs, &victim.process, [&victim] {
            victim.killed = QDateTime::currentMSecsSinceEpoch();
            victim.process.kill();
        });
    }

    static void examine(Victim& victim, const QDir& folder, int drafted, const Library& library,
                        qint64& mostLost)
    {
        const QByteArray report = victim.process.readAllStandardOutput();
        int saved = 0;
        if (const QString path = folder.filePath(victim.name + ".kshow"); QFileInfo::exists(path)) {
            const Result<KamuroFile> file = readKamuroFile(path);
            QVERIFY2(file, file ? "" : qPrintable(file.error().message));
            saved = static_cast<int>(file->show()->cues.size());
        }
        QVERIFY(saved >= lastDone(report, "saved", victim.killed));
        qint64 lost = 0;
        while (lastDone(report, "edited", victim.killed - lost) > std::max(saved, drafted))
            lost += 100;
        mostLost = std::max(mostLost, lost);
        if (const int stored = lastDone(report, "stored", victim.killed); stored > 0) {
            const PresetRef preset = presetNamed(library.presets(), victim.name);
            QVERIFY(preset && *preset->layers[0].stars >= stored);
        }
    }

private slots:
    /// The part of a child process: an editor that places a cue every few moments. Some save often, some
    /// never.
    void editAndSaveUntilKilled()
    {
        const QFileInfo place(qEnvironmentVariable("KAMURO_VICTIM"));
        if (place.fileName().isEmpty())
            QSKIP("This runs only in a process that is about to be killed.");
        Editor editor(place.path());
        EditorState& state = editor.state();
        state.document.reset({.settings = {.title = place.fileName()}});
        const int saveEvery = std::array{2, 70, 100'000}.at(place.suffix().toInt() % 3);
        for (int count = 1;; ++count) {
            const auto report = [count](const char* sort) {
                std::printf("%s %d %lld\n", sort, count, QDateTime::currentMSecsSinceEpoch());
                std::fflush(stdout);
            };
            placeCue(state.selection, *state.presetEditor.preset(), {}, count);
            report("edited");
            if (count % saveEvery == 0 && state.document.saveAs(place.filePath() + ".kshow"))
                report("saved");
            Preset preset = *builtIn("Red Peony");
            preset.name = place.fileName();
            preset.layers[0].stars = count;
            if (count % 5 == 0 && editor.state().library.store(preset))
                report("stored");
            QTest::qWait(50);
        }
    }

    /// Ten editors at a time share one library and one recovery folder. KAMURO_KILLS asks for more kills.
    void noKillDamagesAFileOrCostsTenSeconds()
    {
        const QTemporaryDir folder;
        const int kills = std::max(10, qEnvironmentVariableIntValue("KAMURO_KILLS"));
        std::vector<Victim> victims(kills);
        for (int index = 0; index < kills; ++index) {
            victims[index].name = "show." + QString::number(index);
            launch(victims[index], folder.path(),
                   2000 + static_cast<int>(1500 * (index % 10 + Rng(index).unit())));
            if (index % 10 == 9 || index == kills - 1)
                QTRY_VERIFY_WITH_TIMEOUT(std::ranges::all_of(victims,
                                                             [](const Victim& victim) {
                                                                 return victim.process.state() ==
                                                                        QProcess::NotRunning;
                                                             }),
                                         120'000);
        }

        QHash<QString, int> drafted;
        for (const std::shared_ptr<RecoveryFile>& recoveryFile :
             RecoveryFile::abandonedIn(folder.filePath("recovery"))) {
            const Result<RecoveryFile::Content> content = recoveryFile->read();
            QVERIFY2(content, content ? "" : qPrintable(content.error().message));
            drafted.insert(content->show.settings.title, static_cast<int>(content->show.cues.size()));
        }
        QVERIFY(!drafted.isEmpty());
        Library library(folder.filePath("presets"));
        connect(&library, &Library::loadFailed,
                [](const QStringList& problems) { QFAIL(qPrintable(problems.first())); });
        library.reload();
        qint64 mostLost = 0;
        for (Victim& victim : victims) {
            QVERIFY2(victim.killed > 0, victim.process.readAllStandardError());
            examine(victim, folder.path(), drafted.value(victim.name), library, mostLost);
        }
        qInfo("%d kills, %lld drafts; the most work lost was %lld ms", kills, drafted.size(), mostLost);
        QVERIFY(mostLost <= 10'000);
    }
};

const bool killsTestAdded = addSuite<KillsTest>();

} // namespace kamuro::test

#include "kills_test.moc"
