#include "tests/support/parser_trials.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRandomGenerator>

#include <algorithm>
#include <utility>

namespace {

QJsonValue anyPartOf(const QJsonValue& value, QRandomGenerator& dice)
{
    const QJsonObject object = value.toObject();
    QJsonArray parts = value.toArray();
    for (const QJsonValue part : object)
        parts.append(part);
    return parts.isEmpty() || dice.bounded(5) == 0 ? value
                                                   : anyPartOf(parts[dice.bounded(parts.size())], dice);
}

/// Removes, repeats or replaces one part, or adds a key. New parts come from `other`.
QJsonValue changed(const QJsonValue& value, const QJsonValue& other, QRandomGenerator& dice)
{
    QJsonValue foreign = anyPartOf(other, dice);
    const int choice = dice.bounded(12);
    if (QJsonArray array = value.toArray(); !array.isEmpty()) {
        const qsizetype index = dice.bounded(array.size());
        if (choice == 0)
            array.removeAt(index);
        else if (choice < 3)
            array.append(choice == 1 ? array.at(index) : foreign);
        else
            array[index] = changed(array[index], other, dice);
        return array;
    }
    if (QJsonObject object = value.toObject(); !object.isEmpty()) {
        const QString key = object.keys().at(dice.bounded(object.size()));
        const QJsonObject donor = foreign.toObject();
        if (choice == 0) {
            object.remove(key);
        } else if (choice < 5 && !donor.isEmpty()) {
            const QString added = donor.keys().at(dice.bounded(donor.size()));
            object[added] = donor[added];
        } else {
            object[key] = changed(object[key], other, dice);
        }
        return object;
    }
    const QList<double> edges{0,
                              -1,
                              1,
                              2,
                              0.0004,
                              0.001,
                              360,
                              86'400,
                              2'147'483'648,
                              1e300,
                              -value.toDouble(),
                              value.toDouble() * 10,
                              value.toDouble() + 1,
                              value.toDouble() / 3};
    if (value.isDouble() && choice > 0)
        return edges[dice.bounded(edges.size())];
    return value.isBool() && choice > 0 ? !value.toBool() : foreign;
}

QJsonObject objectIn(const char* bytes, std::size_t size)
{
    return QJsonDocument::fromJson({bytes, static_cast<qsizetype>(size)}).object();
}

/// Gives the size that is written to `out`, which is 0 if either is no JSON object or the result is too long.
std::size_t cross(const QJsonObject& object, const QJsonObject& other, char* out, std::size_t room,
                  unsigned seed)
{
    if (object.isEmpty() || other.isEmpty())
        return 0;
    QRandomGenerator dice(seed);
    const QByteArray text =
        QJsonDocument(changed(object, other, dice).toObject()).toJson(QJsonDocument::Compact);
    if (std::cmp_greater(text.size(), room))
        return 0;
    std::ranges::copy(text, out);
    return text.size();
}

} // namespace

// libFuzzer's entries. KAMURO_PARSER names the parser.
// NOLINTBEGIN(readability-identifier-naming)
extern "C" std::size_t LLVMFuzzerMutate(char* bytes, std::size_t size, std::size_t room);

/// Changed bytes would hardly ever get past the JSON parser, so most changes to a show are to its values.
extern "C" std::size_t LLVMFuzzerCustomMutator(char* bytes, std::size_t size, std::size_t room, unsigned seed)
{
    const QJsonObject object = seed % 8 != 0 ? objectIn(bytes, size) : QJsonObject();
    const std::size_t written = cross(object, object, bytes, room, seed);
    return written > 0 ? written : LLVMFuzzerMutate(bytes, size, room);
}

extern "C" std::size_t LLVMFuzzerCustomCrossOver(const char* bytes, std::size_t size, const char* otherBytes,
                                                 std::size_t otherSize, char* out, std::size_t room,
                                                 unsigned seed)
{
    return cross(objectIn(bytes, size), objectIn(otherBytes, otherSize), out, room, seed);
}

extern "C" int LLVMFuzzerTestOneInput(const char* bytes, std::size_t size)
{
    static const QString parser = qEnvironmentVariable("KAMURO_PARSER");
    const QString complaint =
        kamuro::test::trialOf(parser, QString::fromUtf8(bytes, static_cast<qsizetype>(size)));
    if (!complaint.isEmpty())
        qFatal("%s", qUtf8Printable(complaint));
    return 0;
}
// NOLINTEND(readability-identifier-naming)
