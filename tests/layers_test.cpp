#include "tests/support/samples.h"
#include "tests/support/suite.h"
#include <QDirIterator>
#include <QRegularExpression>

namespace kamuro::test {

class LayersTest : public QObject {
    Q_OBJECT

    /// Each folder with those that it stands on. It may include from those, and from all that they stand on.
    static const QMap<QString, QStringList>& arrows()
    {
        static const QMap<QString, QStringList> graph{
            {"core/base", {}},
            {"core/base/simd", {}},
            {"core/model", {"core/base"}},
            {"core/reader", {"core/base"}},
            {"core/render/image", {"core/base"}},
            {"core/text", {"core/model"}},
            {"core/fields", {"core/text"}},
            {"core/model/preset", {"core/fields"}},
            {"core/model/show", {"core/model/preset"}},
            {"core/shapes/formula", {"core/model/show"}},
            {"core/shapes", {"core/shapes/formula"}},
            {"core/shapes/import", {"core/reader", "core/shapes"}},
            {"core/sim/figures", {"core/shapes"}},
            {"core/sim", {"core/base/simd", "core/sim/figures"}},
            {"core/sim/motions", {"core/sim"}},
            {"core/sim/smoke", {"core/sim"}},
            {"core/schedule", {"core/sim/smoke"}},
            {"core/format", {"core/schedule"}},
            {"core/render/camera", {"core/schedule"}},
            {"core/site", {"core/schedule"}},
            {"core/describe", {"core/format"}},
            {"core/presets", {"core/format"}},
            {"core/render/look", {"core/render/camera"}},
            {"core/sound", {"core/render/camera"}},
            {"core/music", {"core/sound"}},
            {"core/cuesheet/table", {"core/describe", "core/reader"}},
            {"core/render/light", {"core/render/image", "core/render/look"}},
            {"core/render/post", {"core/render/image", "core/render/look"}},
            {"core/cues", {"core/describe", "core/presets", "core/site"}},
            {"core/cuesheet/export", {"core/cuesheet/table", "core/render"}},
            {"core/cuesheet/import", {"core/cuesheet/table"}},
            {"core/render/air", {"core/render/light", "core/render/post"}},
            {"core/render/scenery", {"core/render/post", "core/shapes/import"}},
            {"core/compose", {"core/cues", "core/sound"}},
            {"core/render", {"core/render/air", "core/render/scenery"}},
            {"core/store", {"core/format", "core/render/scenery", "core/sound"}},
            {"core/export", {"core/render", "core/store"}},
            {"core/cuesheet", {"core/cuesheet/export", "core/cuesheet/import", "core/store"}},
            {"core/document", {"core/cues", "core/store"}},
            {"core/playback", {"core/document", "core/music"}},
            {"widgets/controls", {"core/playback"}},
            {"widgets/fields", {"widgets/controls"}},
            {"widgets/help", {"widgets/controls"}},
            {"widgets/timeline", {"widgets/fields"}},
            {"widgets/canvas", {"core/render", "widgets/controls"}},

            {"widgets/studio", {"widgets/canvas", "widgets/fields"}},
            {"widgets/panels", {"widgets/studio"}},
            {"widgets/layers", {"widgets/panels"}},
            {"widgets/presenter", {"core/compose", "widgets/panels"}},
            {"widgets/browsers", {"core/compose", "core/export", "widgets/panels"}},
            {"widgets/dialogs", {"core/cuesheet/export", "core/cuesheet/import", "widgets/browsers"}},
            {"app/reader", {"core/reader"}},
            {"app/state", {"core/playback"}},
            {"app/actions",
             {"app/state", "core/cuesheet", "widgets/dialogs", "widgets/layers", "widgets/presenter"}},
            {"app/editor", {"app/actions", "widgets/help", "widgets/timeline"}},
            {"app/commands", {"app/editor"}},
            {"app", {"app/commands"}},
        };
        return graph;
    }

    static QSet<QString> foldersBelow(const QString& folder)
    {
        QSet<QString> below;
        for (QStringList next = arrows().value(folder); !next.isEmpty();) {
            const QString lower = next.takeLast();
            if (!below.contains(lower))
                next += arrows().value(lower);
            below.insert(lower);
        }
        return below;
    }

    static QStringList faultsIn(const QString& path, const QString& text)
    {
        static const QRegularExpression include(QStringLiteral("^\\s*\\x23\\s*include\\s*([\"<])([^\">]+)"),
                                                QRegularExpression::MultilineOption);
        static const QRegularExpression ownFolder(QStringLiteral("^(app|core|widgets|tests|docs)/"));
        const auto folderOf = [](const QString& file) { return file.section(u'/', 0, -2); };
        if (!arrows().contains(folderOf(path)))
            return {path + " is in no layer"};
        const QSet<QString> allowed = foldersBelow(folderOf(path)) + QSet{folderOf(path)};
        QStringList faults;
        for (const QRegularExpressionMatch& match : include.globalMatch(text)) {
            const QString included = match.captured(2);
            const bool isOurs = match.captured(1) == u"\"" || included.contains(ownFolder);
            const bool isLibrary = included.startsWith(u"hwy/");
            if (isOurs && !isLibrary && !allowed.contains(folderOf(included)))
                faults.append(path + " includes " + included);
        }
        return faults;
    }

private slots:
    void theGraphHasNoCycleAndEachFolderAFewHeaders()
    {
        for (const QString& folder : arrows().keys()) {
            QVERIFY2(!foldersBelow(folder).contains(folder), qPrintable(folder));
            const QDir files(QDir(KAMURO_SOURCE).filePath(folder));
            QVERIFY2(files.exists() && files.entryList({"*.h"}).size() <= 20, qPrintable(folder));
        }
    }

    void everyIncludeFollowsTheArrows()
    {
        const QDir root(KAMURO_SOURCE);
        QStringList faults;
        int files = 0;
        for (const char* top : {"app", "core", "widgets"}) {
            for (QDirIterator found(root.filePath(top), {"*.cpp", "*.h"}, QDir::Files,
                                    QDirIterator::Subdirectories);
                 found.hasNext(); ++files) {
                const QString path = found.next();
                faults += faultsIn(root.relativeFilePath(path), readBytes(path));
            }
        }
        QCOMPARE(faults.join(u'\n'), "");
        QVERIFY(files > 300);
    }

    void aPlantedIncludeIsFound()
    {
        const auto faultsOf = [](const char* path, const QString& included) {
            return faultsIn(path, "\n\x23include " + included).size();
        };
        QCOMPARE(faultsOf("core/sim/a.cpp", "\"core/model/b.h\""), 0);
        QCOMPARE(faultsOf("core/sim/a.cpp", "<QList>"), 0);
        // Neither of these stands on the other.
        QCOMPARE(faultsOf("core/describe/a.cpp", "\"core/sound/b.h\""), 1);
        QCOMPARE(faultsOf("core/sound/a.cpp", "\"core/describe/b.h\""), 1);
        QCOMPARE(faultsOf("core/model/a.cpp", "\"core/sim/b.h\""), 1);
        QCOMPARE(faultsOf("widgets/controls/a.h", "<widgets/panels/b.h>"), 1);
        QCOMPARE(faultsOf("core/model/a.cpp", "\"../sim/b.h\""), 1);
        QCOMPARE(faultsOf("core/new/a.cpp", "<QList>"), 1);
    }
};

const bool layersTestAdded = addSuite<LayersTest>();

} // namespace kamuro::test

#include "layers_test.moc"
