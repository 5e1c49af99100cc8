#include "core/format/json_fields.h"
#include "core/schedule/schedule.h"
#include "core/store/kamuro_file.h"
#include "tests/support/program.h"
#include "tests/support/samples.h"
#include "tests/support/suite.h"

#include <QCryptographicHash>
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
                leavesOf(file->show() ? showText(*file->show()) : presetsText(file->presets(), file->pack));
            const auto kept = leavesOf(readBytes(path));
            QStringList lost = kept.keys();
            lost.removeIf(
                [&](const QString& key) { return key == u".version" || saved.value(key) == kept[key]; });
            QVERIFY2(lost.isEmpty(), qPrintable(path + ": " + lost.join(u' ')));
        }
    }

    /// The list has, for each show, the number of cues that version 0.2.0 prints and the digest of their
    /// lines.
    void oldShowsFireTheCuesThatTheyDid()
    {
        Program program;
        const auto cuesOf = [&](const QString& path) {
            program.run({"info", path});
            const QJsonArray cues = QJsonDocument::fromJson(program.output())[u"cues"].toArray();
            QString lines;
            for (const QJsonValue cue : cues)
                lines += QStringLiteral("%1|%2|")
                             .arg(qRound64(1e6 * cue[u"time"].toDouble()))
                             .arg(qRound64(1e6 * cue[u"ignition"].toDouble())) +
                         QStringList{cue[u"preset"].toString(), cue[u"position"].toString(),
                                     cue[u"color"].toString()}
                             .join(u'|') +
                         u'\n';
            return QString::number(cues.size()) + u' ' +
                   QCryptographicHash::hash(lines.toUtf8(), QCryptographicHash::Sha256).toHex();
        };
        const QStringList shows =
            QString(readBytes(fixture("cues-in-0.2.0.txt"))).split(u'\n', Qt::SkipEmptyParts);
        QVERIFY(shows.size() > 10);
        for (const QString& line : shows) {
            const QString name = line.section(u' ', 0, 0);
            QCOMPARE(name + u' ' + cuesOf(fixture(name)), line);
            QCOMPARE(program.run({"convert", fixture(name), "again.kshow"}), 0);
            QCOMPARE(name + u' ' + cuesOf("again.kshow"), line);
        }
        QCOMPARE(Schedule(*fixtureShow("blocks/barges.kshow")).blocks().size(), 18);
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
                forEachFigure(presets.emplace_back(*preset).layers,
                              [&](Layer& layer) { layers.append(layer); });
            if (const Show* show = file.show()) {
                settings.append(show->settings);
                all.music.songs += show->music.songs;
                all.positions += show->positions;
                all.patterns += show->patterns;
                all.markers += show->markers;
                all.structures += show->structures;
                all.groups += show->groups;
                all.sets += show->sets;
                all.titles += show->titles;
                all.prices += show->prices;
                all.settings.camera.views += show->settings.camera.views;
                all.settings.camera.keys += show->settings.camera.keys;
                for (const Cue& cue : show->cues)
                    cues.append(cue);
            }
        }
        QCOMPARE((unused(settingsFields(), settings) + unused(songFields(), all.music.songs) +
                  unused(positionFields(), all.positions) + unused(markerFields(), all.markers) +
                  unused(structureFields(), all.structures) + unused(groupFields(), all.groups) +
                  unused(setFields(), all.sets) + unused(titleFields(), all.titles) +
                  unused(priceFields(), all.prices) + unused(viewFields(), all.settings.camera.views) +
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
