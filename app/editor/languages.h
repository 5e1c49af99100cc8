#pragma once

#include <QList>
#include <QObject>
#include <QString>

namespace kamuro {

/// A language that the interface is available in.
struct Language {
    QString code; ///< As in the name of its catalogue.
    QString ownName;
};

QList<Language> languages();
/// The code that the user has chosen; empty for the system's language.
QString chosenLanguage();
/// It takes effect at the next start.
void chooseLanguage(const QString& code);
/// Translates all text that is created after this call, for as long as `owner` exists. Numbers and dates keep
/// the system's format.
void installLanguage(const QString& code, QObject* owner);

} // namespace kamuro
