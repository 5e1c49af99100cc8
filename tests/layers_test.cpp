#include "tests/support/samples.h"
#include "tests/support/suite.h"
#include <QDirIterator>
#include <QRegularExpression>

namespace kamuro::test {

class LayersTest : public QObject {
    Q_OBJECT

    /// The folders of the program from the bottom up. Each may include only itself and those before it.
    static QStringList layers()
    {
        return QStringLiteral(
                   "core/base core/base/simd core/model core/shapes core/sim core/sim/motions "
                   "core/render/image core/render/camera core/render/look core/render/develop "
                   "core/render/light core/render/air "
                   "core/render/scenery core/render core/sound core/format core/store core/describe "
                   "core/cuesheet core/export core/edit core/edit/compose "
                   "widgets/controls widgets/playback widgets/canvas widgets/panels widgets/studio "
                   "widgets/presets widgets/timeline widgets/presenter widgets/dialogs widgets/help "
                   "app/editor app/commands app/reader app")
            .split(u' ');
    }

    static QStringList faultsIn(const QString& path, const QString& text)
    {
        static const QRegularExpression include(QStringLiteral("^\\s*\\x23\\s*include\\s*([\"<])([^\">]+)"),
                                                QRegularExpression::MultilineOption);
        static const QRegularExpression ownFolder(QStringLiteral("^(app|core|widgets|tests|docs)/"));
        const auto rankOf = [](const QString& file) { return layers().indexOf(file.section(u'/', 0, -2)); };
        if (rankOf(path) < 0)
            return {path + " is in no layer"};
        QStringList faults;
        for (const QRegularExpressionMatch& match : include.globalMatch(text)) {
            const QString included = match.captured(2);
            const bool isOurs = match.captured(1) == u"\"" || included.contains(ownFolder);
            const bool isLibrary = included.startsWith(u"hwy/");
            if (isOurs && !isLibrary && (rankOf(included) < 0 || rankOf(included) > rankOf(path)))
                faults.append(path + " includes " + included);
        }
        return faults;
    }

private slots:
    void noIncludeRunsUpward()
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
        QCOMPARE(faultsOf("core/model/a.cpp", "\"core/sim/b.h\""), 1);
        QCOMPARE(faultsOf("widgets/controls/a.h", "<widgets/panels/b.h>"), 1);
        QCOMPARE(faultsOf("core/model/a.cpp", "\"../sim/b.h\""), 1);
        QCOMPARE(faultsOf("core/new/a.cpp", "<QList>"), 1);
    }
};

const bool layersTestAdded = addSuite<LayersTest>();

} // namespace kamuro::test

#include "layers_test.moc"
