#pragma once

#include "core/base/result.h"

#include <QMessageBox>

/// The dialogs that several parts of the editor put up. Text in them is never read as markup.
namespace kamuro {

void tell(QWidget* parent, const QString& headline, const QString& details);
/// Shows the first dozen warnings, if there are any.
void warnOf(QWidget* parent, const QString& headline, const QStringList& warnings);
/// Shows the error if there is one. Returns true on success.
bool succeeded(QWidget* parent, const QString& headline, const Result<>& result);

/// Returns the index of the chosen answer, or nothing for Cancel. The first answer is the default. `cancel`
/// replaces the text of the Cancel button.
std::optional<int> ask(QWidget* parent, const QString& question, const QString& details,
                       const QStringList& answers, const QString& cancel = {});

/// Empty for Cancel.
QString askName(QWidget* parent, const QString& title, const QString& name);

/// These give an empty path for Cancel. They start in the folder used last.
QString askFileToOpen(QWidget* parent, const QString& title, const QString& filter);
QString askFolder(QWidget* parent, const QString& title);
QString askPicture(QWidget* parent);
/// `suggestion` is a path, or a name that is numbered if it is taken. The ending in `filter` is added to a
/// name that lacks it.
QString askFileToSave(QWidget* parent, const QString& title, const QString& filter,
                      const QString& suggestion);

} // namespace kamuro
