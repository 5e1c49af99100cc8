#include "core/base/limits.h"
#include "core/document/document.h"
#include "core/format/saved_size.h"
#include "core/model/show/names.h"
#include "core/store/kamuro_file.h"
#include "tests/support/chance.h"
#include "tests/support/samples.h"
#include "tests/support/suite.h"

#include <QJsonDocument>
#include <QSignalSpy>
#include <QTemporaryDir>

namespace kamuro::test {

class SavedSizeTest : public QObject {
    Q_OBJECT

    /// A stipple, as a photograph becomes.
    static PresetRef photoPreset(int number, int dots)
    {
        const Rng rng(number);
        form::Picture picture;
        for (int dot = 0; dot < dots; ++dot) {
            const auto place = [&](int axis) { return std::round(rng[dot][axis].signedUnit() * 1e4) / 1e4; };
            picture.outline.append({{{place(0), place(1), 0}}, Rgb::of(QColor::fromRgb(rng[dot].seed()))});
        }
        return copyOf(*builtIn("Red Peony"), QStringLiteral("Photo %1").arg(number))
            ->adjusted([&](Preset& preset) { preset.layers.front().shape.form = picture; });
    }

private slots:
    void seventyTwoPhotosAreSavedAndDraftedWhole()
    {
        const QTemporaryDir folder;
        Show show;
        for (int number = 0; number < 72; ++number)
            show.presets.append(photoPreset(number, 6000));
        Document document;
        QVERIFY(document.apply("Add", show));
        QVERIFY(document.saveAs(folder.filePath("a.kshow")));
        QVERIFY(QFileInfo(document.path()).size() < 72 * 6000 * 40);
        const auto recoveryFile = RecoveryFile::startIn(folder.path());
        QVERIFY(recoveryFile->write(document.content()));
        for (const Show& read : {*readKamuroFile(document.path())->show(), recoveryFile->read()->show})
            QVERIFY(read.presets.last()->layers.front().shape.form ==
                    show.presets.last()->layers.front().shape.form);
    }

    void anEditIsRefusedJustBeforeTheShowCouldNotBeSaved()
    {
        const QTemporaryDir folder;
        const PresetRef large = photoPreset(0, limits::pointsInShape);
        Document document;
        const QSignalSpy refusals(&document, &Document::refused);
        for (Show show; document.apply("Add", show);)
            show.presets.append(copyOf(*large, QString::number(show.presets.size())));
        KAMURO_SAYS(refusals.first().first().toString(), "64 MB");
        QVERIFY(document.saveAs(folder.filePath("a.kshow")));
        QVERIFY(QFileInfo(document.path()).size() > 0.9 * limits::fileBytes);
    }

    void theEstimateIsNeverTooLow()
    {
        SavedSize size;
        for (int seed = 0; seed < 60; ++seed) {
            const Show show = seed == 0 ? *fixtureShow("blocks/barges.kshow") : anyShow(Rng(seed));
            const qint64 exact =
                QJsonDocument::fromJson(showText(show)).toJson(QJsonDocument::Compact).size();
            QVERIFY(size.bytesOf(show, limits::fileBytes) >= exact && size.bytesOf(show, 0) >= exact);
        }
    }
};

const bool savedSizeTestAdded = addSuite<SavedSizeTest>();

} // namespace kamuro::test

#include "saved_size_test.moc"
