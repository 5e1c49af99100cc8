#include "widgets/controls/prompts.h"
#include "core/base/limits.h"
#include "core/base/tr.h"

#include "core/base/destination.h"
#include "core/base/file_types.h"
#include "core/base/logging.h"
#include <QFileDialog>
#include <QInputDialog>
#include <QPushButton>
#include <QSettings>
#include <QStandardPaths>

namespace kamuro {
namespace {

constexpr auto folderKey = "files/folder";

void setWording(QMessageBox& box, const QString& headline, const QString& details)
{
    // Not informativeText, which Qt 6.4 reads as markup whatever the format.
    box.setTextFormat(Qt::PlainText);
    box.setText(details.isEmpty() ? headline : headline + "\n\n" + details);
}

QString lastFolder()
{
    const QString documents = QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation);
    return QSettings()
        .value(folderKey, QFileInfo::exists(documents) ? documents : QDir::homePath())
        .toString();
}

QString chosenIn(QFileDialog& dialog)
{
    if (dialog.exec() != QDialog::Accepted)
        return {};
    const QString path = dialog.selectedFiles().value(0);
    QSettings().setValue(folderKey, QFileInfo(path).absolutePath());
    return path;
}

} // namespace

void tell(QWidget* parent, const QString& headline, const QString& details)
{
    qCInfo(logMessages) << headline << details;
    QMessageBox box(QMessageBox::NoIcon, {}, {}, QMessageBox::Ok, parent);
    setWording(box, headline, details);
    box.exec();
}

void warnOf(QWidget* parent, const QString& headline, const QStringList& warnings)
{
    if (!warnings.isEmpty())
        tell(parent, headline, warnings.mid(0, 12).join(u'\n'));
}

bool succeeded(QWidget* parent, const QString& headline, const Result<>& result)
{
    if (!result)
        tell(parent, headline, result.error().message);
    return static_cast<bool>(result);
}

std::optional<int> ask(QWidget* parent, const QString& question, const QString& details,
                       const QStringList& answers, const QString& cancel)
{
    QMessageBox box(QMessageBox::NoIcon, {}, {}, QMessageBox::Cancel, parent);
    setWording(box, question, details);
    if (!cancel.isEmpty())
        box.button(QMessageBox::Cancel)->setText(cancel);
    QList<QPushButton*> buttons;
    for (const QString& answer : answers)
        buttons.append(box.addButton(answer, buttons.isEmpty() ? QMessageBox::AcceptRole
                                                               : QMessageBox::DestructiveRole));
    box.setDefaultButton(buttons.first());
    box.exec();
    const qsizetype chosen = buttons.indexOf(box.clickedButton());
    return chosen < 0 ? std::nullopt : std::optional(static_cast<int>(chosen));
}

QString askName(QWidget* parent, const QString& title, const QString& name)
{
    QInputDialog dialog(parent);
    dialog.setWindowTitle(title);
    dialog.setLabelText(Tr::tr("Name:"));
    dialog.setTextValue(name);
    dialog.resize(380, 0);
    return dialog.exec() == QDialog::Accepted ? dialog.textValue().simplified().left(limits::nameLength)
                                              : QString();
}

QString askFileToOpen(QWidget* parent, const QString& title, const QString& filter)
{
    QFileDialog dialog(parent, title, lastFolder(), filter);
    dialog.setFileMode(QFileDialog::ExistingFile);
    return chosenIn(dialog);
}

QString askFolder(QWidget* parent, const QString& title)
{
    QFileDialog dialog(parent, title, lastFolder());
    dialog.setFileMode(QFileDialog::Directory);
    dialog.setOption(QFileDialog::ShowDirsOnly);
    return chosenIn(dialog);
}

QString askPicture(QWidget* parent)
{
    return askFileToOpen(parent, Tr::tr("Picture"), fileFilter(Tr::tr("Pictures"), {FileKind::Photo}));
}

QString askFileToSave(QWidget* parent, const QString& title, const QString& filter, const QString& suggestion)
{
    const QString path =
        QDir::isAbsolutePath(suggestion) ? suggestion : freePath(QDir(lastFolder()).filePath(suggestion));
    QFileDialog dialog(parent, title, path, filter);
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    const QString ending = filter.section(u'*', 1).section(u')', 0, 0);
    dialog.setDefaultSuffix(ending.mid(1));
    // Qt adds the default suffix only to a name without a dot.
    QString chosen = chosenIn(dialog);
    if (chosen.isEmpty() || chosen.endsWith(ending, Qt::CaseInsensitive))
        return chosen;
    chosen += ending;
    const bool isFree =
        !QFileInfo::exists(chosen) ||
        ask(parent, Tr::tr("“%1” is there already. Replace it?").arg(QFileInfo(chosen).fileName()), {},
            {Tr::tr("&Replace")});
    return isFree ? chosen : QString();
}

} // namespace kamuro
