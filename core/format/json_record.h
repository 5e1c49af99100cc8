#pragma once

#include "core/base/result.h"

#include <QJsonObject>
#include <QSet>
#include <QStringList>

#include <functional>

namespace kamuro {

/// The error and the warnings from reading a file. Reading stops at the first error.
struct ReadMessages {
    Result<> result;
    QStringList warnings;
};

/// Reads one JSON object. It keeps its location in the file for messages, and tracks the keys read.
class JsonRecord {
public:
    JsonRecord(QJsonObject object, QString place, ReadMessages& findings);

    /// The value at a path such as "sparks.life", or undefined. A text in place of an object
    /// stands for its "type".
    QJsonValue take(const QString& key);
    /// The text at a key; empty if there is none.
    QString takeText(const QString& key);
    /// Calls `read` for each object of the list at a key.
    void takeList(const QString& key, qsizetype limit, const std::function<void(JsonRecord&)>& read);
    /// The same where an object may stand in place of a list of one.
    void takeOneOrList(const QString& key, qsizetype limit, const std::function<void(JsonRecord&)>& read);
    /// Warns of every key that was not taken.
    void finish();

    void fail(const QString& key, const QString& cause);
    /// Fails with the error of a check, if it has one.
    void require(const QString& key, const Result<>& check)
    {
        if (!check)
            fail(key, check.error().message);
    }
    bool failed() const { return !m_findings->result; }

private:
    QString placeOf(const QString& key) const;
    void warnOfRest(const QJsonObject& object, const QString& prefix);

    QJsonObject m_object;
    QString m_place;
    ReadMessages* m_findings;
    QSet<QString> m_taken;
    QSet<QString> m_entered;
};

/// "expected `wanted`, found …"
Error wrongType(const QString& wanted, const QJsonValue& found);
/// The object that a text holds, or its first mistake with line and column.
Result<QJsonObject> parseJsonObject(const QString& text);

} // namespace kamuro
