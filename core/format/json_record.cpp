#include "core/format/json_record.h"

#include "core/base/tr.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QRegularExpression>

namespace kamuro {
namespace {

constexpr int mostWarnings = 50;

/// Qt's message names the token that it expected; this one describes the mistake that was typed.
QString causeOf(const QJsonParseError& error, const QByteArray& bytes)
{
    const QString before = QString::fromUtf8(bytes.left(error.offset).right(200));
    const QString near = before.right(3) + QString::fromUtf8(bytes.mid(error.offset, 4));
    static const QRegularExpression spareComma(QStringLiteral(R"(,\s*[\]}]$)"));
    if (before.contains(spareComma))
        return Tr::tr("a comma stands before a closing bracket");
    if (error.error != QJsonParseError::GarbageAtEnd && bytes.mid(error.offset).trimmed().isEmpty())
        return Tr::tr("the file ends too soon; it may have been cut short");
    if (near.contains(u"//") || near.contains(u"/*"))
        return Tr::tr("JSON cannot hold comments");
    if (near.contains(u'“') || near.contains(u'”') || near.contains(u'\''))
        return Tr::tr("JSON needs straight double quotes");
    return Tr::tr("this is not valid JSON (%1)").arg(error.errorString());
}

} // namespace

JsonRecord::JsonRecord(QJsonObject object, QString place, ReadMessages& findings)
    : m_object(std::move(object)), m_place(std::move(place)), m_findings(&findings)
{
}

QJsonValue JsonRecord::take(const QString& key)
{
    m_taken.insert(key);
    const qsizetype dot = key.lastIndexOf(u'.');
    if (dot < 0)
        return std::as_const(m_object).value(key);
    const QString parentKey = key.left(dot);
    m_entered.insert(parentKey);
    const QJsonValue parent = take(parentKey);
    if (parent.isObject())
        return parent[key.mid(dot + 1)];
    if (parent.isString() && m_taken.contains(parentKey + ".type"))
        return key.endsWith(u".type") ? parent : QJsonValue(QJsonValue::Undefined);
    if (!parent.isUndefined())
        fail(parentKey, wrongType(Tr::tr("an object in { }"), parent).message);
    return QJsonValue::Undefined;
}

QString JsonRecord::takeText(const QString& key)
{
    const QJsonValue value = take(key);
    if (!value.isString() && !value.isUndefined())
        fail(key, wrongType(Tr::tr("a text in quotes"), value).message);
    return value.toString();
}

void JsonRecord::takeList(const QString& key, qsizetype limit, const std::function<void(JsonRecord&)>& read)
{
    const QJsonValue value = take(key);
    if (!value.isArray() && !value.isUndefined())
        fail(key, wrongType(Tr::tr("a list in [ ]"), value).message);
    const QJsonArray list = value.toArray();
    if (list.size() > limit)
        fail(key, Tr::tr("there are %1 of these, past the limit of %2").arg(list.size()).arg(limit));
    for (qsizetype index = 0; index < list.size() && !failed(); ++index) {
        const QString itemKey = key + u'[' + QString::number(index) + u']';
        if (!list[index].isObject()) {
            fail(itemKey, wrongType(Tr::tr("an object in { }"), list[index]).message);
            return;
        }
        JsonRecord item(list[index].toObject(), placeOf(itemKey), *m_findings);
        read(item);
        item.finish();
    }
}

void JsonRecord::takeOneOrList(const QString& key, qsizetype limit,
                               const std::function<void(JsonRecord&)>& read)
{
    const QJsonValue value = take(key);
    if (!value.isObject()) {
        takeList(key, limit, read);
        return;
    }
    JsonRecord item(value.toObject(), placeOf(key), *m_findings);
    read(item);
    item.finish();
}

void JsonRecord::finish()
{
    warnOfRest(m_object, {});
}

void JsonRecord::warnOfRest(const QJsonObject& object, const QString& prefix)
{
    for (auto entry = object.begin(); entry != object.end(); ++entry) {
        const QString key = prefix + entry.key();
        QStringList& warnings = m_findings->warnings;
        if (m_entered.contains(key))
            warnOfRest(entry->toObject(), key + u'.');
        else if (m_taken.contains(key) && !entry.key().contains(u'.'))
            continue;
        else if (warnings.size() < mostWarnings)
            warnings.append(Tr::tr("%1: unknown key, ignored").arg(placeOf(key)));
        else if (warnings.size() == mostWarnings)
            warnings.append(Tr::tr("more unknown keys follow"));
    }
}

void JsonRecord::fail(const QString& key, const QString& cause)
{
    if (failed())
        return;
    const QString place = placeOf(key);
    m_findings->result = Error{place.isEmpty() ? cause : place + ": " + cause};
}

QString JsonRecord::placeOf(const QString& key) const
{
    return m_place.isEmpty() || key.isEmpty() ? m_place + key : m_place + u'.' + key;
}

Error wrongType(const QString& wanted, const QJsonValue& found)
{
    const QString written =
        QString::fromUtf8(QJsonDocument(QJsonArray{found}).toJson(QJsonDocument::Compact));
    const QString value = written.mid(1, written.size() - 2);
    return {Tr::tr("expected %1, found %2").arg(wanted, value.size() > 40 ? value.left(40) + u'…' : value)};
}

Result<QJsonObject> parseJsonObject(const QString& text)
{
    if (QStringView(text).trimmed().isEmpty())
        return Error{Tr::tr("the file is empty")};
    if (!QStringView(text).trimmed().startsWith(u'{'))
        return Error{Tr::tr("line 1: this is not a Kamuro file, which starts with {")};
    const QByteArray bytes = text.toUtf8();
    QJsonParseError error{};
    const QJsonDocument document = QJsonDocument::fromJson(bytes, &error);
    if (error.error == QJsonParseError::NoError)
        return document.object();
    const QString before = QString::fromUtf8(bytes.left(error.offset));
    return Error{Tr::tr("line %1, column %2: %3")
                     .arg(before.count(u'\n') + 1)
                     .arg(std::max<qsizetype>(1, before.size() - before.lastIndexOf(u'\n') - 1))
                     .arg(causeOf(error, bytes))};
}

} // namespace kamuro
