#include "core/format/json_fields.h"
#include "core/store/kamuro_file.h"
#include "tests/support/samples.h"
#include "tests/support/suite.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace kamuro::test {

/// The files in fixtures/format-N stand for what people have saved. They are never changed; a new field
/// gets a new file.
class FormatsTest : public QObject {
    Q_OBJECT

    static QStringList keptFiles()
    {
        QStringList paths;
        for (const QFileInfo& folder : QDir(fixture(".")).entryInfoList({"format-*"})) {
            for (const QFileInfo& file : QDir(folder.filePath()).entryInfoList(QDir::Files))
                paths.append(file.filePath());
        }
        return paths;
    }

    static void gather(const QJsonValue& value, const QString& path, QMap<QString, QJsonValue>& leaves)
    {
        const QJsonObject object = value.toObject();
        const QJsonArray list = value.toArray();
        for (const QString& key : object.keys())
            gather(object[key], path + u'.' + key, leaves);
        for (qsizetype index = 0; index < list.size(); ++index)
            gather(list[index], path + u'.' + QString::number(index), leaves);
        if (!value.isObject() && !value.isArray())
            leaves.insert(path, value);
    }

    static QMap<QString, QJsonValue> leavesOf(const QByteArray& json)
    {
        QMap<QString, QJsonValue> leaves;
        gather(QJsonDocument::fromJson(json).object(), {}, leaves);
        return leaves;
    }

    /// The fields that none of the owners has moved from its default.
    template <class Owner>
    static QStringList unused(const Fields<Owner>& table, const QList<Owner>& owners)
    {
        const Owner blank;
        QStringList keys;
        for (const Field<Owner>& entry : table) {
            QList<Value> values;
            for (const Owner& owner : owners) {
                if (entry.exists(owner) && !entry.isAutomatic(owner))
                    values.append(entry.get(owner));
            }
            const bool hasDefault = entry.exists(blank) && !entry.canBeAutomatic;
            if (values.size() == (hasDefault ? values.count(entry.get(blank)) : 0))
                keys.append(entry.key);
        }
        return keys;
    }

private slots:
    void everyValueOfAKeptFileIsReadAndSavedAgain()
    {
        QVERIFY(keptFiles().size() >= 2);
        for (const QString& path : keptFiles()) {
            const Result<KamuroFile> file = parseKamuroText(readBytes(path));
            QVERIFY2(file, file ? "" : qPrintable(file.error().message));
            QCOMPARE(file->warnings, QStringList());
            const auto saved =
                leavesOf(file->show() ? showText(*file->show()) : presetsText(file->presets()));
            const auto kept = leavesOf(readBytes(path));
            QStringList lost = kept.keys();
            lost.removeIf(
                [&](const QString& key) { return key == u".version" || saved.value(key) == kept[key]; });
            QVERIFY2(lost.isEmpty(), qPrintable(path + ": " + lost.join(u' ')));
        }
    }

    void theKeptFilesUseEveryField()
    {
        QList<ShowSettings> settings;
        Show all;
        QList<Cue> cues;
        QList<Preset> presets;
        QList<Layer> layers;
        for (const QString& path : keptFiles()) {
            const KamuroFile file = *readKamuroFile(path);
            for (const PresetRef& preset : file.presets())
                forEachLayer(presets.emplace_back(*preset).layers,
                             [&](Layer& layer) { layers.append(layer); });
            if (const Show* show = file.show()) {
                settings.append(show->settings);
                all.music.songs += show->music.songs;
                all.positions += show->positions;
                all.patterns += show->patterns;
                all.markers += show->markers;
                all.structures += show->structures;
                all.settings.camera.keys += show->settings.camera.keys;
                for (const Cue& cue : show->cues)
                    cues.append(cue);
            }
        }
        QCOMPARE((unused(settingsFields(), settings) + unused(songFields(), all.music.songs) +
                  unused(positionFields(), all.positions) + unused(markerFields(), all.markers) +
                  unused(structureFields(), all.structures) +
                  unused(cameraKeyFields(), all.settings.camera.keys) + unused(cueFields(), cues) +
                  unused(patternFields(), all.patterns) + unused(presetFields(), presets) +
                  unused(layerFields(), layers))
                     .join(u' '),
                 "");
    }
};

const bool formatsTestAdded = addSuite<FormatsTest>();

} // namespace kamuro::test

#include "formats_test.moc"
